#include "app/client/run_problems.hpp"

#include <QRegularExpression>

#include "app/client/blocking_run.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

// The innermost line of the user's own text in a sanitizer's message or stack trace.
std::optional<Place> innermost_users_line(const QString& report, const LineMap& lines) {
    static const QRegularExpression location(R"((?:^|#\d+ .* )(\S+\.[ch]pp):(\d+))",
                                             QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch& found : location.globalMatch(report)) {
        const auto match = lines.find(found.captured(1).toStdString(), found.captured(2).toInt());
        if (match && match->is_users_text) return match->place;
    }
    return std::nullopt;
}

// Empty if the sanitizer found nothing itself and only printed the stack.
std::string sanitizer_finding(const QString& report) {
    static const QRegularExpression finding(
        R"((?|ERROR: AddressSanitizer: ([\w -]+?)(?: on |:|$)|: runtime error: (.*)))",
        QRegularExpression::MultilineOption);
    return finding.match(report).captured(1).toStdString();
}

// The entry in a `components` list that a path such as line.station[2] leads to.
std::optional<Place> component_at(std::string_view path, ClassRef holder, const Workspace& workspace) {
    if (!holder.coupled) return std::nullopt;
    const Component* component = find_named(holder.coupled->components, path.substr(0, path.find_first_of(".[")));
    if (!component) return std::nullopt;
    if (const std::size_t dot = path.find('.'); dot != std::string_view::npos)
        return component_at(path.substr(dot + 1), workspace.find_class(component->class_name), workspace);
    return Place{workspace.place_file(*holder.file), Section::coupled, holder->name, "components",
                 static_cast<int>(component - holder.coupled->components.data())};
}

Place place_of(const devs::Fault& fault, const Workspace& workspace, const Place& otherwise) {
    const ClassRef type = workspace.find_class(fault.class_name);
    if (!type) return otherwise;
    // A built-in block fails for how it is used.
    if (type.file->built_in) {
        const Experiment& experiment = *find_named(workspace.main.project.experiments, otherwise.owner);
        return component_at(fault.path, workspace.find_class(experiment.model), workspace).value_or(otherwise);
    }
    return {workspace.place_file(*type.file), Section::atomic, fault.class_name, devs::function_name(fault.function)};
}

}  // namespace

std::optional<Diagnostic> problem_of(const RunEnd& end, const Workspace& workspace, const Plugin& plugin,
                                     std::size_t experiment) {
    const Place run{.section = Section::experiment, .owner = workspace.main.project.experiments.at(experiment).name};
    const QString report = end.crashed ? QString::fromStdString(end.sanitizer_report) : QString();
    Diagnostic problem;
    if (end.refusal) {
        const auto match = plugin.lines->find(end.refusal->file, end.refusal->line);
        problem = {Severity::error, match ? match->place : run, end.refusal->cause};
    } else if (end.outcome->fault) {
        devs::Fault fault = *end.outcome->fault;
        if (const std::string finding = sanitizer_finding(report); !finding.empty()) fault.cause = finding;
        problem = {end.outcome->reason == devs::Reason::error ? Severity::error : Severity::warning,
                   place_of(fault, workspace, run), devs::fault_text(fault)};
    } else {
        return std::nullopt;
    }
    problem.place = innermost_users_line(report, *plugin.lines).value_or(problem.place);
    return problem;
}

std::optional<Diagnostic> find_crash_line(const RunEnd& end, const Workspace& workspace, LoadRequest request,
                                          const std::stop_token& cancel) {
    const Plugin plugin = build_plugin(workspace, {.sanitize = true, .cancel = cancel}).plugin;
    if (!plugin) return std::nullopt;

    request.records = false;
    request.levels.clear();
    if (end.outcome) request.settings.until = std::min(request.settings.until, end.outcome->time);
    const RunEnd replayed = wait_for_worker(plugin, request, [&](WorkerClient& client) {
        auto* const watch = new QTimer(&client);
        QObject::connect(watch, &QTimer::timeout, &client, [&] {
            if (cancel.stop_requested()) client.stop();
        });
        watch->start(50);
        run_to_end(client);
    });
    if (!replayed.crashed || !innermost_users_line(QString::fromStdString(replayed.sanitizer_report), *plugin.lines)) {
        return std::nullopt;
    }
    return problem_of(replayed, workspace, plugin, request.experiment);
}

}  // namespace studio
