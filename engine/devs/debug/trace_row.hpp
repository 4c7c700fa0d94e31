#pragma once

#include <string>

#include "devs/debug/position.hpp"
#include "devs/model/context.hpp"

namespace devs {

// Sets the level of the components whose path matches, and of all inside them. The last rule that matches decides.
// 0 is silent, 1 traces, 2 also pauses after each step, 3 also lists x, y and s.
struct LevelRule {
    std::string glob;
    int level = 0;
    bool operator==(const LevelRule&) const = default;
};

enum class TraceKind : std::uint8_t {
    i_message,
    star_message,
    y_message,
    x_message,
    call,  // of a model's function
    tn,    // a simulator's or coordinator's new time of the next event
    log,
    variable,  // level 3
    changed_variable,
    intervention,
    gap,  // rows were left out here
};

struct TraceRow {
    Position position;
    double time = 0;
    TraceKind kind = TraceKind::gap;
    std::string path;  // of the component that it is about; of a message's two ends, the lower
    std::string class_name;
    Function function = Function::none;  // the code that it leads to
    std::string text;                    // `(y, 1.5) out = 7`, `delta_ext(e = 0.5)`, `tn = 2`
    std::string parent;                  // of a message: the name of its upper end

    bool operator==(const TraceRow&) const = default;
};

// `i`, `*`, `y`, `x`, `call`, `tn`, `log` and so on.
const char* trace_kind_name(TraceKind kind);
// `frame -> frame.generator` for a message, else the component.
std::string trace_parties(const TraceRow& row);
// Step, time, parties and text, as `devs run --debug` prints them, without a line end.
std::string trace_line(const TraceRow& row);

}  // namespace devs
