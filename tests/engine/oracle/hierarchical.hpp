// Zeigler's abstract simulator as the textbook has it: a simulator for each atomic, a coordinator for each coupled
// model, a root coordinator, and messages between them. It is slow, and shares no code with the engine.
#pragma once

#include "tests/engine/oracle/spec.hpp"

namespace oracle {

// A message between a processor and its parent. `y` goes up; `i`, `*` and `x` come down.
struct ProtocolMessage {
    std::uint64_t step;  // 0 for the `i` messages
    char kind;
    std::string path;  // of the child; empty for the topmost coordinator
    double time;
    std::vector<Message> content;  // `x` and `y` messages are logged only when they have some
};

struct History {
    std::vector<TransitionRecord> transitions;  // sorted
    std::vector<ProtocolMessage> messages;      // in the order sent
};

struct Limits {
    double start = 0;
    double until = 0;
    std::uint64_t steps = 0;
};

History simulate(const Spec& root, bool classic, const Limits& limits);

}  // namespace oracle
