#include "tests/bench_hybrid/direct.hpp"

#include <array>
#include <boost/numeric/odeint.hpp>
#include <cmath>

namespace direct {
namespace {

namespace odeint = boost::numeric::odeint;

template <class Stepper, class State, class Equations>
double solve(State state, Equations equations, double until) {
    auto stepper = odeint::make_dense_output(1e-10, 1e-8, Stepper());
    stepper.initialize(state, 0.0, 0.01);
    while (stepper.current_time() < until) stepper.do_step(equations);
    stepper.calc_state(until, state);
    return state[0];
}

template <class State, class Equations>
double solve_explicitly(State state, Equations equations, double until) {
    return solve<odeint::runge_kutta_dopri5<State>>(std::move(state), equations, until);
}

template <class State>
double solve_masses(State state, double until) {
    const auto equations = [](const State& s, State& der, double) {
        for (std::size_t k = 0; k < s.size(); k += 2) {
            der[k] = s[k + 1];
            der[k + 1] = (k > 0 ? s[k - 2] : 0) - 2 * s[k] + (k + 2 < s.size() ? s[k + 2] : 0);
        }
    };
    state[0] = 1;
    return solve_explicitly(state, equations, until);
}

}  // namespace

double lotka_volterra(double until) {
    const auto equations = [](const auto& s, auto& der, double) {
        der = {(1 - 0.05 * s[1]) * s[0], (-0.8 + 0.02 * s[0]) * s[1]};
    };
    return solve_explicitly(std::array{100.0, 10.0}, equations, until);
}

double pendulum(double until) {
    const auto equations = [](const auto& s, auto& der, double) { der = {s[1], -std::sin(s[0])}; };
    return solve_explicitly(std::array{2.0, 0.0}, equations, until);
}

double orbit(double until) {
    const auto equations = [](const auto& s, auto& der, double) {
        const double square = s[0] * s[0] + s[1] * s[1] + s[2] * s[2];
        const double pull = -1 / (square * std::sqrt(square));
        der = {s[3], s[4], s[5], pull * s[0], pull * s[1], pull * s[2]};
    };
    return solve_explicitly(std::array{1.0, 0.0, 0.0, 0.0, 1.1, 0.3}, equations, until);
}

double lorenz(double until) {
    const auto equations = [](const auto& s, auto& der, double) {
        der = {10 * (s[1] - s[0]), s[0] * (28 - s[2]) - s[1], s[0] * s[1] - 8.0 / 3 * s[2]};
    };
    return solve_explicitly(std::array{1.0, 1.0, 1.0}, equations, until);
}

double three_masses(double until) { return solve_masses(std::array<double, 6>{}, until); }
double six_masses(double until) { return solve_masses(std::array<double, 12>{}, until); }
double hundred_masses(double until) { return solve_masses(std::vector<double>(200), until); }

double van_der_pol(double until) {
    const auto equations = [](const auto& s, auto& der, double) {
        der[0] = s[1];
        der[1] = 1000 * (1 - s[0] * s[0]) * s[1] - s[0];
    };
    const auto jacobian = [](const auto& s, auto& by_state, double, auto& by_time) {
        by_state(0, 0) = by_time[0] = by_time[1] = 0;
        by_state(0, 1) = 1;
        by_state(1, 0) = -2000 * s[0] * s[1] - 1;
        by_state(1, 1) = 1000 * (1 - s[0] * s[0]);
    };
    boost::numeric::ublas::vector<double> state(2, 0);
    state[0] = 2;
    return solve<odeint::rosenbrock4<double>>(state, std::pair(equations, jacobian), until);
}

}  // namespace direct
