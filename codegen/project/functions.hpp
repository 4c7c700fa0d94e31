#pragma once

#include <array>
#include <string>
#include <string_view>

#include "codegen/project/project.hpp"

namespace studio {

// A piece of code of an atomic class.
struct AtomicFunction {
    std::string_view key;  // in the file and in a Place
    std::string AtomicClass::*code;
    std::string_view signature;      // as the DEVS literature writes it
    std::string_view usage;          // one line on what it may use
    std::string_view when_left_out;  // what happens without it
    bool sees_inputs = false;        // x
    bool sees_outputs = false;       // y
    bool has_effects = false;        // rng and stop()
};

// In the order of the file.
inline constexpr std::array<AtomicFunction, 10> atomic_functions{{
    {"methods", &AtomicClass::methods, "member functions", "Functions that the others share.", "None.", true, true,
     true},
    {"init", &AtomicClass::init, "s₀ ∈ S", "Runs once, after the initial states are set. Reads p, now; changes s, rng.",
     "Nothing happens.", false, false, true},
    {"ta", &AtomicClass::ta, "ta: S → [0, ∞]", "Returns the time until the next internal event. Reads s, p.",
     "s.sigma if there is such a state, else inf."},
    {"lambda", &AtomicClass::lambda, "λ: S → Y",
     "Sends with y.port.send(value), just before an internal event. Reads s, p, now.", "No output.", false, true},
    {"delta_int", &AtomicClass::delta_int, "δint: S → S", "Runs when ta has passed. Reads p, now, e; changes s, rng.",
     "Nothing happens.", false, false, true},
    {"delta_ext", &AtomicClass::delta_ext, "δext: Q × X → S",
     "Runs when input arrives, e after the last event. Reads the bags x.port, p, now, e; changes s, rng.",
     "Nothing happens.", true, false, true},
    {"delta_conf", &AtomicClass::delta_conf, "δconf: S × X → S",
     "Runs when input arrives just as ta has passed. May call delta_int() and delta_ext(e).",
     "delta_int(); delta_ext(0);", true, false, true},
    {"derivative", &AtomicClass::derivative, "f: S × X → dS/dt",
     "Sets der.state for each continuous state. Reads s, p, now and continuous ports.", "Every rate is 0."},
    {"delta_state", &AtomicClass::delta_state, "δstate: Q → S",
     "Runs at a state event, e after the last event; crossed.event tells which. Reads p, now, e; changes s, rng.",
     "Nothing happens.", false, false, true},
    {"finish", &AtomicClass::finish, "finish: Q → S",
     "Runs once when the run ends, to close statistics. Reads p, now, e; changes s.", "Nothing happens."},
}};

}  // namespace studio
