#include "app/client/run_request.hpp"

#include "codegen/project/hybrid.hpp"

namespace studio {

// generate_main() in codegen/generate gives a generated program the same settings.
LoadRequest request_for(const Project& project, std::size_t experiment) {
    const Experiment& described = project.experiments.at(experiment);
    LoadRequest request{.experiment = experiment};
    request.settings.model.seed = described.seed;
    request.settings.run.start = described.start;
    request.settings.run.warmup = described.warmup;
    request.settings.run.formalism =
        described.formalism == Formalism::classic ? devs::Formalism::classic : devs::Formalism::parallel;
    request.settings.run.solver = {described.solver.kind == SolverKind::stiff, described.solver.relative_tolerance,
                                   described.solver.absolute_tolerance, crossing_width_of(described)};
    request.settings.until = described.until;
    request.settings.observe = described.observe;
    for (const DebugRule& rule : described.debug) request.levels.push_back({rule.glob, rule.level});
    return request;
}

}  // namespace studio
