#pragma once

#include <optional>
#include <vector>

#include "devs/debug/breakpoint.hpp"
#include "devs/debug/intervention.hpp"
#include "devs/debug/position.hpp"
#include "devs/run/outcome.hpp"

namespace studio {

enum class Activity : std::uint8_t { unloaded, loading, paused, running, replaying };

// Why a debugged run is paused.
enum class Halt : std::uint8_t {
    arrived,     // where it was told to go
    request,     // pause()
    breakpoint,  // see `hits`
    level,       // a component at level 2 or 3 took part in the step
    end,         // see `outcome`
    fault,       // see `fault`; the position is just before it
};

struct DebugStatus {
    Activity activity = Activity::unloaded;
    Halt halt = Halt::arrived;
    devs::Position position;
    double time = 0;  // of that position; during a paced run, the clock's
    double next_time = 0;
    devs::TransitionCounts transitions;
    double transitions_per_second = 0;

    // How far the run has ever come: the end of the timeline.
    std::uint64_t furthest_step = 0;
    double furthest_time = 0;
    double rows_time = 0;  // less than `furthest_time` while the rows catch up, or if they have ended early
    std::vector<devs::Intervention> interventions;

    std::vector<devs::BreakpointHit> hits;
    std::optional<devs::Outcome> outcome;
    std::optional<devs::Fault> fault;
    bool crashed = false;  // the fault ended a process, so a replay under the sanitizer may find its line
};

}  // namespace studio
