#include "app/cli/requested_run.hpp"

#include <fmt/format.h>

#include <iostream>

#include "app/client/run_request.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

std::size_t experiment_index(const Project& project, const RunArguments& arguments) {
    const std::vector<Experiment>& experiments = project.experiments;
    if (experiments.empty()) {
        throw std::runtime_error(arguments.file + " has no [[experiment]], which names the model to run");
    }
    if (!arguments.experiment) return 0;
    if (const Experiment* found = find_named(experiments, *arguments.experiment)) {
        return static_cast<std::size_t>(found - experiments.data());
    }
    throw std::runtime_error(fmt::format("{} has no experiment '{}', only '{}'", arguments.file, *arguments.experiment,
                                         fmt::join(names_of(experiments), "', '")));
}

}  // namespace

LoadRequest requested_run(const Project& project, const RunArguments& arguments) {
    LoadRequest request = request_for(project, experiment_index(project, arguments));
    devs::RunSettings& settings = request.settings;
    settings.until = arguments.until.value_or(settings.until);
    settings.model.seed = arguments.seed.value_or(settings.model.seed);
    settings.model.replication = arguments.replication;
    for (const std::string& text : arguments.settings) settings.model.settings.push_back(devs::parse_setting(text));
    settings.run.most_steps_per_instant =
        arguments.most_steps_per_instant.value_or(settings.run.most_steps_per_instant);
    settings.run.warmup = arguments.warmup.value_or(settings.run.warmup);
    if (settings.until < settings.run.start + settings.run.warmup) {
        std::cerr << "devs: the run ends before its warm-up does, so its statistics are empty; --warmup changes that\n";
    }
    return request;
}

}  // namespace studio
