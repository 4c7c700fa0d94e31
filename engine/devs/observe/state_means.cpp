#include "devs/observe/state_means.hpp"

#include <numeric>

#include "devs/model/bits.hpp"
#include "devs/text/value_text.hpp"

namespace devs {

StateMeans::StateMeans(Simulation& simulation, const std::vector<StateVariable>& variables)
    : simulation_(simulation), first_probe_(simulation.model().simulators().size() + 1) {
    const std::uint8_t bit = simulation.attach(*this);
    for (const StateVariable& variable : variables) {
        if (variable.leaf->kind() == Kind::text || variable.leaf->is_statistic) continue;
        Simulator& simulator = variable.node.simulator();
        simulator.watchers |= bit;
        const auto add = [&](const std::string& suffix, Bits enum_value) {
            names_.push_back("mean(" + join_path(variable.node.path(), variable.leaf->name) + suffix + ")");
            probes_.push_back({variable.value(), enum_value});
            ++first_probe_[simulator.id + 1];
        };
        if (variable.leaf->kind() != Kind::enumeration) add("", 0);
        if (variable.leaf->is_continuous) probes_.back().curve = std::make_unique<CurveMean>(variable);
        const std::vector<std::string> values = enum_value_names(*variable.leaf->type);
        for (Bits value = 0; value < values.size(); ++value) add("=" + values[value], value);
    }
    // The variables come in the order of ids.
    std::partial_sum(first_probe_.begin(), first_probe_.end(), first_probe_.begin());
}

void StateMeans::Probe::update() {
    if (curve) return;
    const Bits bits = variable.type->read(variable.address);
    const Kind kind = variable.type->kind;
    const double value = kind == Kind::enumeration ? (bits == enum_value ? 1 : 0) : number_of(kind, bits);
    if (value != average.value()) average.set(value);
}

void StateMeans::begin() {
    simulation_.activate();
    for (Probe& probe : probes_) probe.update();
}

void StateMeans::after_transition(Simulator& simulator, Transition /*kind*/) {
    for (std::uint32_t index = first_probe_[simulator.id]; index < first_probe_[simulator.id + 1]; ++index)
        probes_[index].update();
}

double StateMeans::mean(std::size_t index) const {
    const Probe& probe = probes_[index];
    return probe.curve ? probe.curve->mean() : probe.average.mean();
}

}  // namespace devs
