#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "devs/kernel/simulation.hpp"

namespace devs {

// A hash over every transition's step, time, component and kind, and over the states. It is a sum, so the order within
// a step does not count. A component counts as the path of its random stream, so renaming and grouping keep it.
class Fingerprint final : public Listener {
public:
    explicit Fingerprint(Simulation& simulation);
    ~Fingerprint() override { simulation_.detach(*this); }

    void after_transition(Simulator& simulator, Transition kind) override;

    // Sixteen hexadecimal digits, for the transitions so far and the present states.
    std::string text() const;

private:
    Simulation& simulation_;
    std::vector<std::uint64_t> components_;  // by id
    std::uint64_t transitions_ = 0;
};

}  // namespace devs
