// Listeners that gather the last entries of a table while a stretch of a run is replayed.
#pragma once

#include <deque>

#include "devs/debug/step_follower.hpp"
#include "devs/observe/variables.hpp"

namespace devs {

class StateCollector final : public Listener {
public:
    // Throws a Refusal. At step 0 it takes the initial state too.
    StateCollector(const StepCounter& counter, const std::string& atomic, std::size_t count);
    ~StateCollector() override { counter_.simulation.detach(*this); }

    void after_transition(Simulator& /*simulator*/, Transition kind) override { add(function_called(node_, kind)); }
    void after_edit(Node atomic);
    ObservedTable table() const;

private:
    void add(Function transition);

    const StepCounter& counter_;
    const Node node_;
    const std::size_t count_;
    const std::vector<Leaf> leaves_;
    std::deque<ObservedTable::Entry> entries_;
    bool has_earlier_ = false;
};

class MessageCollector {
public:
    // Throws a Refusal.
    MessageCollector(const StepCounter& counter, const std::vector<std::string>& components, std::size_t count);

    MessageLog log() const { return {{entries_.begin(), entries_.end()}, has_earlier_}; }

private:
    void collect();
    // The innermost of the chosen components around an atomic.
    std::optional<std::size_t> chosen_around(Node atomic) const;

    const StepCounter& counter_;
    const std::size_t count_;
    std::vector<Node> chosen_;
    std::optional<StepFollower> follower_;
    std::deque<MessageLog::Entry> entries_;
    bool has_earlier_ = false;
};

}  // namespace devs
