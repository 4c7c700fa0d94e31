#pragma once

#include <cstdint>

#include "devs/model/time.hpp"

namespace devs {

// The engine's side of one atomic, in one cache line. The atomic itself follows it in memory.
class Simulator {
public:
    enum Pending : std::uint8_t { imminent = 1, receiving = 2 };

    Simulator() = default;
    Simulator(const Simulator&) = delete;
    Simulator& operator=(const Simulator&) = delete;
    virtual ~Simulator() = default;

    // Each function that changes the state returns the new `ta()`, which saves a virtual call.
    virtual double initialise() = 0;
    virtual void output() = 0;
    virtual double internal() = 0;
    virtual double output_and_internal() = 0;
    virtual double external(double e) = 0;
    virtual double confluent() = 0;
    virtual void finish(double e) = 0;
    virtual double time_advance() const = 0;
    // Asks the processor for the memory that the state owns.
    virtual void prefetch_state() const = 0;
    // Asks the processor for the receivers of the output ports.
    virtual void prefetch_receivers() const = 0;

    Time tl;
    Time tn = never;
    double last_ta = inf;
    double queued = inf;   // the time of its live entry in the event queue, which may be earlier than `tn`
    std::uint32_t id = 0;  // its place in the model, depth first
    std::uint8_t pending = 0;
    bool awaits_select = false;  // imminent under Classic DEVS, where that must not keep it from receiving
    std::uint8_t watchers = 0;   // one bit for each listener that follows it
};

}  // namespace devs
