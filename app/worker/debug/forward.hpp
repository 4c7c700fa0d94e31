#pragma once

#include "app/worker/debug/timeline.hpp"

namespace studio {

// What the user has chosen. It may change between two slices of a run.
struct Choices {
    double until = devs::inf;
    double pace = devs::inf;
    std::vector<devs::LevelRule> levels;
    std::vector<devs::Breakpoint> breakpoints;
};

struct Goal {
    enum class Manner : std::uint8_t {
        run,      // keeps the pace, pauses at level 2, and serves the client on the way
        step,     // ends the run only if it can make no step
        quietly,  // no trace and no breakpoints, and it never ends the run
    };

    Manner manner = Manner::run;
    double until = devs::inf;
    std::uint64_t last_step = endless_steps;
    std::optional<std::string> event_of;
};

struct Arrival {
    Halt halt = Halt::arrived;
    std::vector<devs::BreakpointHit> hits;
    std::optional<Failure> failure;
};

// An order that traces from just after the timeline's position.
Order tracing_order(const Timeline& timeline, const Choices& choices);

// One move forward, slice by slice.
class Forward {
public:
    // `serve` handles the commands that wait, and returns whether one of them ends a run.
    Forward(Timeline& timeline, ClientLink& client, const Choices& choices, Goal goal, std::function<bool()> serve);

    Arrival go();

private:
    struct Gap {
        std::uint64_t first_step;
        std::uint64_t steps_of_end;  // how many to trace after it
    };

    Arrival press_on();
    std::optional<Arrival> slice();
    Order next_order() const;
    std::optional<Arrival> at_end_of_events(const OrderReport& report, double until);
    bool is_paced() const { return goal_.manner == Goal::Manner::run && choices_.pace < devs::inf; }
    double paced_time() const;
    void restart_pace();
    void spend_trace(const OrderReport& report);
    void trace_end(std::uint64_t last_step);

    Timeline& timeline_;
    ClientLink& client_;
    const Choices& choices_;
    const Goal goal_;
    const std::function<bool()> serve_;
    const std::uint64_t first_step_;
    bool is_leisurely_;  // it keeps the details of each step: the move may soon be over, or waits for the clock

    double pace_ = devs::inf;
    double pace_time_ = 0;
    ClientLink::Clock::time_point pace_moment_;

    std::uint64_t trace_rows_ = 0;
    double trace_seconds_ = 0;
    std::uint64_t trace_step_;  // from which these two count
    std::optional<Gap> gap_;
};

}  // namespace studio
