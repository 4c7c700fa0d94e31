#pragma once

#include <QObject>
#include <QPointer>
#include <functional>
#include <map>
#include <span>

#include "app/client/worker_client.hpp"
#include "app/protocol/debug_messages.hpp"
#include "devs/debug/trace_row.hpp"
#include "devs/debug/views.hpp"

namespace studio {

template <class T>
struct Answer {
    T value{};
    std::string error;  // for the user; empty if all went well
};

// Where an answer goes: `{this, [this](const Answer<T>& answer) { ... }}`. The function is called once, from the event
// loop, unless the receiver is gone or the session was loaded anew or unloaded meanwhile.
template <class T>
struct Reply {
    QPointer<QObject> receiver;
    std::function<void(const Answer<T>&)> handle;
};

struct Done {};

// One model under the debugger. Nothing here blocks. Commands and questions are carried out in the order given; during
// a run, questions and settings are served at once, and any other move pauses it first.
class DebugSession : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    // Builds and initialises the model, and pauses at step 0. The request (see request_for) has the globs to observe
    // and the debug levels. A glob that matches nothing is left out, with a `notice`. Breakpoints and the pace stay.
    void load(const Plugin& plugin, LoadRequest request);
    // The same, but returns to the last simulated time (also across `unload`), with the interventions made again.
    void reload(const Plugin& plugin, LoadRequest request);
    void unload();
    // Back to step 0, forgetting the timeline and the interventions.
    void reset();

    const DebugStatus& status() const { return status_; }
    // Some move has not yet ended in `halted`.
    bool is_moving() const { return is_moving_; }
    // With the globs, levels and end time that were set since.
    const LoadRequest& request() const { return request_; }
    // The fault or refusal, for problem_of() and find_crash_line().
    std::optional<RunEnd> failure() const;

    // Forward, with trace and breakpoints. At the end of the run, each `finish` is called.
    void run();
    void run_to_time(double time);
    void run_to_event_of(const std::string& component);
    void step();
    void step_phase();
    void step_instant();
    // After the present step. It drops the moves that are still waiting.
    void pause();
    // Like pause, but within a second: a function that has not returned by then counts as a fault.
    void stop();

    // Through the timeline, by replay: no trace, no breakpoints, nothing printed twice.
    void step_back();
    void step_phase_back();
    void go_to(devs::Position position);
    // To the last step at or before that time.
    void go_to_time(double time);
    // To the latest earlier step that changed a variable, or that hit a breakpoint. Without one, there is a `notice`.
    void go_to_last_change(const std::string& variable);
    void run_back();

    // Each adds a step at the present position (before the present step, if it is half done), and drops what followed
    // in the timeline. After an error, all is as it was.
    void edit(const std::string& variable, const std::string& literal, Reply<Done> reply = {});
    void inject(const std::string& port, const std::string& literal, Reply<Done> reply = {});

    // Settings. After an error, all is as it was.
    void set_until(double until, Reply<Done> reply = {});
    // A rule that matches nothing is left out, with a `notice`.
    void set_levels(const std::vector<devs::LevelRule>& rules, Reply<Done> reply = {});
    // These two answer with a problem for each item, empty if it is good. The good ones take effect.
    // With new globs the rows start again, and a replay brings them up to the end of the timeline.
    void observe(const std::vector<std::string>& globs, Reply<std::vector<std::string>> reply = {});
    void set_breakpoints(const std::vector<devs::Breakpoint>& breakpoints, Reply<std::vector<std::string>> reply = {});
    // Simulated time for each second; infinity is as fast as possible.
    void set_pace(double pace);

    // Questions about the present position.
    void children(const std::string& path, std::size_t first, std::size_t count, Reply<devs::TreePage> reply);
    void inspect(const std::string& component, Reply<devs::ComponentView> reply);
    // A variable with `count` of its children from `first` on, for those that `inspect` left out.
    void unfold(const std::string& variable, std::size_t first, std::size_t count, Reply<devs::VariableView> reply);
    void event_list(std::size_t count, Reply<devs::EventList> reply);
    void diagram(const std::string& coupled, Reply<devs::DiagramState> reply);

    // Questions about the past, answered by replay: the last `count` entries up to `last_step`, or up to the present
    // if that is earlier. A move cuts the search short.
    void observed_table(const std::string& atomic, std::uint64_t last_step, std::size_t count,
                        Reply<devs::ObservedTable> reply);
    void messages_between(const std::vector<std::string>& components, std::uint64_t last_step, std::size_t count,
                          Reply<devs::MessageLog> reply);

signals:
    // The model is built, so the tree can be asked for. `halted` follows.
    void loaded();
    // The model was refused, or the worker is gone; the session is unloaded. See problem_of().
    void failed(const studio::RunEnd& end);
    // At any change, and some 25 times a second while moving.
    void status_changed(const studio::DebugStatus& status);
    // A move was asked for. If the model's code hangs in it, no status follows until `stop`.
    void move_begun();
    // No move is left, and `status_changed` has just come: the time to ask for the views.
    void halted(const studio::DebugStatus& status);

    // One stream for devs::RowReader, from the start to the end of the timeline. Going back takes nothing from it.
    // The bytes are valid during the call only.
    void rows(std::span<const char> bytes);
    // Forget the stream, with its columns: a new one begins.
    void rows_restarted();

    // The rows come in the order of their positions. A long run sends its beginning, a gap and its end.
    void traced(const std::vector<devs::TraceRow>& rows);
    // Forget the trace from this position on, since the run goes through it again.
    void trace_cut(devs::Position from);

    // The model's standard output and error.
    void printed(const QByteArray& text);
    // One sentence for a status bar, such as why a move went nowhere.
    void notice(const QString& text);

private:
    void start(const Plugin& plugin, LoadRequest request);
    void dismiss_worker();
    void move(Move move, Reply<Done> reply = {});
    template <class T, class Command>
    void ask(FrameType type, Command command, Reply<T> reply, const std::function<void()>& accepted = {});
    void handle(FrameType type, std::string_view payload);
    void set_status(const DebugStatus& status);
    void halt(const Halted& halted);
    void fail(RefusalReport refusal);

    WorkerProcess* process_ = nullptr;
    LoadRequest request_;
    std::vector<devs::Breakpoint> breakpoints_;
    double pace_ = devs::inf;
    DebugStatus status_;
    std::optional<Resumption> resumption_;  // where `reload` returns to
    std::optional<RefusalReport> refusal_;
    bool is_resuming_ = false;
    bool is_built_ = false;
    bool is_moving_ = false;
    std::uint64_t last_number_ = 0;
    std::uint64_t last_move_ = 0;
    std::map<std::uint64_t, std::function<void(const EncodedAnswer&)>> waiting_;
};

// The index of the coupling that a hop went along, if the class still has it.
std::optional<std::size_t> coupling_of(const CoupledClass& coupled, const devs::HopView& hop);

}  // namespace studio
