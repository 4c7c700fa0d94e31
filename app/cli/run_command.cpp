#include <fmt/format.h>

#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/interruption.hpp"
#include "app/cli/outcome_json.hpp"
#include "app/client/blocking_run.hpp"
#include "app/client/run_problems.hpp"
#include "app/client/run_request.hpp"
#include "codegen/project/text.hpp"
#include "devs/observe/csv_writer.hpp"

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

LoadRequest request_from(const Project& project, const RunArguments& arguments) {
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
    request.records = !arguments.csv.empty();
    if (request.records && settings.observe.empty()) settings.observe = {"*"};
    return request;
}

void refuse_to_overwrite_model(const Workspace& workspace, const std::string& csv) {
    for (const ModelFile* file : workspace.files()) {
        std::error_code absent;
        if (std::filesystem::equivalent(file->path, csv, absent))
            throw std::runtime_error("--csv names the model file " + csv);
    }
}

// Writes the rows to a file, which it touches only once the model is accepted. A failure stops the run.
class CsvOutput {
public:
    void follow(WorkerClient& client, const std::string& path) {
        QObject::connect(&client, &WorkerClient::built, [&, path] { attempt(client, [&] { writer_.emplace(path); }); });
        QObject::connect(&client, &WorkerClient::rows,
                         [&](std::span<const char> rows) { attempt(client, [&] { writer_->write(rows); }); });
    }

    void close() {
        if (failure_) std::rethrow_exception(failure_);
        if (writer_) writer_->close();
    }

private:
    // An exception must not pass through the event loop.
    void attempt(WorkerClient& client, devs::Callback<> work) {
        try {
            if (!failure_) work();
        } catch (const std::system_error&) {
            failure_ = std::current_exception();
            client.stop();
        }
    }

    std::optional<devs::CsvWriter> writer_;
    std::exception_ptr failure_;
};

RunEnd run_with_output(const Plugin& plugin, const LoadRequest& request, const RunArguments& arguments) {
    CsvOutput csv;
    std::optional<Interruption> interruption;
    RunEnd end = wait_for_worker(plugin, request, [&](WorkerClient& client) {
        show_printed_text(client);
        if (request.records) csv.follow(client, arguments.csv);
        interruption.emplace([&client] { client.stop(); });
        run_to_end(client);
    });
    csv.close();
    return end;
}

}  // namespace

ExitStatus run_command(const RunArguments& arguments) {
    const std::optional<Workspace> workspace = load_reporting(arguments.file);
    if (!workspace) return ExitStatus::refused;
    if (arguments.json && arguments.csv == "-")
        throw std::runtime_error("--json and --csv - both need standard output");
    refuse_to_overwrite_model(*workspace, arguments.csv);
    const LoadRequest request = request_from(workspace->main.project, arguments);
    const Plugin plugin = build_reporting(*workspace, arguments.sanitize);
    if (!plugin) return ExitStatus::refused;
    if (!arguments.observe.empty() && !request.records)
        std::cerr << "devs: without --csv FILE, what --observe names is not kept\n";

    const RunEnd end = run_with_output(plugin, request, arguments);
    if (end.outcome) {
        (arguments.csv == "-" ? std::cerr : std::cout)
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
