#pragma once

#include <memory>
#include <optional>
#include <unordered_map>

#include "devs/debug/breakpoint.hpp"
#include "devs/debug/condition.hpp"
#include "devs/debug/step_record.hpp"
#include "devs/debug/variable.hpp"
#include "devs/observe/message_recorder.hpp"

namespace devs {

class Glimpse;

// Notes which breakpoints a step hits. It watches only the atomics that they name.
class Breakpoints final : public Listener {
public:
    // Throws a Refusal for one that is enabled and wrong.
    Breakpoints(const StepCounter& counter, const std::vector<Breakpoint>& breakpoints);
    ~Breakpoints() override { counter_.simulation.detach(*this); }

    // Whether a hit interrupts the simulation.
    bool interrupts = true;
    // Of the latest step that had any.
    std::vector<BreakpointHit> hits;
    std::uint64_t step_of_hits = 0;

    void before_injecting(const PortInfo& port, const void* message) {
        if (recorder_) recorder_->record_injection(port, message, 0);
    }
    void before_change(Simulator& simulator);
    void after_change(Simulator& simulator);

    void before_transition(Simulator& simulator, Transition /*kind*/, double /*e*/) override {
        before_change(simulator);
    }
    void after_transition(Simulator& simulator, Transition kind) override;
    void step_began(std::span<Simulator* const> imminent) override;
    void step_ended() override;

private:
    struct OnTransition {
        std::size_t index;
        std::optional<Transition> kind;
        std::vector<IdRange> atomics;  // in order
    };
    struct OnChange {
        std::size_t index;
        VariablePath variable;
        std::string before;
    };
    struct OnCondition {
        std::size_t index;
        Condition condition;
        bool held;
        std::shared_ptr<Glimpse> glimpse;  // if it names a hybrid atomic
    };

    // The atomics from an id up to the next stretch, and the breakpoints that they share.
    struct Stretch {
        std::uint32_t first_id = 0;
        std::vector<const OnTransition*> on_transitions;
        std::vector<OnChange*> on_changes;
    };

    void add(std::size_t index, std::string_view when);
    void add_transitions(std::size_t index, const std::string& glob, std::optional<Transition> kind);
    void add_messages(std::size_t index, const std::string& glob);
    void add_conditions(std::size_t index, const std::string& text);
    void make_stretches();
    std::vector<Stretch>::iterator stretch_of(std::uint32_t id);
    void watch_all();
    bool holds_now(const Condition& condition) const;
    void evaluate(OnCondition& breakpoint);
    void hit(std::size_t index, Node node);

    const StepCounter& counter_;
    Model& model_;
    std::vector<OnTransition> on_transitions_;
    std::vector<OnChange> on_changes_;
    // A transition looks only at the breakpoints of its atomic, however many there are.
    std::vector<Stretch> stretches_;

    std::vector<OnCondition> on_conditions_;
    std::unordered_multimap<const Simulator*, std::size_t> conditions_of_;
    std::vector<std::size_t> timed_conditions_;
    std::vector<std::size_t> touched_conditions_;

    // Messages are found as for observing, with one column for each port.
    std::vector<PortVariables> ports_;
    std::vector<std::size_t> index_of_port_;
    RowReader reader_;
    std::optional<RowWriter> rows_;
    std::optional<MessageRecorder> recorder_;
};

}  // namespace devs
