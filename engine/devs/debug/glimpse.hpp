#pragma once

#include <deque>

#include "devs/debug/condition.hpp"
#include "devs/hybrid/cluster.hpp"

namespace devs {

// Follows a condition on continuous states along the solver's curves, since it may come and go between two steps.
class Glimpse {
public:
    // The condition must outlive it.
    Glimpse(const Simulation& simulation, const Condition& condition, bool holds);

    // Up to the present, before anything changes there.
    void follow();
    // Whether it has become true since the last call. From here on it is as `holds` says.
    bool take_rise(bool holds);

private:
    // A stretch that ends in a transition cannot be looked at once the step has begun.
    class Ending final : public CourseObserver {
    public:
        Ending(Cluster& observed, Glimpse& glimpse) : CourseObserver(observed), glimpse_(glimpse) {}

        void stretch_began() override {}
        void stretch_ended() override { glimpse_.follow(); }
        Cluster& observed() const { return cluster; }

    private:
        Glimpse& glimpse_;
    };

    const Simulation& simulation_;
    const Condition& condition_;
    std::deque<Ending> endings_;
    Time followed_;
    bool held_;
    bool has_risen_ = false;
};

}  // namespace devs
