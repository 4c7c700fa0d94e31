// What passes between a worker and its client, on the worker's standard input and output: frames, each a header and
// its payload. Both ends come from one build, so the layout needs no version.
#pragma once

#include <cstdint>

#include "devs/kernel/run_options.hpp"
#include "devs/model/context.hpp"

namespace studio {

enum class FrameType : std::uint32_t {
    // To the worker.
    load,        // LoadRequest; answered by `built` or `refused`
    initialise,  // answered by `paused` or `ended`
    advance,     // AdvanceRequest; likewise
    pause,       // ends an advance early
    finish,      // answered by `ended`
    dismiss,     // likewise, but runs no model code

    // To the client.
    built,
    refused,   // RefusalReport
    rows,      // as devs::RowReader reads them
    progress,  // Status
    paused,    // Status
    ended,     // devs::Outcome
    crashed,   // CrashReport, as plain bytes
};

struct FrameHeader {
    FrameType type;
    std::uint32_t size;
};

// Fixed in size, since it is filled when the heap may be broken.
struct CrashReport {
    devs::Reason reason;
    devs::Function function;
    double time;
    devs::TransitionCounts transitions;
    double setup_seconds;
    double run_seconds;
    char path[1024];
    char class_name[256];
    char cause[1024];
};

}  // namespace studio
