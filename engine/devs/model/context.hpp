#pragma once

#include <atomic>
#include <cstdint>

#include "devs/model/time.hpp"

namespace devs {

class Simulation;
class Simulator;

enum class Function : std::uint8_t { none, init, ta, lambda, delta_int, delta_ext, delta_conf, finish };

const char* function_name(Function function);

// What model code needs from the simulation that runs on its thread. Keeping it here rather than in each atomic makes
// atomics small, and lets a crash handler see who was running.
struct Context {
    Time time;
    double now = 0;  // `time` plus the start time

    Simulator* current = nullptr;
    Simulator** receivers_end = nullptr;
    Simulation* simulation = nullptr;
    Function function = Function::none;
};

[[gnu::tls_model("initial-exec")]] extern constinit thread_local Context context;

inline double now() { return context.now; }
inline double present_width() { return instant_width(context.time.sum, context.now); }

// The fences keep the compiler from moving model code, which may crash, across the mark.
inline void enter(Function function) {
    std::atomic_signal_fence(std::memory_order_seq_cst);
    context.function = function;
    std::atomic_signal_fence(std::memory_order_seq_cst);
}

}  // namespace devs
