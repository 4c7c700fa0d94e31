// The payloads of the debugger's frames. DebugSession says what each command does.
#pragma once

#include "app/protocol/debug_status.hpp"
#include "app/protocol/messages.hpp"

namespace studio {

// Where an earlier build of the model had come to.
struct Resumption {
    devs::Position position;
    double time = 0;
    std::vector<devs::Intervention> interventions;
};

// Moves, questions and changes are numbered in one sequence. Loading counts as the move with the number 0.
struct DebugRequest {
    LoadRequest load;
    std::vector<devs::Breakpoint> breakpoints;
    double pace = devs::inf;
    std::optional<Resumption> resumption;
};

struct Move {
    enum class Kind : std::uint8_t {
        run,
        run_to_time,
        run_to_event,
        step,
        step_phase,
        step_instant,
        step_back,
        step_phase_back,
        go_to,
        go_to_time,
        go_to_last_change,
        run_back,
        // A pause drops none from here on.
        pause,
        stop,
        reset,
        edit,
        inject,
    };

    Kind kind = Kind::pause;
    devs::Position position;
    double time = 0;
    std::string path;
    std::string literal;
    std::uint64_t number = 0;
};

struct Question {
    enum class Kind : std::uint8_t { children, inspect, unfold, event_list, diagram, observed_table, messages_between };

    Kind kind = Kind::children;
    std::string path;
    std::size_t first = 0;
    std::size_t count = 0;
    std::uint64_t last_step = 0;
    std::vector<std::string> components;
    std::uint64_t number = 0;

    bool is_about_past() const { return kind >= Kind::observed_table; }
};

struct Adjustment {
    enum class Kind : std::uint8_t { until, pace, levels, observe, breakpoints };

    Kind kind = Kind::until;
    double value = 0;
    std::vector<devs::LevelRule> levels;
    std::vector<std::string> globs;
    std::vector<devs::Breakpoint> breakpoints;
    std::uint64_t number = 0;
};

struct EncodedAnswer {
    std::uint64_t number = 0;
    std::string value;
    std::string error;
};

struct Halted {
    DebugStatus status;
    std::uint64_t last_move = 0;  // all moves up to this number are over
};

}  // namespace studio
