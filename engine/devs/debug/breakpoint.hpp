#pragma once

#include <string>

namespace devs {

// A run pauses after the step in which a breakpoint was hit. `when` is one of:
//
//     event: GLOB        any transition of these components; a coupled model stands for all atomics in it
//     internal: GLOB     likewise, as are `external:` and `confluent:`
//     message: GLOB      a message at these ports, such as `queue.x.in` or `station[*].y.out`
//     change: VARIABLE   a new value of a state or of a part of one
//     CONDITION          it becomes true, as in `queue.waiting.size > 50 and not counter1.busy`
struct Breakpoint {
    std::string when;
    bool enabled = true;
    bool operator==(const Breakpoint&) const = default;
};

struct BreakpointHit {
    std::size_t index = 0;  // in the list that was set
    std::string path;       // of the component that hit it
};

}  // namespace devs
