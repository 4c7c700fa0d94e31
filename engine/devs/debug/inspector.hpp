#pragma once

#include "devs/debug/step_record.hpp"

namespace devs {

// Answers questions about a simulation at rest. A path that leads nowhere throws a Refusal.
class Inspector {
public:
    // `record` is of the step on show. `time` may lie between its time and the next event's.
    Inspector(Simulation& simulation, const StepRecord& record, double time)
        : simulation_(simulation), root_(simulation.model().root()), record_(record), time_(time) {}

    TreePage children(const std::string& path, std::size_t first, std::size_t count) const;
    ComponentView component(const std::string& path) const;
    VariableView variable(const std::string& path, std::size_t first, std::size_t count) const;
    EventList events(std::size_t count) const;
    DiagramState diagram(const std::string& path) const;

private:
    VariableView port_view(const PortRef& port, const StepRecord::Part* part) const;
    std::vector<HopView> hops_in(Node coupled) const;

    Simulation& simulation_;
    const Node root_;
    const StepRecord& record_;
    const double time_;
};

}  // namespace devs
