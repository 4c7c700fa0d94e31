#include "app/sweep/statistics.hpp"

#include <fmt/format.h>

#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace studio {
namespace {

// The points of a sweep nearly always ask for the same one, and it takes microseconds.
double student_factor(std::uint64_t freedom, double confidence) {
    // A long double differs between processors, and costs time to compile and to run.
    using Policy = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    thread_local std::pair<std::uint64_t, double> asked;
    thread_local double factor = 0;
    if (asked != std::pair(freedom, confidence)) {
        const boost::math::students_t_distribution<double, Policy> student(static_cast<double>(freedom));
        factor = quantile(complement(student, (1 - confidence) / 2));
        asked = {freedom, confidence};
    }
    return factor;
}

}  // namespace

// Welford's update, which does not cancel digits as a sum of squares would.
void SampleStatistics::add(double value) {
    ++count_;
    if (!std::isfinite(value)) {
        infinite_ += value;
        return;
    }
    const double distance = value - mean_;
    mean_ += distance / static_cast<double>(count_);
    squares_ += distance * (value - mean_);
}

double SampleStatistics::mean() const {
    if (count_ == 0 || std::isnan(infinite_)) return NAN;
    return mean_ + infinite_;
}

double SampleStatistics::deviation() const {
    if (count_ < 2 || !std::isfinite(infinite_)) return NAN;
    return std::sqrt(squares_ / static_cast<double>(count_ - 1));
}

double SampleStatistics::half_width(double confidence) const {
    if (std::isnan(deviation())) return NAN;
    return student_factor(count_ - 1, confidence) * deviation() / std::sqrt(static_cast<double>(count_));
}

std::string interval_text(const SampleStatistics& sample, double confidence) {
    if (sample.count() == 0) return {};
    const double mean = sample.mean();
    const double half_width = sample.half_width(confidence);
    if (!std::isfinite(half_width)) return fmt::format("{:.6g}", mean);
    if (half_width == 0) return fmt::format("{:.10g} ± 0", mean);
    const int decimals = 1 - static_cast<int>(std::floor(std::log10(half_width)));
    if (decimals > 8 || decimals < -6) return fmt::format("{:.6g} ± {:.2g}", mean, half_width);
    return fmt::format("{1:.{0}f} ± {2:.{0}f}", std::max(decimals, 0), mean, half_width);
}

}  // namespace studio
