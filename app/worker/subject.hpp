#pragma once

#include "app/protocol/messages.hpp"
#include "app/worker/channel.hpp"
#include "devs/debug/debuggee.hpp"

namespace studio {

// A plugin's model, built in this process, with its rows and its trace on their way to a channel. While it exists,
// crashes are reported as its own.
class Subject {
    // First, since the run may write rows as long as it exists.
    const Channel& channel_;
    const bool prints_trace_;
    std::string trace_;
    std::size_t whole_trace_rows_ = 0;  // in bytes

public:
    // Throws a Refusal.
    Subject(const Channel& channel, const LoadRequest& request);
    ~Subject();

    bool sends_rows = true;
    // Takes the trace's rows in place of `trace`, to choose among them.
    devs::TraceSink on_trace;
    devs::Run run;
    devs::Debuggee debuggee;

    void trace(const devs::TraceRow& row);
    // Safe after a crash.
    void flush();

private:
    void send_rows(std::span<const char> rows) const;
    void flush_trace();
};

}  // namespace studio
