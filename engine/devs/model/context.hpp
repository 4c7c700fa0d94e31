#pragma once

#include <atomic>
#include <cstdint>

#include "devs/model/time.hpp"

namespace devs {

class Simulation;
class Simulator;

// `events` and `outputs` stand for the expressions in those lists of a hybrid atomic.
enum class Function : std::uint8_t {
    none,
    init,
    ta,
    lambda,
    delta_int,
    delta_ext,
    delta_conf,
    finish,
    derivative,
    delta_state,
    events,
    outputs
};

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
    double warmup = 0;  // the `time` at which statistics begin
};

[[gnu::tls_model("initial-exec")]] extern constinit thread_local Context context;

inline double now() { return context.now; }
inline double present_width() { return instant_width(context.time.sum, context.now); }

// Whether statistics count yet. Events at the very end of the warm-up do.
inline bool warmed_up() { return context.time.sum + present_width() >= context.warmup; }
// For how long they have counted.
inline double measured_time() { return std::fmax(context.time - Time{context.warmup}, 0); }

// The fences keep the compiler from moving model code, which may crash, across the mark.
inline void enter(Function function) {
    std::atomic_signal_fence(std::memory_order_seq_cst);
    context.function = function;
    std::atomic_signal_fence(std::memory_order_seq_cst);
}

}  // namespace devs
