// Compiled with loops vectorised.
#include "devs/hybrid/dormand_prince.hpp"

namespace devs {

std::unique_ptr<Solver> explicit_solver(const System& system, const SolverOptions& options) {
    if (auto solver = small_explicit_solver(system, options)) return solver;
    return std::make_unique<DormandPrince<std::vector<double>>>(system, options,
                                                                std::vector<double>(system.states.size()));
}

}  // namespace devs
