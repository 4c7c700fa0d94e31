// The payloads of frames.
#pragma once

#include <cstdint>
#include <string>

#include "app/protocol/wire.hpp"
#include "devs/debug/trace_row.hpp"
#include "devs/run/outcome.hpp"
#include "devs/run/run_settings.hpp"

namespace studio {

struct LoadRequest {
    std::string plugin;
    std::size_t experiment = 0;  // its index in the main file
    devs::RunSettings settings;
    bool records = false;  // whether anybody wants the rows
    std::vector<devs::LevelRule> levels;
    bool prints_trace = false;  // as text among what the model prints, in place of `traced` frames
};

struct AdvanceRequest {
    bool pauses_at_level = false;  // after each step of a component at level 2 or 3
};

struct RefusalReport {
    std::string cause;
    std::string file;  // of generated C++
    int line = 0;
};

struct Status {
    devs::Reason reason = devs::Reason::steps;  // why it paused
    double time = 0;
    devs::TransitionCounts transitions;
};

}  // namespace studio
