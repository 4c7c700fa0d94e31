#include "app/client/run_request.hpp"

namespace studio {

LoadRequest request_for(const Project& project, std::size_t experiment) {
    const Experiment& described = project.experiments.at(experiment);
    LoadRequest request{.experiment = experiment};
    request.settings.model.seed = described.seed;
    request.settings.run.start = described.start;
    request.settings.run.warmup = described.warmup;
    request.settings.run.formalism =
        described.formalism == Formalism::classic ? devs::Formalism::classic : devs::Formalism::parallel;
    request.settings.until = described.until;
    request.settings.observe = described.observe;
    for (const DebugRule& rule : described.debug) request.levels.push_back({rule.glob, rule.level});
    return request;
}

}  // namespace studio
