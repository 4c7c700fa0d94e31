#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "devs/model/time_average.hpp"

namespace devs {

// Statistics of single observations, such as waiting times. Those during the warm-up do not count. Without any, all
// figures are 0.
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
    double last() const { return last_; }
    double mean() const { return mean_; }
    double deviation() const { return count_ > 1 ? std::sqrt(squares_ / static_cast<double>(count_ - 1)) : 0; }
    double minimum() const { return count_ > 0 ? minimum_ : 0; }
    double maximum() const { return count_ > 0 ? maximum_ : 0; }

    friend void devs_fields(const Tally*, auto field) {
        field("count", computed<&Tally::count>);
        field("last", computed<&Tally::last>);
        field("mean", computed<&Tally::mean>);
        field("deviation", computed<&Tally::deviation>);
        field("minimum", computed<&Tally::minimum>);
        field("maximum", computed<&Tally::maximum>);
    }

private:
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
