// What passes between a worker and its client, on the worker's standard input and output: frames, each a header and
// its payload. Both ends come from one build, so the layout needs no version. The first frame says what the worker is
// for: `load` begins a plain run, `debug` a run under the debugger, `sweep` many runs.
#pragma once

#include <cstdint>

namespace studio {

enum class FrameType : std::uint32_t {
    // To any worker's client.
    built,    // in a plain run, with the paths of the model's data files
    refused,  // RefusalReport
    rows,     // as devs::RowReader reads them
    traced,   // devs::TraceRow, one after another
    crashed,  // CrashReport

    // A plain run: to the worker.
    load,        // LoadRequest; answered by `built` or `refused`
    initialise,  // answered by `paused` or `ended`
    advance,     // AdvanceRequest; likewise
    finish,      // answered by `ended`
    dismiss,     // likewise, but runs no model code
    // To the client.
    progress,  // Status
    paused,    // Status
    ended,     // devs::Outcome

    // A sweep: to the worker.
    sweep,  // SweepRequest; answered by `built`
    batch,  // Batch; each run is answered by `result`, unless `refused` or `crashed` ends the worker
    // To the client.
    result,  // RunResult

    // The debugger: to the worker.
    debug,     // DebugRequest; answered by `built` or `refused`
    move,      // Move
    question,  // Question; answered by `answer`
    change,    // Adjustment; likewise
    // To the client.
    status,  // DebugStatus
    halted,  // Halted
    answer,  // EncodedAnswer
    rows_restarted,
    trace_cut,  // devs::Position
    notice,     // plain text

    // Between the debugger's own processes.
    order,     // Order; answered by `report`
    report,    // OrderReport
    fork,      // a socket follows; answered by `answer`, with the new process's id
    findings,  // answered by `answer`
};

struct FrameHeader {
    FrameType type;
    std::uint32_t size;
};

}  // namespace studio
