#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "devs/model/simulator.hpp"

namespace devs {

enum class Transition : std::uint8_t { internal, external, confluent };

// The one way to look into a running simulation. A listener hears only of the atomics that it watches, and the others
// run at full speed.
class Listener {
public:
    struct Interests {
        bool steps = false;  // `step_began` and `step_ended`, which slow every step a little
        bool log = false;
    };

    virtual ~Listener() = default;

    // Under Classic DEVS, `imminent` is the one atomic that was selected.
    virtual void step_began(std::span<Simulator* const> /*imminent*/) {}
    virtual void after_output(Simulator& /*simulator*/) {}
    // The input bags are full during this call only.
    virtual void before_transition(Simulator& /*simulator*/, Transition /*kind*/, double /*e*/) {}
    virtual void after_transition(Simulator& /*simulator*/, Transition /*kind*/) {}
    virtual void step_ended() {}
    virtual void logged(Simulator& /*simulator*/, std::string_view /*text*/) {}
};

}  // namespace devs
