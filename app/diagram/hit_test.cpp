#include "app/diagram/hit_test.hpp"

#include <QLineF>
#include <algorithm>
#include <cmath>

namespace studio {
namespace {

double distance_to(const Box& box, QPointF point) {
    return std::hypot(std::max({box.left - point.x(), point.x() - box.right, 0.0}),
                      std::max({box.top - point.y(), point.y() - box.bottom, 0.0}));
}

Hit hit_node(const Diagram& diagram, QPointF point, double reach) {
    const double pin_reach = std::clamp(reach * 1.5, 7.0, 12.0);
    const int margin = static_cast<int>(pin_reach) + 1;
    for (int index = static_cast<int>(diagram.nodes.size()) - 1; index >= 0; --index) {
        const Node& node = diagram.nodes[index];
        if (!node.box.grown(margin).rect().contains(point)) continue;
        Hit hit;
        double nearest = pin_reach;
        for (int pin = 0; pin < std::ssize(node.pins); ++pin) {
            const double distance = QLineF(diagram.position({index, pin}), point).length();
            if (distance > nearest) continue;
            nearest = distance;
            hit = {Hit::Kind::pin, index, pin};
        }
        if (hit.kind == Hit::Kind::pin) return hit;
        if (node.box.rect().contains(point)) return {Hit::Kind::node, index};
    }
    return {};
}

Hit hit_wire(const Diagram& diagram, QPointF point, double reach) {
    Hit hit;
    double nearest = reach;
    for (int index = 0; index < std::ssize(diagram.wires); ++index) {
        const Wire& wire = diagram.wires[index];
        if (wire.label_box && wire.label_box->rect().contains(point)) hit = {Hit::Kind::wire, index, -1};
        if (!wire.bounds.grown(static_cast<int>(reach) + 1).rect().contains(point)) continue;
        for (int segment = 0; segment + 1 < std::ssize(wire.path); ++segment) {
            const double distance = distance_to(Box::between(wire.path[segment], wire.path[segment + 1]), point);
            if (distance > nearest) continue;
            nearest = distance;
            hit = {Hit::Kind::wire, index, segment};
        }
    }
    return hit;
}

}  // namespace

Hit hit_test(const Diagram& diagram, QPointF point, double reach) {
    if (const Hit hit = hit_node(diagram, point, reach); hit.on_node()) return hit;
    if (const Hit hit = hit_wire(diagram, point, reach); hit.kind == Hit::Kind::wire) return hit;
    for (int index = static_cast<int>(diagram.notes.size()) - 1; index >= 0; --index) {
        if (diagram.notes[index].box.rect().contains(point)) return {Hit::Kind::note, index};
    }
    return {};
}

Selection items_in(const Diagram& diagram, const QRectF& area) {
    const Box box = Box::between(area.topLeft().toPoint(), area.bottomRight().toPoint());
    Selection found;
    for (int index = 0; index < std::ssize(diagram.nodes); ++index) {
        if (box.overlaps(diagram.nodes[index].box)) found.nodes.insert(found.nodes.end(), index);
    }
    for (int index = 0; index < std::ssize(diagram.notes); ++index) {
        if (box.overlaps(diagram.notes[index].box)) found.notes.insert(found.notes.end(), index);
    }
    for (int index = 0; index < std::ssize(diagram.wires); ++index) {
        const Wire& wire = diagram.wires[index];
        if (box.united(wire.bounds) == box ||
            (found.nodes.contains(wire.from.node) && found.nodes.contains(wire.to.node))) {
            found.wires.insert(found.wires.end(), index);
        }
    }
    return found;
}

}  // namespace studio
