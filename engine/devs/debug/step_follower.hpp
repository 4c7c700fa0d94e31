#pragma once

#include <functional>
#include <memory>

#include "devs/debug/tracer.hpp"
#include "devs/observe/tap.hpp"

namespace devs {

// Keeps a record of the present step, and traces it as it goes on, so that a crash loses nothing of it. It follows
// the imminent atomics that concern a component with a debug level; the others run almost at full speed.
class StepFollower final : public Listener {
public:
    // Throws a Refusal for a bad rule.
    StepFollower(const StepCounter& counter, const std::vector<LevelRule>& rules, TraceSink sink = {});
    ~StepFollower() override { simulation_.detach(*this); }

    // Also follows the atomics at level 0, and keeps their states before the step, for an inspector.
    bool is_detailed = false;
    std::function<void(Phase)> after_phase;
    // A component at level 2 or 3 took part in a step.
    std::function<void()> on_pause;

    void mute(bool is_muted) { tracer_.is_muted = is_muted; }
    const StepRecord& record() const { return record_; }

    // What the simulation does not tell a listener.
    void before_initialising();
    void after_initialising();
    void before_finishing(double time);
    void before_injecting(const PortRef& port, Value message);
    void before_editing(Node atomic);
    void after_editing(Node atomic, const std::string& text);

    void step_began(std::span<Simulator* const> imminent) override;
    void after_output(Simulator& simulator) override;
    void before_transition(Simulator& simulator, Transition kind, double e) override;
    void after_transition(Simulator& simulator, Transition kind) override;
    void step_ended() override;
    void logged(Simulator& simulator, std::string_view text) override;

private:
    enum class Concern : std::uint8_t { unknown, none, some };
    struct TappedPort {
        const PortRef* port;
        std::unique_ptr<Tap> tap;
    };

    bool concerns_a_level(Simulator& sender);
    void tap(Node sender);
    void watch(Simulator& simulator);
    void send(const PortRef& origin, const VariableView& value);
    void arrive(const PortRef& port, const VariableView& value);
    void begin_next_output();
    void complete(Phase phase);
    bool asks_for_pause(const StepRecord::Part& part) const;

    Simulation& simulation_;
    Model& model_;
    const Levels levels_;
    Tracer tracer_;
    const std::uint8_t bit_;
    PortMap ports_;
    StepRecord record_;
    std::vector<Concern> concerns_;  // by id
    std::unordered_map<const Simulator*, std::vector<TappedPort>> taps_;
    std::vector<Simulator*> watched_;
    std::size_t senders_ = 0;  // the first so many of `watched_`
    std::size_t next_sender_ = 0;
    std::optional<std::pair<const PortRef*, VariableView>> injected_;
};

}  // namespace devs
