#include "app/modeler/canvas/edits/arranging.hpp"

#include <algorithm>

#include "app/diagram/build_diagram.hpp"
#include "app/diagram/layout.hpp"
#include "app/diagram/paths.hpp"

namespace studio {
namespace {

// Up to this many wires, all are routed again at each step of a drag, so that letting go changes nothing.
constexpr std::size_t most_wires_routed_live = 60;

// How far each node goes.
std::vector<QPoint> node_shifts(const Diagram& diagram, const Selection& selection, QPoint by) {
    std::vector<QPoint> shifts(diagram.nodes.size());
    std::set<NodeKind> kinds;
    for (const int node : selection.nodes) {
        shifts[node] = by;
        kinds.insert(diagram.nodes[node].kind);
    }
    for (std::size_t i = 0; i < shifts.size(); ++i) {
        if (!diagram.nodes[i].is_block() && kinds.contains(diagram.nodes[i].kind)) shifts[i].setX(by.x());
    }
    return shifts;
}

void shift_nodes(CoupledClass& coupled, const Diagram& diagram, const std::vector<QPoint>& shifts) {
    for (std::size_t i = 0; i < shifts.size(); ++i) {
        const Node& node = diagram.nodes[i];
        if (!shifts[i].isNull()) saved_position(coupled, node) = to_point(anchor(node) + shifts[i]);
    }
    for (const Wire& wire : diagram.wires) {
        const QPoint by = shifts[wire.from.node];
        if (by.isNull() || by != shifts[wire.to.node]) continue;
        for (Point& corner : coupled.couplings[wire.coupling].route) corner = to_point(to_qpoint(corner) + by);
    }
}

void shift_wire(Wire& wire, QPoint by) {
    for (Path* points : {&wire.corners, &wire.path, &wire.junctions}) {
        for (QPoint& point : *points) point += by;
    }
    wire.bounds = wire.bounds.moved(by);
    if (wire.label_box) wire.label_box = wire.label_box->moved(by);
}

// Equal gaps between the outermost two.
void spread(const Diagram& diagram, std::vector<int> blocks, bool across, std::vector<QPoint>& shifts) {
    const auto low = [&](int node) { return across ? diagram.nodes[node].box.left : diagram.nodes[node].box.top; };
    const auto size = [&](int node) {
        return across ? diagram.nodes[node].box.width() : diagram.nodes[node].box.height();
    };
    std::ranges::stable_sort(blocks, {}, low);
    double room = low(blocks.back()) + size(blocks.back()) - low(blocks.front());
    for (const int node : blocks) room -= size(node);
    const double gap = std::max(room / static_cast<double>(blocks.size() - 1), 2.0 * grid_step);
    for (double next = low(blocks.front()); const int node : blocks) {
        (across ? shifts[node].rx() : shifts[node].ry()) = snap(next) - low(node);
        next += size(node) + gap;
    }
}

QPoint shift_to_align(const Box& box, const Box& all, Alignment alignment) {
    switch (alignment) {
    case Alignment::left: return {all.left - box.left, 0};
    case Alignment::centre: return {snap((all.left + all.right - box.width()) / 2.0) - box.left, 0};
    case Alignment::right: return {all.right - box.right, 0};
    case Alignment::top: return {0, all.top - box.top};
    case Alignment::middle: return {0, snap((all.top + all.bottom - box.height()) / 2.0) - box.top};
    default: return {0, all.bottom - box.bottom};
    }
}

std::pair<int, std::string_view> identity(const Node& node) {
    return {node.is_block() ? -1 : static_cast<int>(node.kind), node.name};
}

}  // namespace

DiagramPart part_of(const Diagram& diagram, const Selection& selection) {
    DiagramPart part{.notes = selection.notes};
    for (const int node : selection.nodes) {
        if (diagram.nodes[node].is_block()) part.components.insert(diagram.nodes[node].name);
    }
    return part;
}

Selection selection_of(const Diagram& diagram, const DiagramPart& part) {
    Selection selection{.notes = part.notes};
    for (int index = 0; index < std::ssize(diagram.nodes); ++index) {
        const Node& node = diagram.nodes[index];
        if (node.is_block() && part.components.contains(node.name)) selection.nodes.insert(index);
    }
    for (int index = 0; index < std::ssize(diagram.wires); ++index) {
        const Wire& wire = diagram.wires[index];
        if (selection.nodes.contains(wire.from.node) && selection.nodes.contains(wire.to.node))
            selection.wires.insert(index);
    }
    return selection;
}

// While a list keeps its length, an entry may have been renamed or rewired in place; otherwise names decide.
Selection carried_over(const Selection& selection, const Diagram& before, const Diagram& after) {
    Selection carried;
    if (selection.empty()) return carried;
    std::map<std::pair<int, std::string_view>, int> nodes;
    for (int index = 0; index < std::ssize(after.nodes); ++index) nodes.emplace(identity(after.nodes[index]), index);
    for (const int index : selection.nodes) {
        if (const auto found = nodes.find(identity(before.nodes[index])); found != nodes.end()) {
            carried.nodes.insert(found->second);
        } else if (before.nodes.size() == after.nodes.size()) {
            carried.nodes.insert(index);
        }
    }
    if (before.wires.size() == after.wires.size()) carried.wires = selection.wires;
    if (before.notes.size() == after.notes.size()) carried.notes = selection.notes;
    return carried;
}

std::vector<int> wires_touching(const Diagram& diagram, const Selection& selection) {
    std::vector<int> wires;
    for (int index = 0; index < std::ssize(diagram.wires); ++index) {
        const Wire& wire = diagram.wires[index];
        if (selection.wires.contains(index) || selection.nodes.contains(wire.from.node) ||
            selection.nodes.contains(wire.to.node)) {
            wires.push_back(index);
        }
    }
    return wires;
}

std::optional<Box> bounds_of(const Diagram& diagram, const Selection& selection) {
    std::optional<Box> bounds;
    for (const int node : selection.nodes) extend(bounds, diagram.nodes[node].box);
    for (const int note : selection.notes) extend(bounds, diagram.notes[note].box);
    return bounds;
}

void move_items(CoupledClass& coupled, const Diagram& diagram, const Selection& selection, QPoint by) {
    shift_nodes(coupled, diagram, node_shifts(diagram, selection, by));
    for (const int note : selection.notes)
        coupled.notes[note].position = to_point(diagram.notes[note].box.corner() + by);
}

void shift_items(Diagram& diagram, const Selection& selection, QPoint by) {
    const std::vector<QPoint> shifts = node_shifts(diagram, selection, by);
    for (std::size_t i = 0; i < shifts.size(); ++i) diagram.nodes[i].box = diagram.nodes[i].box.moved(shifts[i]);
    for (const int note : selection.notes) diagram.notes[note].box = diagram.notes[note].box.moved(by);
    for (Wire& wire : diagram.wires) {
        const QPoint shift = shifts[wire.from.node];
        if (!shift.isNull() && shift == shifts[wire.to.node]) shift_wire(wire, shift);
    }
}

void follow_nodes(Diagram& diagram) {
    fit_frame(diagram);
    for (Wire& wire : diagram.wires) {
        if (wire.path.front() != diagram.position(wire.from) || wire.path.back() != diagram.position(wire.to))
            sketch(diagram, wire);
        if (diagram.wires.size() <= most_wires_routed_live) wire.routed = false;
    }
}

void align_blocks(CoupledClass& coupled, const Diagram& diagram, const Selection& selection, Alignment alignment) {
    std::vector<int> blocks;
    std::ranges::copy_if(selection.nodes, std::back_inserter(blocks),
                         [&](int node) { return diagram.nodes[node].is_block(); });
    if (blocks.size() < 2) return;
    std::vector<QPoint> shifts(diagram.nodes.size());
    if (alignment == Alignment::spread_across || alignment == Alignment::spread_down) {
        spread(diagram, blocks, alignment == Alignment::spread_across, shifts);
    } else {
        Box all = diagram.nodes[blocks.front()].box;
        for (const int node : blocks) all = all.united(diagram.nodes[node].box);
        for (const int node : blocks) shifts[node] = shift_to_align(diagram.nodes[node].box, all, alignment);
    }
    shift_nodes(coupled, diagram, shifts);
}

void flip_blocks(CoupledClass& coupled, const Diagram& diagram, const Selection& selection) {
    Selection blocks;
    for (const int index : selection.nodes) {
        const Node& node = diagram.nodes[index];
        if (!node.is_block()) continue;
        coupled.components[node.item].flipped = !node.flipped;
        blocks.nodes.insert(index);
    }
    clear_routes(coupled, diagram, blocks);
}

void clear_routes(CoupledClass& coupled, const Diagram& diagram, const Selection& selection) {
    for (const int wire : wires_touching(diagram, selection))
        coupled.couplings[diagram.wires[wire].coupling].route.clear();
}

void lay_out_afresh(const Workspace& workspace, CoupledClass& coupled) {
    for (Component& component : coupled.components) {
        component.position.reset();
        component.flipped = false;
    }
    for (Port& port : coupled.inputs) port.position.reset();
    for (Port& port : coupled.outputs) port.position.reset();
    for (Coupling& coupling : coupled.couplings) coupling.route.clear();
    keep_positions(coupled, build_diagram(workspace, coupled));
}

void settle_part(const Workspace& workspace, CoupledClass& coupled, const DiagramPart& part, QPoint corner,
                 std::optional<int> push_from) {
    const Diagram diagram = build_diagram(workspace, coupled);
    const Selection added = selection_of(diagram, part);
    const std::optional<Box> box = bounds_of(diagram, added);
    if (!box) return;
    keep_positions(coupled, diagram);

    Selection pushed;
    int nearest = std::numeric_limits<int>::max();
    for (int index = 0; push_from && index < std::ssize(diagram.nodes); ++index) {
        const Node& node = diagram.nodes[index];
        if (added.nodes.contains(index) || !node.is_block() || node.box.left < *push_from) continue;
        pushed.nodes.insert(index);
        nearest = std::min(nearest, node.box.left);
    }
    const QPoint push(pushed.empty() ? 0 : std::max(corner.x() + box->width() + 6 * grid_step - nearest, 0), 0);
    move_items(coupled, diagram, pushed, push);

    std::vector<Box> taken;
    for (int index = 0; index < std::ssize(diagram.nodes); ++index) {
        const Node& node = diagram.nodes[index];
        if (node.is_block() && !added.nodes.contains(index))
            taken.push_back(node.box.moved(pushed.nodes.contains(index) ? push : QPoint()));
    }
    for (int index = 0; index < std::ssize(diagram.notes); ++index) {
        if (!added.notes.contains(index)) taken.push_back(diagram.notes[index].box);
    }
    const Box spot = free_spot(taken, Box::at(corner, box->width(), box->height()));
    move_items(coupled, diagram, added, spot.corner() - box->corner());
}

}  // namespace studio
