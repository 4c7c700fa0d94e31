#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/interruption.hpp"
#include "app/cli/key_stepper.hpp"
#include "app/cli/outcome_json.hpp"
#include "app/cli/run_files.hpp"
#include "app/client/blocking_run.hpp"
#include "app/client/run_problems.hpp"
#include "app/client/run_request.hpp"
#include "codegen/project/text.hpp"
#include "devs/debug/levels.hpp"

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

LoadRequest request_from(const Project& project, const RunArguments& arguments, bool records) {
    LoadRequest request = request_for(project, experiment_index(project, arguments));
    devs::RunSettings& settings = request.settings;
    settings.until = arguments.until.value_or(settings.until);
    settings.model.seed = arguments.seed.value_or(settings.model.seed);
    settings.model.replication = arguments.replication;
    for (const std::string& text : arguments.settings) settings.model.settings.push_back(devs::parse_setting(text));
    settings.run.most_steps_per_instant =
        arguments.most_steps_per_instant.value_or(settings.run.most_steps_per_instant);
    settings.fingerprint = arguments.fingerprint;
    settings.finals = arguments.finals;
    if (!arguments.observe.empty()) settings.observe = arguments.observe;
    request.records = records;
    if (request.records && settings.observe.empty()) settings.observe = {"*"};
    if (arguments.debug) {
        request.levels = {{"*", *arguments.debug}};
    } else if (!arguments.trace.empty() && !devs::has_trace(request.levels)) {
        request.levels = {{"*", 1}};
    }
    request.prints_trace = arguments.trace.empty();
    return request;
}

bool waits_for_keys(const LoadRequest& request) {
    return request.prints_trace && KeyStepper::has_terminal() &&
           std::ranges::any_of(request.levels, [](const devs::LevelRule& rule) { return rule.level >= 2; });
}

RunEnd run_with_output(const Plugin& plugin, const LoadRequest& request, RunFiles& files) {
    std::optional<Interruption> interruption;
    std::optional<KeyStepper> stepper;
    RunEnd end = wait_for_worker(plugin, request, [&](WorkerClient& client) {
        show_printed_text(client);
        files.follow(client);
        interruption.emplace([&client] { client.stop(); });
        if (waits_for_keys(request)) {
            stepper.emplace(client);
        } else {
            run_to_end(client);
        }
    });
    files.close(end.outcome ? end.outcome->time : request.settings.run.start);
    return end;
}

}  // namespace

ExitStatus run_command(const RunArguments& arguments) {
    const std::optional<Workspace> workspace = load_reporting(arguments.file);
    if (!workspace) return ExitStatus::refused;
    RunFiles files(arguments, *workspace);
    const LoadRequest request = request_from(workspace->main.project, arguments, files.wants_rows());
    const Plugin plugin = build_reporting(*workspace, arguments.sanitize);
    if (!plugin) return ExitStatus::refused;
    if (!arguments.observe.empty() && !request.records)
        std::cerr << "devs: without --csv, --wide-csv or --vcd, what --observe names is not kept\n";

    const RunEnd end = run_with_output(plugin, request, files);
    if (end.outcome) {
        (files.uses_standard_output() ? std::cerr : std::cout)
            << (arguments.json ? outcome_json(*end.outcome) + '\n' : devs::outcome_text(*end.outcome)) << std::flush;
    }
    if (const auto problem = problem_of(end, *workspace, plugin, request.experiment)) report(*workspace, {*problem});
    if (end.crashed && !arguments.sanitize && arguments.replays_crash) {
        std::cerr << "Replaying under the sanitizer to find the line (--no-replay skips this)...\n";
        if (const auto line = find_crash_line(end, *workspace, request)) {
            report(*workspace, {*line});
        } else {
            std::cerr << "The replay found no line to blame.\n";
        }
    }
    if (end.refusal) return ExitStatus::refused;
    return end.outcome->reason == devs::Reason::error ? ExitStatus::model_failed : ExitStatus::ok;
}

}  // namespace studio
