#include "app/diagram/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/diagram/layers.hpp"

namespace studio {
namespace {

constexpr int group_gap = 60;
constexpr int clearance = 20;
constexpr int frame_margin = 40;
constexpr int port_margin = 50;  // between a port's pin and the nearest block
constexpr int most_groups_beside = 50;
constexpr Box empty_content{60, 40, 540, 260};

// Nodes without a place that hang together by wires.
struct Group {
    std::vector<int> nodes;
    std::vector<int> wires;
    Box box;
};

std::vector<Group> find_groups(const Diagram& diagram, const std::vector<bool>& loose) {
    std::vector<int> leader(diagram.nodes.size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto find = [&](int node) {
        while (leader[node] != node) node = leader[node] = leader[leader[node]];
        return node;
    };
    const auto join = [&](int a, int b) { leader[std::max(find(a), find(b))] = std::min(find(a), find(b)); };
    const auto inside = [&](const Wire& wire) { return loose[wire.from.node] && loose[wire.to.node]; };
    for (const Wire& wire : diagram.wires) {
        if (inside(wire)) join(wire.from.node, wire.to.node);
    }
    // Ports share the frame's sides, so with ports all is one group.
    if (diagram.has_own_ports() && loose.back()) std::ranges::fill(leader, 0);

    std::map<int, Group> groups;
    for (int node = 0; node < std::ssize(diagram.nodes); ++node) {
        if (loose[node]) groups[find(node)].nodes.push_back(node);
    }
    for (int wire = 0; wire < std::ssize(diagram.wires); ++wire) {
        if (inside(diagram.wires[wire])) groups[find(diagram.wires[wire].from.node)].wires.push_back(wire);
    }
    std::vector<Group> list;
    list.reserve(groups.size());
    for (auto& [first, group] : groups) list.push_back(std::move(group));
    return list;
}

// After the placed block that feeds the group, or else before the one that it feeds.
std::optional<QPoint> beside_neighbour(const Diagram& diagram, const Group& group, const std::vector<bool>& loose) {
    std::optional<QPoint> corner;
    const auto fixed = [&](PinRef pin) { return !loose[pin.node] && diagram.nodes[pin.node].is_block(); };
    for (const Wire& wire : diagram.wires) {
        const QPoint from = diagram.position(wire.from);
        const QPoint to = diagram.position(wire.to);
        if (fixed(wire.from) && std::ranges::binary_search(group.nodes, wire.to.node)) {
            return QPoint(diagram.nodes[wire.from.node].box.right + group_gap, from.y() - to.y());
        }
        if (!corner && fixed(wire.to) && std::ranges::binary_search(group.nodes, wire.from.node)) {
            corner = QPoint(diagram.nodes[wire.to.node].box.left - group_gap - group.box.width(), to.y() - from.y());
        }
    }
    return corner;
}

void place_groups(Diagram& diagram, const std::vector<bool>& loose) {
    std::vector<Box> taken;
    std::optional<Box> placed;
    for (const Node& node : diagram.nodes) {
        if (!node.placed || !node.is_block()) continue;
        taken.push_back(node.box);
        extend(placed, node.box);
    }
    for (const NoteBox& note : diagram.notes) taken.push_back(note.box);

    std::vector<Group> groups = find_groups(diagram, loose);
    const auto put = [&](const Group& group, QPoint corner) {
        for (const int node : group.nodes) diagram.nodes[node].box = diagram.nodes[node].box.moved(corner);
    };
    std::vector<const Group*> rest;
    double area = 0;
    for (Group& group : groups) {
        group.box = arrange_in_layers(diagram, group.nodes, group.wires);
        const auto corner =
            groups.size() <= most_groups_beside ? beside_neighbour(diagram, group, loose) : std::nullopt;
        if (corner) {
            taken.push_back(slide_down(taken, group.box.moved(*corner)));
            put(group, taken.back().corner());
        } else {
            rest.push_back(&group);
            area += static_cast<double>(group.box.width() + group_gap) * (group.box.height() + group_gap);
        }
    }

    // The rest fill rows of about a screen's shape, below what was placed.
    const double row_width = std::max(600.0, std::sqrt(area * 2));
    std::vector<QPoint> corners;
    Box rows;
    for (QPoint next; const Group* group : rest) {
        if (next.x() > 0 && next.x() + group->box.width() > row_width) next = {0, rows.bottom + group_gap};
        corners.push_back(next);
        rows = rows.united(group->box.moved(next));
        next.rx() += group->box.width() + group_gap;
    }
    const QPoint start = placed ? QPoint(placed->left, placed->bottom + group_gap) : QPoint(frame_margin, frame_margin);
    const QPoint origin = slide_down(taken, rows.moved(start)).corner();
    for (std::size_t i = 0; i < rest.size(); ++i) put(*rest[i], origin + corners[i]);
}

std::optional<Box> around_blocks(const Diagram& diagram) {
    std::optional<Box> content;
    for (const Node& node : diagram.nodes) {
        if (node.is_block()) extend(content, node.box);
    }
    return content;
}

// A port without a place goes level with the first pin that it is wired to, or below what stands in the way.
void place_ports(Diagram& diagram, NodeKind kind) {
    const Box content = around_blocks(diagram).value_or(empty_content);
    std::map<int, QPoint> partners;
    for (const Wire& wire : diagram.wires) {
        const auto [own, other] =
            kind == NodeKind::input ? std::pair(wire.from, wire.to) : std::pair(wire.to, wire.from);
        if (diagram.nodes[own.node].kind == kind) partners.emplace(own.node, diagram.position(other));
    }
    std::set<int> heights;
    std::vector<Box> blocks;
    for (const Node& node : diagram.nodes) {
        if (node.is_block()) blocks.push_back(node.box);
        if (node.kind == kind && node.placed) heights.insert(node.box.top);
    }
    for (int index = 0; index < std::ssize(diagram.nodes); ++index) {
        Node& node = diagram.nodes[index];
        if (node.kind != kind || node.placed) continue;
        const QPoint pin = node.pins.front().offset;
        const int pitch = node.box.height() + clearance;
        int top = heights.empty() ? content.top + pitch : *heights.rbegin() + pitch;
        const int x = kind == NodeKind::input ? content.left - port_margin : content.right + port_margin;
        if (const auto partner = partners.find(index); partner != partners.end()) {
            top = slide_down(
                      blocks,
                      Box::between(QPoint(x, partner->second.y() - pin.y()), partner->second + QPoint(0, pin.y())), 0)
                      .top;
        }
        for (auto near = heights.upper_bound(top - node.box.height()); near != heights.end(); ++near) {
            if (*near >= top + node.box.height()) break;
            top = *near + pitch;
        }
        heights.insert(top);
        node.box = Box::at({x - pin.x(), top}, node.box.width(), node.box.height());
    }
}

}  // namespace

void place_nodes(Diagram& diagram) {
    const bool from_scratch = std::ranges::none_of(diagram.nodes, &Node::placed) && around_blocks(diagram);
    std::vector<bool> loose;
    loose.reserve(diagram.nodes.size());
    for (const Node& node : diagram.nodes) loose.push_back(!node.placed && (from_scratch || node.is_block()));
    if (std::ranges::count(loose, true) > 0) place_groups(diagram, loose);
    if (!from_scratch) {
        place_ports(diagram, NodeKind::input);
        place_ports(diagram, NodeKind::output);
    }
    fit_frame(diagram);
}

void fit_frame(Diagram& diagram) {
    const Box content = around_blocks(diagram).value_or(empty_content);
    // A port's pin stands one grid step inside the frame.
    Box frame = content.grown(frame_margin);
    frame.left = content.left - port_margin - grid_step;
    frame.right = content.right + port_margin + grid_step;
    for (const Node& node : diagram.nodes) {
        if (node.is_block()) continue;
        frame.top = std::min(frame.top, node.box.top - clearance);
        frame.bottom = std::max(frame.bottom, node.box.bottom + clearance);
        if (node.kind == NodeKind::input) frame.left = std::min(frame.left, node.box.right - grid_step);
        if (node.kind == NodeKind::output) frame.right = std::max(frame.right, node.box.left + grid_step);
    }
    for (const Wire& wire : diagram.wires) {
        if (wire.path.empty()) continue;
        frame.top = std::min(frame.top, wire.bounds.top - clearance);
        frame.bottom = std::max(frame.bottom, wire.bounds.bottom + clearance);
    }
    for (Node& node : diagram.nodes) {
        if (node.kind == NodeKind::input) node.box = node.box.moved({frame.left + grid_step - node.box.right, 0});
        if (node.kind == NodeKind::output) node.box = node.box.moved({frame.right - grid_step - node.box.left, 0});
    }
    diagram.frame = frame;
}

Box slide_down(const std::vector<Box>& taken, Box box, int room) {
    for (bool moved = true; moved;) {
        moved = false;
        for (const Box& other : taken) {
            if (!other.grown(room).overlaps(box)) continue;
            box = box.moved({0, other.bottom + room + clearance - box.top});
            moved = true;
        }
    }
    return box;
}

Box free_spot(const std::vector<Box>& taken, Box box) {
    const auto transposed = [](const Box& plain) { return Box{plain.top, plain.left, plain.bottom, plain.right}; };
    std::vector<Box> sideways;
    sideways.reserve(taken.size());
    // Side by side, blocks need more room: their wires run between them.
    for (Box other : taken)
        sideways.push_back(transposed({other.left, other.top, other.right + clearance, other.bottom}));
    const Box below = slide_down(taken, box);
    const Box beside = transposed(slide_down(sideways, transposed(box)));
    return below.top - box.top <= beside.left - box.left ? below : beside;
}

Box free_spot(const Diagram& diagram, Box box) {
    std::vector<Box> taken;
    taken.reserve(diagram.nodes.size() + diagram.notes.size());
    for (const Node& node : diagram.nodes) taken.push_back(node.box);
    for (const NoteBox& note : diagram.notes) taken.push_back(note.box);
    return free_spot(taken, box);
}

}  // namespace studio
