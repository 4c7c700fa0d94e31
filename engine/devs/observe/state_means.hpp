#pragma once

#include <memory>
#include <string>
#include <vector>

#include "devs/kernel/simulation.hpp"
#include "devs/model/time_average.hpp"
#include "devs/observe/curve_mean.hpp"
#include "devs/observe/variables.hpp"

namespace devs {

// The time-weighted means of state variables after the warm-up. A boolean counts as 0 or 1, an enum has the share of
// time for each of its values, and a text has none.
class StateMeans final : public Listener {
public:
    StateMeans(Simulation& simulation, const std::vector<StateVariable>& variables);
    ~StateMeans() override { simulation_.detach(*this); }

    // `mean(queue.waiting.size)`, `mean(server.phase=busy)`.
    const std::vector<std::string>& names() const { return names_; }
    // Call it once the simulation is initialised.
    void begin();
    // Once the simulation has finished.
    double mean(std::size_t index) const;

    void after_transition(Simulator& simulator, Transition kind) override;

private:
    struct Probe {
        Value variable;
        Bits enum_value = 0;
        TimeAverage average;
        std::unique_ptr<CurveMean> curve;  // takes its place for a continuous variable

        void update();
    };

    Simulation& simulation_;
    std::vector<std::string> names_;
    std::vector<Probe> probes_;
    std::vector<std::uint32_t> first_probe_;  // by simulator id
};

}  // namespace devs
