// What the director and its runners tell each other.
#pragma once

#include "app/protocol/debug_messages.hpp"
#include "devs/debug/debuggee.hpp"

namespace studio {

inline constexpr std::uint64_t endless_steps = ~std::uint64_t{0};

// One slice of work. As it stands, it is a silent replay at full speed.
struct Order {
    enum class Task : std::uint8_t {
        initialise,
        advance,     // for some 20 ms at most
        enter_step,  // the next one, up to `phase`; the runner stays there for good and only answers questions
        finish,      // after advancing to the end
    };

    Task task = Task::advance;
    double until = devs::inf;
    std::uint64_t last_step = endless_steps;
    devs::Phase phase = devs::Phase::imminents;
    devs::Scrutiny scrutiny;
    std::vector<devs::Intervention> interventions;

    devs::Position trace_from{0, devs::Phase::imminents};
    std::uint64_t trace_budget = 0;  // so many rows end the slice
    bool prints = false;
    std::optional<std::vector<std::string>> observed;  // the globs whose rows to send
    bool begins_rows = false;                          // with the columns and the present states
    double curves_reach = -devs::inf;                  // how far the client has them
};

// Where a runner is after an order.
struct OrderReport {
    devs::Reason reason = devs::Reason::steps;
    devs::Position position;
    double time = 0;
    double next_time = 0;
    devs::TransitionCounts transitions;
    bool has_details = false;
    bool paused_at_level = false;
    std::vector<devs::BreakpointHit> hits;
    std::optional<devs::Outcome> outcome;
    std::optional<devs::Fault> fault;
    std::string refusal;
    std::uint64_t trace_rows = 0;
    double seconds = 0;
    std::uint64_t resident_bytes = 0;
    double curves_reach = -devs::inf;  // they go on between steps, up to where a run paused
};

struct TimedQuestion {
    Question question;
    double time = 0;
};

}  // namespace studio
