// A small system's time is the latency of one stage after another. So this is compiled with loops unrolled and not
// vectorised: loading as one vector what was just stored as single numbers stalls the processor.
#include "devs/hybrid/dormand_prince.hpp"

namespace devs {
namespace {

template <std::size_t size>
std::unique_ptr<Solver> solver_of_at_most(const System& system, const SolverOptions& options) {
    using Vector = std::array<double, size>;
    if (system.states.size() == size) return std::make_unique<DormandPrince<Vector>>(system, options, Vector{});
    if constexpr (size > 1) return solver_of_at_most<size - 1>(system, options);
    return nullptr;
}

}  // namespace

std::unique_ptr<Solver> small_explicit_solver(const System& system, const SolverOptions& options) {
    return solver_of_at_most<8>(system, options);
}

}  // namespace devs
