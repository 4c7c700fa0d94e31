#pragma once

#include <memory>
#include <unordered_map>
#include <vector>

#include "devs/kernel/simulation.hpp"
#include "devs/observe/rows.hpp"
#include "devs/observe/tap.hpp"
#include "devs/observe/variables.hpp"

namespace devs {

// Writes a row for each message at some ports. No message stops at a coupled model's port, so it is recorded when an
// atomic sends it that way.
class MessageRecorder final : public Listener {
public:
    // `ports` must outlive it.
    MessageRecorder(Simulation& simulation, const std::vector<PortVariables>& ports, RowWriter& rows);
    ~MessageRecorder() override { simulation_.detach(*this); }

    bool flushes_each_message = false;

    // A message that no atomic has sent.
    void record_injection(const PortInfo& port, const void* message, double time);

    void after_output(Simulator& simulator) override;
    void before_transition(Simulator& simulator, Transition kind, double e) override;

private:
    struct Probe {
        const PortVariables* port;
        std::uint32_t first_column;
    };
    using Probes = std::vector<Probe>;
    struct TappedOutput {
        std::unique_ptr<Tap> tap;
        Probes probes;
    };

    Probe declare(const PortVariables& port);
    void tap(Simulator& sender, const PortInfo& output, Probes probes);
    void tap_senders_to_junctions();
    void add_probes_along(Route route, Probes& probes);
    void record(const Bag& bag, const Probe& probe);
    void record(const void* message, const Probe& probe, double time);

    Simulation& simulation_;
    RowWriter& rows_;
    std::uint8_t bit_;
    std::unordered_map<const Simulator*, Probes> inputs_;
    std::unordered_map<const Simulator*, std::vector<TappedOutput>> outputs_;
    std::unordered_map<const Junction*, Probe> at_junction_;
    std::unordered_map<const Junction*, Probes> from_junction_on_;
};

}  // namespace devs
