#pragma once

#include "devs/hybrid/cluster.hpp"
#include "devs/observe/variables.hpp"

namespace devs {

// The time-weighted mean of a continuous state or port after the warm-up, integrated over the solver's dense output.
class CurveMean final : public CourseObserver {
public:
    explicit CurveMean(const StateVariable& variable)
        : CourseObserver(cluster_of(variable.node)), value_(static_cast<const double*>(variable.value().address)) {}

    void stretch_began() override {}
    void stretch_ended() override;

    // Once the simulation has finished.
    double mean() const { return duration_ > 0 ? area_ / duration_ : *value_; }

private:
    const double* value_;
    double area_ = 0;
    double duration_ = 0;
};

}  // namespace devs
