#include "devs/model/time_average.hpp"

#include <algorithm>
#include <cmath>

namespace devs {
namespace {

// What a statistic is while no time has counted.
double unmeasured(double value) { return warmed_up() ? value : std::nan(""); }

}  // namespace

// West's weighted update, which does not cancel digits as a sum of squares would.
[[gnu::always_inline]] inline TimeAverage::Sums TimeAverage::until_now() const {
    // During `init`, an atomic with `elapsed` lives before the start, which does not count either.
    const double span = context.time - std::max(since_, Time{context.warmup});
    if (span <= present_width()) return past_;
    Sums sums = past_;
    const double distance = value_ - sums.mean;
    sums.duration += span;
    sums.mean += distance * (span / sums.duration);
    sums.squares += span * distance * (value_ - sums.mean);
    sums.minimum = std::min(sums.minimum, value_);
    sums.maximum = std::max(sums.maximum, value_);
    return sums;
}

void TimeAverage::set(double value) {
    past_ = until_now();
    since_ = context.time;
    value_ = value;
}

double TimeAverage::mean() const {
    const Sums sums = until_now();
    return sums.duration > 0 ? sums.mean : unmeasured(value_);
}

double TimeAverage::deviation() const {
    const Sums sums = until_now();
    return sums.duration > 0 ? std::sqrt(std::max(sums.squares, 0.0) / sums.duration) : unmeasured(0);
}

double TimeAverage::minimum() const {
    const Sums sums = until_now();
    return sums.duration > 0 ? sums.minimum : unmeasured(value_);
}

double TimeAverage::maximum() const {
    const Sums sums = until_now();
    return sums.duration > 0 ? sums.maximum : unmeasured(value_);
}

}  // namespace devs
