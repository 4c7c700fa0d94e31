#pragma once

#include <memory>
#include <vector>

#include "devs/hybrid/time_heap.hpp"
#include "devs/kernel/simulation.hpp"
#include "devs/observe/rows.hpp"
#include "devs/observe/variables.hpp"

namespace devs {

// Writes rows for continuous states and ports: several within each solver step, and one on each side of a jump. They
// come from the dense output, and each waits for its time so that all rows stay in order.
class CurveRecorder final : public Listener {
public:
    // The simulation must be initialised. Variables that are not continuous are left out.
    CurveRecorder(Simulation& simulation, const std::vector<StateVariable>& variables, RowWriter& rows);
    ~CurveRecorder() override;

    void step_began(std::span<Simulator* const> /*imminent*/) override { write_samples(); }
    // Draws the curves up to a time at which the run pauses, before its next step.
    void pause_at(double time);

    // The latest such time. Earlier rows are left out, so raising it skips those that are known already.
    double reach = -inf;

private:
    class Course;

    void write_samples();

    Simulation& simulation_;
    RowWriter& rows_;
    std::vector<std::unique_ptr<Course>> courses_;
    TimeHeap next_samples_;
};

}  // namespace devs
