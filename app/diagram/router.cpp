#include "app/diagram/router.hpp"

#include <algorithm>

#include "app/diagram/layout.hpp"
#include "app/diagram/metrics.hpp"

namespace studio {
namespace {

constexpr long effort_per_slice = 40'000;
constexpr long effort_per_wire = 60;  // for what is not searching
constexpr long effort_before_rushing = 2'000'000;
constexpr std::size_t most_careful_wires = 300;
constexpr std::size_t most_new_boxes = 50;
constexpr int most_label_spots = 40;  // to each side of a segment's middle

// The places along a path where a label could stand, the middles of the longest level segments first.
std::vector<Box> label_spots(const Path& path, int width) {
    constexpr int height = metrics::label_height;
    std::vector<Box> segments;
    for (std::size_t i = path.size() - 1; i > 0; --i) segments.push_back(Box::between(path[i - 1], path[i]));
    std::ranges::stable_sort(segments, std::greater<>(), &Box::width);
    std::vector<Box> spots;
    for (const Box& segment : segments) {
        const QPoint middle((segment.left + segment.right) / 2, (segment.top + segment.bottom) / 2);
        const int reach = std::min((segment.width() + segment.height()) / 2 / grid_step, most_label_spots);
        for (int i = 0; i <= 2 * reach; ++i) {
            const int shift = (i % 2 == 0 ? i : -i - 1) / 2 * grid_step;
            if (segment.height() == 0) {
                for (const int dy : {-height - 2, 2})
                    spots.push_back(Box::at(middle + QPoint(shift - width / 2, dy), width, height));
            } else {
                for (const int dx : {4, -width - 4})
                    spots.push_back(Box::at(middle + QPoint(dx, shift - height / 2), width, height));
            }
        }
    }
    return spots;
}

// The grid points within a box, in pixels.
Box inner_grid_points(const Box& box) {
    return {snap(box.left + 4.5), snap(box.top + 4.5), snap(box.right - 4.5), snap(box.bottom - 4.5)};
}

// Around the nodes that stand where none stood before.
std::vector<Box> new_boxes(const Diagram& diagram, const Diagram& earlier) {
    std::vector<Box> known;
    known.reserve(earlier.nodes.size());
    for (const Node& node : earlier.nodes) known.push_back(node.box);
    std::ranges::sort(known);
    std::vector<Box> boxes;
    for (const Node& node : diagram.nodes) {
        if (!std::ranges::binary_search(known, node.box)) boxes.push_back(node.box.grown(2 * grid_step));
    }
    return boxes;
}

}  // namespace

Router::Router(Diagram& diagram) : diagram_(diagram) {
    first_pin_.reserve(diagram.nodes.size());
    for (int number = 1; const Node& node : diagram.nodes) {
        first_pin_.push_back(number);
        grid_.add_block(node.box);
        for (const Pin& pin : node.pins) {
            const QPoint at = node.box.corner() + pin.offset;
            const QPoint step(pin.facing * grid_step, 0);
            if (pin.connected) grid_.add_approach(Box::between(at + step, at + 2 * step), number);
            ++number;
        }
        trunks_.resize(number);
    }
    for (const NoteBox& note : diagram.notes) grid_.add_text(note.box);
    for (int index = 0; index < std::ssize(diagram.wires); ++index) {
        const Wire& wire = diagram.wires[index];
        if (!wire.routed) {
            queue_.push_back(index);
            continue;
        }
        occupy(wire);
        if (wire.label_box) grid_.add_text(inner_grid_points(*wire.label_box));
    }
    // The user's routes first; then forward wires before feedback, and those with the least choice before the others.
    const auto rank = [&](int index) {
        const Wire& wire = diagram.wires[index];
        const QPoint span = diagram.position(wire.to) - diagram.position(wire.from);
        const bool backward = span.x() * diagram.pin(wire.from).facing <= 0;
        return std::tuple(wire.corners.empty(), backward, span.y() != 0, span.manhattanLength(), index);
    };
    std::ranges::sort(queue_, {}, rank);
}

GridTrack Router::track_of(const Wire& wire) const {
    return {first_pin_[wire.from.node] + wire.from.pin, first_pin_[wire.to.node] + wire.to.pin};
}

bool Router::advance() {
    // The queue is gone through twice: for the paths, then for the labels.
    for (long limit = search_.effort() + effort_per_slice; next_ < 2 * queue_.size(); ++next_) {
        if (search_.effort() >= limit) return false;
        Wire& wire = diagram_.wires[queue_[next_ % queue_.size()]];
        if (next_ < queue_.size()) {
            route(wire);
            limit -= effort_per_wire + (wire.corners.empty() ? 0 : std::ssize(diagram_.nodes) / 10);
        } else if (!wire.label.isEmpty()) {
            place_label(wire);
            limit -= effort_per_wire;
        }
    }
    find_junctions(diagram_, queue_);
    fit_frame(diagram_);
    return true;
}

void Router::route(Wire& wire) {
    const Terminal from = terminal(diagram_, wire.from);
    const Terminal to = terminal(diagram_, wire.to);
    sketch(diagram_, wire);
    if (wire.corners.empty() || !is_clear(diagram_, wire, wire.path)) {
        const auto pace = search_.effort() > effort_before_rushing     ? PathSearch::rushed
                          : diagram_.wires.size() > most_careful_wires ? PathSearch::hasty
                                                                       : PathSearch::careful;
        const GridTrack track = track_of(wire);
        const std::optional<int> trunk = trunks_[track.source] ? trunks_[track.source] : trunks_[track.target];
        if (auto path = search_.find(from, to, track, trunk, pace)) wire.set_path(std::move(*path));
    }
    wire.routed = true;
    occupy(wire);
}

void Router::occupy(const Wire& wire) {
    const GridTrack track = track_of(wire);
    grid_.add_wire(wire.path, track);
    // A straight wire is best branched in its middle.
    const Path& path = wire.path;
    const int middle = snap((path.front().x() + path.back().x()) / 2.0);
    if (!trunks_[track.source]) trunks_[track.source] = path.size() > 2 ? path[1].x() : middle;
    if (!trunks_[track.target]) trunks_[track.target] = path.size() > 2 ? path[path.size() - 2].x() : middle;
}

// How much a label would hide; nothing if it may not stand there at all.
std::optional<int> Router::label_cost(const Box& box, GridTrack wire) {
    const Box points = inner_grid_points(box);
    int cost = 0;
    for (int y = points.top; y <= points.bottom; y += grid_step) {
        for (int x = points.left; x <= points.right; x += grid_step) {
            const RoutingGrid::Cell& cell = grid_.cell(x / grid_step, y / grid_step);
            if (cell.blocked || cell.text) return std::nullopt;
            if (cell.near_block) cost += 2;
            if (cell.tracks[0].used() || cell.tracks[1].used()) cost += 20;
        }
    }
    // Beside track that several wires share, it would be unclear whose label it is.
    const int middle = snap((box.left + box.right) / 2.0) / grid_step;
    for (const int y : {points.top - grid_step, points.bottom + grid_step}) {
        const GridTrack beside = grid_.cell(middle, y / grid_step).tracks[0];
        if (beside.used() && (beside.source != wire.source || beside.target != wire.target)) ++cost;
    }
    return cost;
}

void Router::place_label(Wire& wire) {
    int least = std::numeric_limits<int>::max();
    for (const Box& spot : label_spots(wire.path, metrics::label_width(wire.label))) {
        const std::optional<int> cost = label_cost(spot, track_of(wire));
        if (!cost || *cost >= least) continue;
        least = *cost;
        wire.label_box = spot;
        if (least == 0) break;
    }
    if (wire.label_box) grid_.add_text(inner_grid_points(*wire.label_box));
}

void route_all(Diagram& diagram) {
    for (Router router(diagram); !router.advance();) {
    }
}

void borrow_paths(Diagram& diagram, const Diagram& earlier) {
    const auto ends = [](const Wire* wire) {
        return std::tuple(wire->path.front().x(), wire->path.front().y(), wire->path.back().x(), wire->path.back().y());
    };
    std::vector<const Wire*> known;
    known.reserve(earlier.wires.size());
    for (const Wire& wire : earlier.wires) known.push_back(&wire);
    std::ranges::sort(known, {}, ends);
    const std::vector<Box> obstacles = new_boxes(diagram, earlier);
    const bool keeps = diagram.wires.size() > most_careful_wires && obstacles.size() <= most_new_boxes;
    std::vector<int> borrowers;
    for (int index = 0; index < std::ssize(diagram.wires); ++index) {
        Wire& wire = diagram.wires[index];
        const auto found = std::ranges::lower_bound(known, ends(&wire), {}, ends);
        if (found == known.end() || ends(*found) != ends(&wire)) continue;
        const Wire& old = **found;
        if (old.corners != wire.corners || old.label != wire.label) continue;
        wire.set_path(old.path);
        wire.label_box = old.label_box;
        const Box reach = old.label_box ? old.bounds.united(*old.label_box) : old.bounds;
        wire.routed =
            keeps && old.routed && std::ranges::none_of(obstacles, [&](const Box& box) { return box.overlaps(reach); });
        borrowers.push_back(index);
    }
    find_junctions(diagram, borrowers);
}

}  // namespace studio
