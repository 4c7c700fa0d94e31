#include "devs/observe/message_recorder.hpp"

#include "devs/text/value_text.hpp"

namespace devs {

MessageRecorder::MessageRecorder(Simulation& simulation, const std::vector<PortVariables>& ports, RowWriter& rows)
    : simulation_(simulation), rows_(rows), bit_(simulation.attach(*this)) {
    for (const PortVariables& variables : ports) {
        const Probe probe = declare(variables);
        if (variables.port.junction) {
            at_junction_.emplace(variables.port.junction, probe);
        } else if (variables.port.route) {
            tap(variables.node.simulator(), variables.port, {probe});
        } else {
            inputs_[&variables.node.simulator()].push_back(probe);
            variables.node.simulator().watchers |= bit_;
        }
    }
    if (!at_junction_.empty()) tap_senders_to_junctions();
}

MessageRecorder::Probe MessageRecorder::declare(const PortVariables& port) {
    const std::string path = port.node.path();
    std::uint32_t end = 0;
    for (const Leaf& leaf : port.leaves) {
        end = rows_.declare(
                  {path, leaf.name, leaf.kind(), true, enum_value_names(*leaf.type), false, leaf.is_statistic}) +
              1;
    }
    return {&port, end - static_cast<std::uint32_t>(port.leaves.size())};
}

void MessageRecorder::tap(Simulator& sender, const PortInfo& output, Probes probes) {
    outputs_[&sender].push_back({std::make_unique<Tap>(simulation_.model().routing(), output), std::move(probes)});
    sender.watchers |= bit_;
}

void MessageRecorder::tap_senders_to_junctions() {
    Model& model = simulation_.model();
    for (Simulator* sender : model.simulators()) {
        model.node_of(*sender).for_each_port([&](const PortInfo& port) {
            Probes probes;
            if (port.route) add_probes_along(model.routing().declared(*port.route), probes);
            if (!probes.empty()) tap(*sender, port, std::move(probes));
        });
    }
}

void MessageRecorder::add_probes_along(Route route, Probes& probes) {
    if (route.is_list()) {
        for (const Route entry : route.list()) add_probes_along(entry, probes);
    } else if (route.is_junction()) {
        const Junction& junction = route.junction();
        if (!from_junction_on_.contains(&junction)) {
            Probes further;
            if (const auto own = at_junction_.find(&junction); own != at_junction_.end())
                further.push_back(own->second);
            add_probes_along(junction.declared, further);
            from_junction_on_.emplace(&junction, std::move(further));
        }
        const Probes& further = from_junction_on_.at(&junction);
        probes.insert(probes.end(), further.begin(), further.end());
    }
}

void MessageRecorder::record(const Bag& bag, const Probe& probe) {
    for_each_message(bag, *probe.port->port.message, [&](const void* message) { record(message, probe, context.now); });
}

void MessageRecorder::record(const void* message, const Probe& probe, double time) {
    std::uint32_t column = probe.first_column;
    for (const Leaf& leaf : probe.port->leaves) {
        if (leaf.type->read) {
            rows_.write(time, column++, leaf.type->read(leaf.within(message)));
        } else {
            rows_.write_text(time, column++, leaf.type->read_text ? leaf.type->read_text(leaf.within(message)) : "");
        }
    }
    if (flushes_each_message) rows_.flush();
}

void MessageRecorder::record_injection(const PortInfo& port, const void* message, double time) {
    Probes probes;
    if (port.junction != nullptr) add_probes_along(Route(port.junction), probes);
    for (const Probe& probe : probes) record(message, probe, time);
}

void MessageRecorder::after_output(Simulator& simulator) {
    const auto found = outputs_.find(&simulator);
    if (found == outputs_.end()) return;
    for (const TappedOutput& output : found->second) {
        for (const Probe& probe : output.probes) record(output.tap->bag(), probe);
        output.tap->clear();
    }
}

void MessageRecorder::before_transition(Simulator& simulator, Transition kind, double /*e*/) {
    if (kind == Transition::internal) return;
    const auto found = inputs_.find(&simulator);
    if (found == inputs_.end()) return;
    for (const Probe& probe : found->second) record(*probe.port->port.bag, probe);
}

}  // namespace devs
