#include "app/diagram/describe.hpp"

namespace studio {
namespace {

QString pin_name(const Diagram& diagram, PinRef ref) {
    const Node& node = diagram.nodes[ref.node];
    return QString::fromStdString((node.is_block() ? node.name : "parent") + "." + diagram.pin(ref).port);
}

QString describe_pin(const Diagram& diagram, PinRef ref) {
    const Pin& pin = diagram.pin(ref);
    const bool output = pin.source == diagram.nodes[ref.node].is_block();
    if (pin.missing) return pin_name(diagram, ref) + ": no such port";
    return QStringLiteral("%1: %2 of type %3").arg(pin_name(diagram, ref), output ? "output" : "input", pin.type);
}

}  // namespace

QString describe(const Diagram& diagram, const Problems& problems, const Hit& hit) {
    QStringList lines;
    if (hit.kind == Hit::Kind::wire) {
        const Wire& wire = diagram.wires[hit.index];
        lines << pin_name(diagram, wire.from) + QStringLiteral(" → ") + pin_name(diagram, wire.to);
        if (!wire.label.isEmpty()) lines << wire.label;
        if (problems.wires.contains(hit.index)) lines << problems.wires.at(hit.index).messages;
    } else if (hit.on_node()) {
        const Node& node = diagram.nodes[hit.index];
        if (hit.kind == Hit::Kind::node && node.is_block()) {
            lines << node.title + ": " + node.subtitle << node.details;
        } else {
            lines << describe_pin(diagram, hit.pin());
        }
        if (problems.nodes.contains(hit.index)) lines << problems.nodes.at(hit.index).messages;
    }
    return lines.join('\n');
}

}  // namespace studio
