#pragma once

#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

#include "devs/debug/components.hpp"
#include "devs/debug/port_map.hpp"
#include "devs/debug/views.hpp"
#include "devs/kernel/simulation.hpp"

namespace devs {

// Numbers the steps of a timeline, in which an edit of a state is a step too.
struct StepCounter {
    Simulation& simulation;
    std::uint64_t edits = 0;

    std::uint64_t step() const { return simulation.steps() + edits; }
};

// What happened in one step, arranged by the hierarchy.
class StepRecord {
public:
    struct PortMessage {
        const PortRef* port;
        const VariableView* value;
    };
    // A component that took part, or that has one in it which did.
    struct Part {
        Node node;
        Function transition = Function::none;
        std::vector<PortMessage> inputs;
        std::vector<PortMessage> outputs;
        std::optional<VariableView> state_before;
        std::vector<std::size_t> hashes_before;  // of its fields, whose views may leave elements out
        std::vector<Part*> children;

        void keep_state();
    };
    struct Hop {
        const PortRef* origin;
        const PortRef* from;
        const PortRef* to;
        const VariableView* value;
    };

    void clear();
    // Adds it, and those around it, if need be.
    Part& part(Node node);
    // Null if it took no part.
    const Part* find(Node node) const;
    // Puts each part's children into the model's order.
    void sort();
    bool has_imminent_in(IdRange ids) const;

    Phase phase = Phase::transitions;
    std::vector<std::uint32_t> imminent_ids;  // all of them, in order, also those that are no part
    std::deque<VariableView> values;
    std::vector<Hop> hops;
    std::size_t states_kept = 0;

private:
    std::unordered_map<const void*, Part> parts_;
};

// Of the transition that an atomic is making.
Function function_called(Node atomic, Transition kind);

// The fields of an atomic's state as the children of one view. With a record, the step's changes are marked.
VariableView state_view(Node atomic, const StepRecord::Part* part = nullptr);

}  // namespace devs
