#include "devs/observe/state_recorder.hpp"

#include <numeric>

#include "devs/text/value_text.hpp"

namespace devs {

StateRecorder::StateRecorder(Simulation& simulation, const std::vector<StateVariable>& variables, RowWriter& rows)
    : simulation_(simulation), rows_(rows), first_probe_(simulation.model().simulators().size() + 1) {
    const std::uint8_t bit = simulation.attach(*this);
    probes_.reserve(variables.size());
    Node named;
    Column column;
    for (const StateVariable& variable : variables) {
        if (variable.leaf->is_continuous) continue;
        const auto [address, type] = variable.value();
        if (std::exchange(named, variable.node) != variable.node) column.model = named.path();
        column.variable = variable.leaf->name;
        column.kind = variable.leaf->kind();
        column.is_statistic = variable.leaf->is_statistic;
        column.names = enum_value_names(*type);
        const std::uint32_t number = rows.declare(column);
        if (probes_.empty()) first_column_ = number;

        if (type->kind == Kind::text) {
            probes_.push_back({address, nullptr, texts_.size()});
            texts_.push_back({type, std::string(type->read_text(address))});
            rows.write_text(simulation.now(), number, texts_.back().last);
        } else {
            probes_.push_back({address, type->read, type->read(address)});
            rows.write(simulation.now(), number, probes_.back().last);
        }
        Simulator& simulator = variable.node.simulator();
        simulator.watchers |= bit;
        ++first_probe_[simulator.id + 1];
    }
    // The variables come in the order of ids.
    std::partial_sum(first_probe_.begin(), first_probe_.end(), first_probe_.begin());
}

void StateRecorder::after_transition(Simulator& simulator, Transition /*kind*/) {
    const double now = context.now;
    for (std::uint32_t index = first_probe_[simulator.id], end = first_probe_[simulator.id + 1]; index < end; ++index) {
        Probe& probe = probes_[index];
        if (probe.read == nullptr) [[unlikely]] {
            record_text(probe, first_column_ + index);
        } else {
            const Bits bits = probe.read(probe.address);
            rows_.write_if(bits != probe.last, now, first_column_ + index, bits);
            probe.last = bits;
        }
    }
}

void StateRecorder::record_text(const Probe& probe, std::uint32_t column) {
    Text& text = texts_[probe.last];
    const std::string_view present = text.type->read_text(probe.address);
    if (present == text.last) return;
    text.last = present;
    rows_.write_text(context.now, column, present);
}

}  // namespace devs
