#pragma once

#include <array>
#include <boost/numeric/odeint/stepper/controlled_runge_kutta.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_dopri5.hpp>

#include "devs/hybrid/solver.hpp"
#include "devs/hybrid/system.hpp"

namespace devs {

// `Vector` is a std::array or std::vector of doubles.
template <class Vector>
class DormandPrince final : public Solver {
public:
    DormandPrince(const System& system, const SolverOptions& options, const Vector& zeros)
        : system_(system),
          stepper_(typename Stepper::error_checker_type(options.absolute_tolerance, options.relative_tolerance)),
          points_{{{zeros, zeros}, {zeros, zeros}}},
          within_(zeros) {}

    void restart(const double* states) override {
        std::copy_n(states, within_.size(), start_->states.begin());
        system_.rates(states, start_->rates.data(), 0);
        system_.require_finite(states, start_->rates.data());
    }

    [[gnu::flatten]] bool try_step(double& length) override {
        const auto equations = [this](const Vector& states, Vector& rates, double time) {
            system_.rates(states.data(), rates.data(), time);
        };
        length_ = 0;
        const auto result =
            stepper_.try_step(equations, start_->states, start_->rates, length_, end_->states, end_->rates, length);
        if (result != boost::numeric::odeint::success) return false;
        // Odeint takes an error of NaN for a small one.
        bool is_finite = true;
        for (std::size_t index = 0; index < within_.size(); ++index)
            is_finite &= std::isfinite(end_->states[index] + end_->rates[index]);
        if (!is_finite) system_.require_finite(end_->states.data(), end_->rates.data());
        return true;
    }

    void move_on() override { std::swap(start_, end_); }

    const double* start_states() const override { return start_->states.data(); }
    const double* start_rates() const override { return start_->rates.data(); }

    const double* states_at(double time) override {
        if (time == length_) return end_->states.data();
        stepper_.stepper().calc_state(time, within_, start_->states, start_->rates, 0, end_->states, end_->rates,
                                      length_);
        return within_.data();
    }

private:
    using Stepper = boost::numeric::odeint::controlled_runge_kutta<boost::numeric::odeint::runge_kutta_dopri5<Vector>>;
    struct Point {
        Vector states;
        Vector rates;
    };

    const System& system_;
    Stepper stepper_;
    std::array<Point, 2> points_;
    Point* start_ = &points_[0];
    Point* end_ = &points_[1];
    Vector within_;
    double length_ = 0;
};

}  // namespace devs
