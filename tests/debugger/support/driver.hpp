#pragma once

#include "app/client/debug_session.hpp"
#include "tests/support/command.hpp"

namespace studio {

// A compiled experiment. `settings` are PATH=VALUE.
struct Debuggable {
    Debuggable(const std::string& file, std::size_t experiment, const Words& settings = {});

    Workspace workspace;
    Plugin plugin;
    LoadRequest request;
};

// Uses a DebugSession as a window does, but waits for it, and keeps what it sends.
class Driver : public DebugSession {
public:
    Driver();

    // These throw std::runtime_error when the patience runs out or the session fails.
    void wait_until(const std::function<bool()>& holds);
    const DebugStatus& wait();
    const DebugStatus& open(const Debuggable& model);

    template <class T>
    Answer<T> answer_to(const std::function<void(Reply<T>)>& ask) {
        std::optional<Answer<T>> result;
        ask({this, [&](const Answer<T>& answer) { result = answer; }});
        wait_until([&] { return result.has_value(); });
        return result.value_or(Answer<T>());
    }

    // Each waits for its answer. The first three throw if it is an error.
    devs::ComponentView view(const std::string& component);
    std::string value(const std::string& variable);
    devs::DiagramState diagram_of(const std::string& coupled);
    std::string try_edit(const std::string& variable, const std::string& literal);
    std::string try_inject(const std::string& port, const std::string& literal);
    Words try_breakpoints(const Words& conditions);
    Words try_observe(const Words& globs);

    // As `devs run` writes them.
    std::string csv() const;
    std::string trace_text() const;

    std::chrono::seconds patience{120};
    bool keeps_rows = true;
    std::string row_bytes;
    std::vector<devs::TraceRow> trace;
    std::string output;
    Words notices;
};

// The processes whose parent is this one.
std::vector<int> child_processes(int parent);

}  // namespace studio
