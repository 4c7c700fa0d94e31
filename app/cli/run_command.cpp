#include <algorithm>
#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/interruption.hpp"
#include "app/cli/key_stepper.hpp"
#include "app/cli/outcome_json.hpp"
#include "app/cli/requested_run.hpp"
#include "app/cli/run_files.hpp"
#include "app/client/blocking_run.hpp"
#include "app/client/run_problems.hpp"
#include "devs/debug/levels.hpp"

namespace studio {
namespace {

LoadRequest request_from(const Project& project, const RunArguments& arguments, bool records) {
    LoadRequest request = requested_run(project, arguments);
    devs::RunSettings& settings = request.settings;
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
    files.prepare_plot(workspace->main.project.experiments[request.experiment]);
    const Plugin plugin = build_reporting(*workspace, arguments.sanitize);
    if (!plugin) return ExitStatus::refused;
    if (!arguments.observe.empty() && !request.records)
        std::cerr << "devs: without --csv, --wide-csv, --vcd or --plot, what --observe names is not kept\n";

    const RunEnd end = run_with_output(plugin, request, files);
    if (end.outcome) {
        // --observe leaves variables out on purpose.
        if (arguments.observe.empty()) report(*workspace, files.incomplete_plots());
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
