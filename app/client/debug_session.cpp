#include "app/client/debug_session.hpp"

#include <algorithm>

#include "app/protocol/crash_report.hpp"

namespace studio {
namespace {

constexpr int milliseconds_to_stop_building = 700;

}  // namespace

void DebugSession::load(const Plugin& plugin, LoadRequest request) {
    resumption_.reset();
    start(plugin, std::move(request));
}

void DebugSession::reload(const Plugin& plugin, LoadRequest request) { start(plugin, std::move(request)); }

void DebugSession::start(const Plugin& plugin, LoadRequest request) {
    dismiss_worker();
    request_ = std::move(request);
    request_.plugin = plugin.path.string();
    refusal_.reset();
    is_resuming_ = resumption_.has_value();
    last_number_ = last_move_ = 0;
    is_moving_ = true;
    process_ = new WorkerProcess(plugin, this);
    connect(process_, &WorkerProcess::received, this, &DebugSession::handle);
    connect(process_, &WorkerProcess::printed, this, &DebugSession::printed);
    connect(process_, &WorkerProcess::gone, this, [this](const std::string& how) { fail({how}); });
    process_->send(FrameType::debug, encode(DebugRequest{request_, breakpoints_, pace_, resumption_}));

    const double time = request_.settings.run.start;
    status_ = {.activity = Activity::loading, .time = time, .next_time = time, .furthest_time = time};
    emit status_changed(status_);
}

// It may be the worker's own signal that has led here.
void DebugSession::dismiss_worker() {
    if (WorkerProcess* const process = std::exchange(process_, nullptr)) {
        process->disconnect(this);
        process->kill();
        process->deleteLater();
    }
    waiting_.clear();
    is_built_ = is_moving_ = false;
}

void DebugSession::unload() {
    dismiss_worker();
    status_ = {};
    emit status_changed(status_);
}

void DebugSession::fail(RefusalReport refusal) {
    refusal_ = refusal;
    unload();
    emit failed({.refusal = std::move(refusal)});
}

std::optional<RunEnd> DebugSession::failure() const {
    if (refusal_) return RunEnd{.refusal = refusal_};
    if (!status_.fault) return std::nullopt;
    const devs::Outcome outcome{.reason = devs::Reason::error,
                                .time = status_.fault->time,
                                .transitions = status_.transitions,
                                .fault = status_.fault};
    return RunEnd{.outcome = outcome, .crashed = status_.crashed};
}

void DebugSession::handle(FrameType type, std::string_view payload) {
    switch (type) {
    case FrameType::built:
        is_built_ = true;
        emit loaded();
        break;
    case FrameType::refused: fail(decode<RefusalReport>(payload)); break;
    case FrameType::crashed: {
        const auto report = decode<CrashReport>(payload);
        fail({is_built_ ? std::string("the debugger failed: ") + report.cause : building_crash_text(report)});
        break;
    }
    case FrameType::status: set_status(decode<DebugStatus>(payload)); break;
    case FrameType::halted: halt(decode<Halted>(payload)); break;
    case FrameType::rows: emit rows(payload); break;
    case FrameType::rows_restarted: emit rows_restarted(); break;
    case FrameType::traced: emit traced(decode_all<devs::TraceRow>(payload)); break;
    case FrameType::trace_cut: emit trace_cut(decode<devs::Position>(payload)); break;
    case FrameType::notice: emit notice(QString::fromUtf8(payload.data(), std::ssize(payload))); break;
    case FrameType::answer: {
        const auto answer = decode<EncodedAnswer>(payload);
        if (const auto waiting = waiting_.extract(answer.number)) waiting.mapped()(answer);
        break;
    }
    default: break;
    }
}

void DebugSession::set_status(const DebugStatus& status) {
    status_ = status;
    if (status.activity != Activity::loading && !is_resuming_)
        resumption_ = {status.position, status.time, status.interventions};
    emit status_changed(status_);
}

void DebugSession::halt(const Halted& halted) {
    is_moving_ = halted.last_move != last_move_;
    // A reload that a new fault or a pause has cut short keeps its goal for the next.
    if (halted.status.halt == Halt::arrived) is_resuming_ = false;
    set_status(halted.status);
    if (process_ && !is_moving_) emit this->halted(halted.status);
}

template <class T, class Command>
void DebugSession::ask(FrameType type, Command command, Reply<T> reply, const std::function<void()>& accepted) {
    const auto deliver = [reply = std::move(reply), accepted](const EncodedAnswer& encoded) {
        Answer<T> answer{.error = encoded.error};
        if (!encoded.value.empty()) answer.value = decode<T>(encoded.value);
        if (answer.error.empty() && accepted) accepted();
        if (reply.receiver && reply.handle) reply.handle(answer);
    };
    if (!process_) {
        QTimer::singleShot(0, this, [deliver] { deliver({.error = "no model is loaded"}); });
        return;
    }
    command.number = ++last_number_;
    const bool is_answered = [&] {
        if constexpr (std::is_same_v<Command, Move>) return command.kind >= Move::Kind::edit;
        return true;
    }();
    if (is_answered) waiting_.emplace(command.number, deliver);
    process_->send(type, encode(command));
}

// Moves

void DebugSession::move(Move move, Reply<Done> reply) {
    if (move.kind != Move::Kind::pause && move.kind != Move::Kind::stop) is_resuming_ = false;
    ask(FrameType::move, std::move(move), std::move(reply));
    last_move_ = last_number_;
    is_moving_ = process_ != nullptr;
    if (is_moving_) emit move_begun();
}

void DebugSession::reset() { move({Move::Kind::reset}); }
void DebugSession::run() { move({Move::Kind::run}); }
void DebugSession::run_to_time(double time) { move({.kind = Move::Kind::run_to_time, .time = time}); }
void DebugSession::run_to_event_of(const std::string& component) {
    move({.kind = Move::Kind::run_to_event, .path = component});
}
void DebugSession::step() { move({Move::Kind::step}); }
void DebugSession::step_phase() { move({Move::Kind::step_phase}); }
void DebugSession::step_instant() { move({Move::Kind::step_instant}); }
void DebugSession::pause() {
    if (is_moving_) move({Move::Kind::pause});
}
void DebugSession::step_back() { move({Move::Kind::step_back}); }
void DebugSession::step_phase_back() { move({Move::Kind::step_phase_back}); }
void DebugSession::go_to(devs::Position position) { move({Move::Kind::go_to, position}); }
void DebugSession::go_to_time(double time) { move({.kind = Move::Kind::go_to_time, .time = time}); }
void DebugSession::go_to_last_change(const std::string& variable) {
    move({.kind = Move::Kind::go_to_last_change, .path = variable});
}
void DebugSession::run_back() { move({Move::Kind::run_back}); }

void DebugSession::stop() {
    move({Move::Kind::stop});
    if (!process_ || is_built_) return;
    // A worker reads no command while it builds the model.
    QTimer::singleShot(milliseconds_to_stop_building, this, [this, process = QPointer(process_)] {
        if (process && process == process_ && !is_built_) fail({"it was stopped while the model was built"});
    });
}

void DebugSession::edit(const std::string& variable, const std::string& literal, Reply<Done> reply) {
    move({.kind = Move::Kind::edit, .path = variable, .literal = literal}, std::move(reply));
}

void DebugSession::inject(const std::string& port, const std::string& literal, Reply<Done> reply) {
    move({.kind = Move::Kind::inject, .path = port, .literal = literal}, std::move(reply));
}

// Settings

void DebugSession::set_until(double until, Reply<Done> reply) {
    ask(FrameType::change, Adjustment{Adjustment::Kind::until, until}, std::move(reply),
        [this, until] { request_.settings.until = until; });
}

void DebugSession::set_levels(const std::vector<devs::LevelRule>& rules, Reply<Done> reply) {
    ask(FrameType::change, Adjustment{.kind = Adjustment::Kind::levels, .levels = rules}, std::move(reply),
        [this, rules] { request_.levels = rules; });
}

void DebugSession::observe(const std::vector<std::string>& globs, Reply<std::vector<std::string>> reply) {
    ask(FrameType::change, Adjustment{.kind = Adjustment::Kind::observe, .globs = globs}, std::move(reply),
        [this, globs] { request_.settings.observe = globs; });
}

void DebugSession::set_breakpoints(const std::vector<devs::Breakpoint>& breakpoints,
                                   Reply<std::vector<std::string>> reply) {
    breakpoints_ = breakpoints;
    ask(FrameType::change, Adjustment{.kind = Adjustment::Kind::breakpoints, .breakpoints = breakpoints},
        std::move(reply));
}

void DebugSession::set_pace(double pace) {
    pace_ = pace > 0 ? pace : devs::inf;
    ask<Done>(FrameType::change, Adjustment{Adjustment::Kind::pace, pace_}, {});
}

// Questions

void DebugSession::children(const std::string& path, std::size_t first, std::size_t count,
                            Reply<devs::TreePage> reply) {
    ask(FrameType::question, Question{Question::Kind::children, path, first, count}, std::move(reply));
}

void DebugSession::inspect(const std::string& component, Reply<devs::ComponentView> reply) {
    ask(FrameType::question, Question{Question::Kind::inspect, component}, std::move(reply));
}

void DebugSession::unfold(const std::string& variable, std::size_t first, std::size_t count,
                          Reply<devs::VariableView> reply) {
    ask(FrameType::question, Question{Question::Kind::unfold, variable, first, count}, std::move(reply));
}

void DebugSession::event_list(std::size_t count, Reply<devs::EventList> reply) {
    ask(FrameType::question, Question{.kind = Question::Kind::event_list, .count = count}, std::move(reply));
}

void DebugSession::diagram(const std::string& coupled, Reply<devs::DiagramState> reply) {
    ask(FrameType::question, Question{Question::Kind::diagram, coupled}, std::move(reply));
}

void DebugSession::observed_table(const std::string& atomic, std::uint64_t last_step, std::size_t count,
                                  Reply<devs::ObservedTable> reply) {
    ask(FrameType::question, Question{Question::Kind::observed_table, atomic, 0, count, last_step}, std::move(reply));
}

void DebugSession::messages_between(const std::vector<std::string>& components, std::uint64_t last_step,
                                    std::size_t count, Reply<devs::MessageLog> reply) {
    ask(FrameType::question, Question{Question::Kind::messages_between, {}, 0, count, last_step, components},
        std::move(reply));
}

std::optional<std::size_t> coupling_of(const CoupledClass& coupled, const devs::HopView& hop) {
    const auto found = std::ranges::find_if(coupled.couplings, [&](const Coupling& coupling) {
        return coupling.from.component == hop.from_component && coupling.from.port == hop.from_port &&
               coupling.to.component == hop.to_component && coupling.to.port == hop.to_port;
    });
    if (found == coupled.couplings.end()) return std::nullopt;
    return found - coupled.couplings.begin();
}

}  // namespace studio
