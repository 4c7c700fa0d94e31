#include "app/simulator/session/workbench.hpp"

#include <cmath>

#include "app/client/run_problems.hpp"
#include "app/client/run_request.hpp"
#include "app/common/text.hpp"
#include "app/simulator/session/observing.hpp"
#include "app/simulator/session/wording.hpp"
#include "codegen/project/hierarchy.hpp"
#include "codegen/project/hybrid.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

std::vector<devs::Breakpoint> for_session(const std::vector<SavedBreakpoint>& saved) {
    std::vector<devs::Breakpoint> breakpoints;
    breakpoints.reserve(saved.size());
    for (const SavedBreakpoint& breakpoint : saved) breakpoints.push_back({breakpoint.when, !breakpoint.disabled});
    return breakpoints;
}

bool has_hybrid_parts(const Workspace& workspace, const std::string& model) {
    return std::ranges::any_of(classes_within(workspace, model), [&](const std::string& name) {
        const AtomicClass* atomic = workspace.find_class(name).atomic;
        return atomic && is_hybrid(*atomic);
    });
}

}  // namespace

std::string parent_path(const std::string& path) {
    const std::size_t dot = path.rfind('.');
    return dot == std::string::npos ? "" : path.substr(0, dot);
}

Workbench::Workbench() {
    connect(&session_, &DebugSession::rows, this, [this](std::span<const char> rows) {
        const bool was_recording = recording_->error().isEmpty();
        recording_->read(rows);
        if (was_recording && !recording_->error().isEmpty())
            emit notice(tr("%1. The plots end here, and the run goes on.").arg(recording_->error()));
        emit rows_arrived();
    });
    connect(&session_, &DebugSession::rows_restarted, this, &Workbench::restart_recording);
    connect(&session_, &DebugSession::status_changed, this, [this](const DebugStatus& status) {
        if (is_ready() && recording_->error().isEmpty())
            recording_->reach(rows_lag() ? status.rows_time : std::max(status.time, status.furthest_time));
    });
    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::milliseconds(200));
    connect(&patience_, &QTimer::timeout, this, &Workbench::activity_changed);
    connect(&session_, &DebugSession::move_begun, &patience_, qOverload<>(&QTimer::start));
    connect(&session_, &DebugSession::status_changed, this, &Workbench::activity_changed);
    connect(&session_, &DebugSession::notice, this, [this](const QString& text) { emit notice(sentence(text)); });
    connect(&session_, &DebugSession::loaded, this, [this] {
        send_breakpoints();
        emit model_changed();
    });
}

void Workbench::load(const Workspace& workspace, const Plugin& plugin, const std::string& experiment,
                     const std::optional<devs::ModelOptions>& variant) {
    const Experiment* found = find_named(workspace.main.project.experiments, experiment);
    if (!found) return unload();
    const QString old_variant = variant_text();
    variant_ = variant;
    const bool resumes = variant_text() == old_variant && workspace.main.path == workspace_.main.path &&
                         found->name == experiment_.name && found->model == experiment_.model &&
                         found->start == experiment_.start;
    const bool unchanged = resumes && is_ready() && plugin.path == plugin_.path && *found == experiment_;
    workspace_ = workspace;
    plugin_ = plugin;
    experiment_ = *found;
    emit notice({});
    experiment_index_ = found - workspace.main.project.experiments.data();
    if (unchanged) {
        emit model_changed();  // its diagrams may have been rearranged
        return;
    }
    if (!resumes) {
        session_.unload();
        select({});
        emit experiment_replaced();
    }
    start(resumes);
    emit experiment_changed();
}

void Workbench::start(bool resumes) {
    workspace_.main.project.experiments[experiment_index_] = experiment_;
    LoadRequest request = request_for(workspace_.main.project, experiment_index_);
    observations_asked_ = 0;
    request.records = true;
    request.settings.model = variant_.value_or(request.settings.model);
    restart_recording();
    emit run_restarted();
    if (resumes) {
        session_.reload(plugin_, request);
    } else {
        session_.load(plugin_, request);
    }
}

void Workbench::unload() {
    plugin_ = {};
    session_.unload();
    emit experiment_changed();
    emit notice({});
}

void Workbench::close() {
    experiment_ = {};
    kept_.reset();
    unload();
    restart_recording();
}

QString Workbench::variant_text() const {
    if (!variant_) return {};
    QStringList parts{tr("seed %1").arg(variant_->seed), tr("replication %1").arg(variant_->replication)};
    for (const devs::Setting& setting : variant_->settings) parts << qstr(setting.path + '=' + setting.value);
    return parts.join(", ");
}

std::optional<Diagnostic> Workbench::problem() const {
    const std::optional<RunEnd> end = session_.failure();
    return end && plugin_ ? problem_of(*end, workspace_, plugin_, experiment_index_) : std::nullopt;
}

void Workbench::restart_recording() {
    // With other variables it is still the same run.
    const bool stays_kept = kept_ == recording_ && observations_asked_ > 0;
    recording_ = std::make_shared<Recording>();
    if (stays_kept) kept_ = recording_;
    emit recording_replaced();
}

void Workbench::keep_run(bool keep) {
    kept_ = keep ? recording_ : nullptr;
    emit recording_replaced();
}

bool Workbench::is_at_end() const {
    const DebugStatus& now = status();
    if (now.position.phase != devs::Phase::finish) return false;
    return !now.outcome || now.outcome->reason != devs::Reason::until || experiment_.until <= now.time;
}

bool Workbench::is_busy() const {
    return session_.is_moving() && (status().activity != Activity::paused || !patience_.isActive());
}

void Workbench::run() {
    if (is_at_end()) session_.go_to({});
    session_.run();
}

void Workbench::go_or_run_to(double time) {
    if (time < status().furthest_time) {
        session_.go_to_time(time);
    } else {
        session_.run_to_time(time);
    }
}

void Workbench::reset() {
    if (is_ready()) {
        emit run_restarted();
        session_.reset();
    } else if (plugin_) {
        start(false);
    }
}

void Workbench::edited() {
    emit experiment_changed();
    emit experiment_edited(experiment_);
}

QString Workbench::set_start(double start_time) {
    if (!std::isfinite(start_time)) return tr("The start must be a finite time.");
    if (start_time > experiment_.until) return tr("The start must not be after the end.");
    if (std::exchange(experiment_.start, start_time) == start_time) return {};
    if (plugin_) start(false);
    edited();
    return {};
}

QString Workbench::set_until(double until) {
    if (until < experiment_.start) return tr("The end must not be before the start.");
    const double width = crossing_width_of(experiment_);
    if (std::exchange(experiment_.until, until) == until) return {};
    // The solver's steps depend on the width, so what has been run is no longer this experiment.
    if (plugin_ && crossing_width_of(experiment_) != width && has_hybrid_parts(workspace_, experiment_.model)) {
        start(true);
    } else {
        session_.set_until(until);
    }
    edited();
    return {};
}

void Workbench::set_level(const std::string& path, std::optional<int> level) {
    set_own_level(experiment_.debug, path, level);
    std::vector<devs::LevelRule> levels;
    levels.reserve(experiment_.debug.size());
    for (const DebugRule& rule : experiment_.debug) levels.push_back({rule.glob, rule.level});
    session_.set_levels(levels, {this, [this](const Answer<Done>& answer) {
                                     if (!answer.error.empty()) emit notice(qstr(answer.error));
                                 }});
    edited();
}

std::optional<int> Workbench::level_of(const std::string& path) const { return own_level(experiment_.debug, path); }

int Workbench::highest_level() const {
    int level = 0;
    for (const DebugRule& rule : experiment_.debug) level = std::max(level, rule.level);
    return level;
}

void Workbench::observe(const std::vector<std::string>& variables) {
    const std::size_t before = experiment_.observe.size();
    for (const std::string& variable : variables)
        if (!is_observed(workspace_, experiment_, variable)) experiment_.observe.push_back(variable);
    if (experiment_.observe.size() != before) send_observed();
    if (!variables.empty()) emit plot_wanted(variables.back());
}

void Workbench::unobserve(const std::vector<std::string>& variables) {
    for (const std::string& variable : variables)
        if (const std::optional<std::string> glob = stop_observing(workspace_, experiment_, variable, *recording_))
            emit notice(tr("%1 is one of the many that \"%2\" observes. Choose Remove All in a plot's menu, then tick "
                           "what you need.")
                            .arg(qstr(variable), qstr(*glob)));
    send_observed();
}

void Workbench::unobserve_all() {
    experiment_.observe.clear();
    experiment_.plots.clear();
    send_observed();
}

void Workbench::send_observed() {
    ++observations_asked_;
    session_.observe(experiment_.observe, {this, [this](const Answer<std::vector<std::string>>& answer) {
                                               --observations_asked_;
                                               for (const std::string& problem : answer.value)
                                                   if (!problem.empty()) emit notice(qstr(problem));
                                           }});
    edited();
}

void Workbench::set_plots(std::vector<Plot> plots) {
    experiment_.plots = std::move(plots);
    edited();
}

void Workbench::set_breakpoints(std::vector<SavedBreakpoint> breakpoints) {
    experiment_.breakpoints = std::move(breakpoints);
    breakpoint_problems_.clear();
    send_breakpoints();
    edited();
}

void Workbench::send_breakpoints() {
    session_.set_breakpoints(for_session(experiment_.breakpoints),
                             {this, [this](const Answer<std::vector<std::string>>& answer) {
                                  breakpoint_problems_ = answer.value;
                                  for (const std::string& problem : answer.value)
                                      if (!problem.empty())
                                          emit notice(tr("A breakpoint cannot work: %1").arg(qstr(problem)));
                                  emit breakpoints_checked();
                              }});
}

void Workbench::add_breakpoint(const std::string& when, Reply<Done> reply) {
    std::vector<devs::Breakpoint> trial = for_session(experiment_.breakpoints);
    trial.push_back({when});
    session_.set_breakpoints(
        trial, {this, [this, when, reply = std::move(reply)](const Answer<std::vector<std::string>>& answer) {
                    const std::string problem = answer.value.empty() ? answer.error : answer.value.back();
                    std::vector<SavedBreakpoint> breakpoints = experiment_.breakpoints;
                    if (problem.empty()) {
                        std::erase_if(breakpoints, [&](const SavedBreakpoint& old) { return old.when == when; });
                        breakpoints.push_back({when});
                        set_breakpoints(std::move(breakpoints));
                    } else {
                        send_breakpoints();
                    }
                    if (reply.receiver) {
                        reply.handle({{}, problem});
                    } else {
                        emit notice(problem.empty() ? tr("Breakpoint set: %1").arg(qstr(when)) : qstr(problem));
                    }
                }});
}

void Workbench::select(const std::string& component) {
    if (selected_ == component) return;
    selected_ = component;
    emit selection_changed();
}

ClassRef Workbench::class_of(const std::string& component) const {
    const PathEnd end = follow_path(workspace_, experiment_.model, component);
    return end.rest.empty() ? end.owner : ClassRef();
}

bool Workbench::is_array(const std::string& path) const {
    const CoupledClass* parent = class_of(parent_path(path)).coupled;
    const Component* component = parent ? find_named(parent->components, path.substr(path.rfind('.') + 1)) : nullptr;
    return component && !component->count.empty();
}

void Workbench::show_code_of(const std::string& component) {
    if (const ClassRef type = class_of(component)) show_code(type->name);
}

void Workbench::show_code(const std::string& class_name, devs::Function function) {
    const ClassRef type = workspace_.find_class(class_name);
    if (!type) return;
    const bool has_code = type.atomic && function != devs::Function::none;
    emit place_requested({workspace_.place_file(*type.file), type.atomic ? Section::atomic : Section::coupled,
                          class_name, has_code ? devs::function_name(function) : ""});
}

}  // namespace studio
