// The payloads of frames.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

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
};

struct AdvanceRequest {
    double until = devs::inf;
    std::uint64_t most_steps = ~std::uint64_t{0};
};

struct RefusalReport {
    std::string cause;
    std::string file;  // of generated C++
    int line = 0;
};

struct Status {
    devs::Reason reason = devs::Reason::steps;  // why it paused
    double time = 0;
    double next_time = 0;  // only when paused
    std::uint64_t steps = 0;
    devs::TransitionCounts transitions;
};

// Defined for the types above and for devs::Outcome.
template <class Message>
std::string encode(const Message& message);
template <class Message>
Message decode(std::string_view payload);

}  // namespace studio
