#pragma once

#include <cstdint>
#include <string>

namespace studio {

// Mean and spread of independent observations, in constant memory.
class SampleStatistics {
public:
    void add(double value);

    std::uint64_t count() const { return count_; }
    // NaN without observations.
    double mean() const;
    // These two are NaN with fewer than two observations, or one that is not finite.
    double deviation() const;
    // Of the Student-t interval around the mean.
    double half_width(double confidence) const;

private:
    std::uint64_t count_ = 0;
    double mean_ = 0;
    double squares_ = 0;   // about the mean
    double infinite_ = 0;  // the sum of what was not finite
};

// "1.929 ± 0.031": the half-width to two digits, and the mean to match. Empty without observations.
std::string interval_text(const SampleStatistics& sample, double confidence);

}  // namespace studio
