#pragma once

#include <chrono>

#include "devs/kernel/simulation.hpp"

namespace studio {

// Interrupts a simulation at intervals while it exists. The engine then needs no clock and no polling.
class Ticker {
public:
    // The period is less than a second.
    Ticker(devs::Simulation& simulation, std::chrono::microseconds period);
    Ticker(const Ticker&) = delete;
    Ticker& operator=(const Ticker&) = delete;
    ~Ticker();
};

}  // namespace studio
