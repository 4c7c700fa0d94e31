#pragma once

#include <string>
#include <vector>

#include "devs/kernel/simulation.hpp"
#include "devs/observe/rows.hpp"
#include "devs/observe/variables.hpp"

namespace devs {

// Writes a row for each discrete state variable now, and whenever a transition changes it.
class StateRecorder final : public Listener {
public:
    // The simulation must be initialised.
    StateRecorder(Simulation& simulation, const std::vector<StateVariable>& variables, RowWriter& rows);
    ~StateRecorder() override { simulation_.detach(*this); }

    void after_transition(Simulator& simulator, Transition kind) override;

private:
    struct Probe {
        const void* address;
        Bits (*read)(const void*);  // null for a text
        Bits last;                  // for a text, its index in `texts_`
    };
    struct Text {
        const Type* type;
        std::string last;
    };

    void record_text(const Probe& probe, std::uint32_t column);

    Simulation& simulation_;
    RowWriter& rows_;
    std::uint32_t first_column_ = 0;
    std::vector<Probe> probes_;
    std::vector<std::uint32_t> first_probe_;  // by simulator id
    std::vector<Text> texts_;
};

}  // namespace devs
