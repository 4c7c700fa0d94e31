#include "app/diagram/diagram.hpp"

#include <algorithm>
#include <cmath>

namespace studio {

int snap(double coordinate) {
    return static_cast<int>(
               std::lround(std::clamp<double>(coordinate, -coordinate_limit, coordinate_limit) / grid_step)) *
           grid_step;
}

Box Box::at(QPoint corner, int width, int height) {
    return {corner.x(), corner.y(), corner.x() + width, corner.y() + height};
}

Box Box::between(QPoint a, QPoint b) {
    return {std::min(a.x(), b.x()), std::min(a.y(), b.y()), std::max(a.x(), b.x()), std::max(a.y(), b.y())};
}

Box Box::united(const Box& other) const {
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
}

void extend(std::optional<Box>& bounds, const Box& box) { bounds = bounds ? bounds->united(box) : box; }

void Wire::set_path(Path points) {
    path = std::move(points);
    bounds = Box::at(path.front(), 0, 0);
    for (const QPoint point : path) bounds = bounds.united(Box::at(point, 0, 0));
}

void Selection::add(const Selection& other) {
    nodes.insert(other.nodes.begin(), other.nodes.end());
    wires.insert(other.wires.begin(), other.wires.end());
    notes.insert(other.notes.begin(), other.notes.end());
}

std::optional<int> Diagram::find_block(std::string_view name) const {
    const auto found =
        std::ranges::find_if(nodes, [&](const Node& node) { return node.is_block() && node.name == name; });
    return found == nodes.end() ? std::nullopt : std::optional<int>(found - nodes.begin());
}

std::optional<int> Diagram::find_node(NodeKind kind, std::string_view name) const {
    if (kind != NodeKind::input && kind != NodeKind::output) return find_block(name);
    const auto found =
        std::ranges::find_if(nodes, [&](const Node& node) { return node.kind == kind && node.name == name; });
    return found == nodes.end() ? std::nullopt : std::optional<int>(found - nodes.begin());
}

std::optional<int> Diagram::find_wire(int coupling) const {
    const auto found = std::ranges::lower_bound(wires, coupling, {}, &Wire::coupling);
    if (found == wires.end() || found->coupling != coupling) return std::nullopt;
    return static_cast<int>(found - wires.begin());
}

Box Diagram::bounds() const {
    std::optional<Box> all;
    if (has_own_ports()) all = frame;
    for (const Node& node : nodes) extend(all, node.box);
    for (const NoteBox& note : notes) extend(all, note.box);
    for (const Wire& wire : wires) {
        extend(all, wire.bounds);
        if (wire.label_box) extend(all, *wire.label_box);
    }
    return all.value_or(frame);
}

QPointF point_along(const Path& path, double share) {
    double length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) length += (path[i] - path[i - 1]).manhattanLength();
    double rest = std::clamp(share, 0.0, 1.0) * length;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const QPointF step = path[i] - path[i - 1];
        if (rest < step.manhattanLength()) return path[i - 1] + step * (rest / step.manhattanLength());
        rest -= step.manhattanLength();
    }
    return path.back();
}

}  // namespace studio
