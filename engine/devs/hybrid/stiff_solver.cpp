// Compiled as C++17, since Boost 1.74's uBLAS uses members of std::allocator that C++20 removed.
#define BOOST_UBLAS_NDEBUG  // its self-checks throw on the ill-conditioned matrices that stiff systems have

#include <algorithm>
#include <boost/numeric/odeint/stepper/rosenbrock4_controller.hpp>
#include <cmath>

#include "devs/hybrid/solver.hpp"

namespace devs {
namespace {

namespace odeint = boost::numeric::odeint;

// Boost 1.74 has the wrong sign here, which costs equations that read the time their order.
struct RodasCoefficients : odeint::default_rosenbrock_coefficients<double> {
    const double d4 = -0.3620000000000023e-01;
};

class Rosenbrock final : public Solver {
public:
    Rosenbrock(StiffSystem system, const SolverOptions& options)
        : system_(std::move(system)),
          least_nudge_(options.absolute_tolerance),
          controller_(options.absolute_tolerance, options.relative_tolerance),
          start_(system_.size, 0),
          end_(start_),
          start_rates_(start_),
          within_(start_),
          nudged_rates_(start_) {}

    void restart(const double* states) override {
        std::copy_n(states, system_.size, start_.begin());
        system_.rates(states, &start_rates_[0], 0);
    }

    bool try_step(double& length) override {
        const auto equations = [this](const Vector& states, Vector& rates, double time) {
            system_.rates(&states[0], &rates[0], time);
            if (&states == &start_) start_rates_.assign(rates);
        };
        const auto jacobian = [this, length](const Vector&, Matrix& by_state, double, Vector& by_time) {
            differentiate(by_state, by_time, length);
        };
        length_ = 0;
        if (controller_.try_step(std::pair(equations, jacobian), start_, length_, end_, length) != odeint::success) {
            return false;
        }
        controller_.stepper().prepare_dense_output();
        return true;
    }

    void move_on() override { start_.swap(end_); }

    const double* start_states() const override { return &start_[0]; }
    const double* start_rates() const override { return &start_rates_[0]; }

    const double* states_at(double time) override {
        controller_.stepper().calc_state(time, within_, start_, 0, end_, length_);
        return &within_[0];
    }

private:
    using Stepper = odeint::rosenbrock4<double, RodasCoefficients>;
    using Vector = Stepper::state_type;
    using Matrix = Stepper::matrix_type;

    // On the edge of the equations' domain, only one side has rates.
    void nudge_state(std::size_t state, double distance) {
        try {
            within_[state] = start_[state] + distance;
            system_.rates(&within_[0], &nudged_rates_[0], 0);
        } catch (const std::exception&) {
            within_[state] = start_[state] - distance;
            system_.rates(&within_[0], &nudged_rates_[0], 0);
        }
    }

    // Odeint has just evaluated the rates at the start.
    void differentiate(Matrix& by_state, Vector& by_time, double length) {
        constexpr double root_of_precision = 0x1p-26;
        within_.assign(start_);
        for (std::size_t column = 0; column < system_.size; ++column) {
            nudge_state(column, std::max(root_of_precision * std::abs(start_[column]), least_nudge_));
            const double nudge = within_[column] - start_[column];
            for (std::size_t row = 0; row < system_.size; ++row) {
                by_state(row, column) = (nudged_rates_[row] - start_rates_[row]) / nudge;
            }
            within_[column] = start_[column];
        }
        const double later = root_of_precision * length * std::sqrt(1 + std::abs(system_.start_time()) / length);
        system_.rates(&start_[0], &nudged_rates_[0], later);
        by_time.assign((nudged_rates_ - start_rates_) / later);
    }

    const StiffSystem system_;
    const double least_nudge_;
    odeint::rosenbrock4_controller<Stepper> controller_;
    Vector start_;
    Vector end_;
    Vector start_rates_;
    Vector within_;
    Vector nudged_rates_;
    double length_ = 0;
};

}  // namespace

std::unique_ptr<Solver> stiff_solver(StiffSystem system, const SolverOptions& options) {
    return std::make_unique<Rosenbrock>(std::move(system), options);
}

}  // namespace devs
