#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "devs/model/time_average.hpp"

namespace devs {

// Statistics of single observations, such as waiting times. Those during the warm-up do not count. Without any, the
// figures are NaN.
class Tally {
public:
    void add(double value) {
        if (!warmed_up()) return;
        // Welford's update, which does not cancel digits as a sum of squares would.
        const double distance = value - mean_;
        mean_ += distance / static_cast<double>(++count_);
        squares_ += distance * (value - mean_);
        minimum_ = std::min(minimum_, value);
        maximum_ = std::max(maximum_, value);
        last_ = value;
    }

    std::int64_t count() const { return count_; }
    double last() const { return if_any(last_); }
    double mean() const { return if_any(mean_); }
    double deviation() const { return count_ > 1 ? std::sqrt(squares_ / static_cast<double>(count_ - 1)) : NAN; }
    double minimum() const { return if_any(minimum_); }
    double maximum() const { return if_any(maximum_); }

    friend void devs_fields(const Tally*, auto field) {
        field("count", computed<&Tally::count>);
        field("last", computed<&Tally::last>);
        field("mean", computed<&Tally::mean>);
        field("deviation", computed<&Tally::deviation>);
        field("minimum", computed<&Tally::minimum>);
        field("maximum", computed<&Tally::maximum>);
    }

private:
    double if_any(double figure) const { return count_ > 0 ? figure : NAN; }

    std::int64_t count_ = 0;
    double last_ = 0;
    double mean_ = 0;
    double squares_ = 0;
    double minimum_ = inf;
    double maximum_ = -inf;
};

// `set`, at next to no cost while the value stays the same.
inline void track(TimeAverage& average, double value) {
    if (value != average.value()) average.set(value);
}

// Exact at both ends, and without a division there.
inline double share(std::size_t part, int whole) {
    const auto count = static_cast<int>(part);
    return count == 0 ? 0 : count == whole ? 1 : static_cast<double>(count) / whole;
}

}  // namespace devs
