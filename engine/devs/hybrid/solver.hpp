// This header must stay valid C++17, like stiff_solver.cpp.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "devs/hybrid/solver_options.hpp"

namespace devs {

struct System;

// Takes adaptive steps, and knows the states within the last. Times count from the start of the step, so that late and
// short steps are as exact as early ones. What the equations throw passes through and leaves the start as it is.
class Solver {
public:
    virtual ~Solver() = default;

    virtual void restart(const double* states) = 0;
    // Returns whether the step met the tolerances. Either way, `length` becomes the one to try next.
    virtual bool try_step(double& length) = 0;
    // The end of the step becomes the start of the next.
    virtual void move_on() = 0;

    virtual const double* start_states() const = 0;
    // Valid from `restart` until `move_on`.
    virtual const double* start_rates() const = 0;
    // Valid until the next call.
    virtual const double* states_at(double time) = 0;
};

// Dormand-Prince 5(4). The system must outlive it.
std::unique_ptr<Solver> explicit_solver(const System& system, const SolverOptions& options);

// The same for a few states, and null for more.
std::unique_ptr<Solver> small_explicit_solver(const System& system, const SolverOptions& options);

struct StiffSystem {
    std::size_t size;
    std::function<void(const double* states, double* rates, double time)> rates;
    std::function<double()> start_time;  // of the step, as the equations see it
};

// Rosenbrock 4(3), with a Jacobian from differences.
std::unique_ptr<Solver> stiff_solver(StiffSystem system, const SolverOptions& options);

}  // namespace devs
