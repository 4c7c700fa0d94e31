#include "app/diagram/paths.hpp"

#include <algorithm>
#include <span>

namespace studio {
namespace {

constexpr int stub_length = 2 * grid_step;

// The straight runs of several wires along one axis, merged where they touch.
class Runs {
public:
    void add(int line, int a, int b) { runs_.push_back({line, std::min(a, b), std::max(a, b)}); }

    void merge() {
        std::ranges::sort(runs_, std::less<>());
        std::size_t kept = 0;
        for (const Run& run : runs_) {
            if (kept > 0 && runs_[kept - 1].line == run.line && run.low <= runs_[kept - 1].high) {
                runs_[kept - 1].high = std::max(runs_[kept - 1].high, run.high);
            } else {
                runs_[kept++] = run;
            }
        }
        runs_.resize(kept);
    }

    // In how many of its two directions a wire leaves the point.
    int arms(int line, int along) const {
        auto run = std::upper_bound(runs_.begin(), runs_.end(), Run{line, along, std::numeric_limits<int>::max()});
        if (run == runs_.begin()) return 0;
        --run;
        if (run->line != line || along > run->high) return 0;
        return (run->low < along ? 1 : 0) + (along < run->high ? 1 : 0);
    }

private:
    struct Run {
        int line;
        int low;
        int high;
        auto operator<=>(const Run&) const = default;  // NOLINT(modernize-use-nullptr): misreads the default
    };
    std::vector<Run> runs_;
};

void mark_net(std::span<Wire* const> net) {
    Runs rows;
    Runs columns;
    for (const Wire* wire : net) {
        for (std::size_t i = 1; i < wire->path.size(); ++i) {
            const QPoint a = wire->path[i - 1];
            const QPoint b = wire->path[i];
            a.y() == b.y() ? rows.add(a.y(), a.x(), b.x()) : columns.add(a.x(), a.y(), b.y());
        }
    }
    rows.merge();
    columns.merge();
    for (Wire* wire : net) {
        for (const QPoint corner : wire->path) {
            const int arms = rows.arms(corner.y(), corner.x()) + columns.arms(corner.x(), corner.y());
            if (arms > 2 && std::ranges::count(wire->junctions, corner) == 0) wire->junctions.push_back(corner);
        }
    }
}

// Visits the wires that share a pin at the given end, on every node at which a flagged wire has that end.
template <class Visit>
void for_each_net(Diagram& diagram, PinRef Wire::*end, const std::vector<bool>& flagged, Visit visit) {
    std::vector<bool> nodes(diagram.nodes.size());
    for (std::size_t i = 0; i < flagged.size(); ++i) {
        if (flagged[i]) nodes[(diagram.wires[i].*end).node] = true;
    }
    std::vector<Wire*> wires;
    for (Wire& wire : diagram.wires) {
        if (nodes[(wire.*end).node]) wires.push_back(&wire);
    }
    std::ranges::sort(wires, {}, end);
    for (auto first = wires.begin(); first != wires.end();) {
        const auto last =
            std::find_if(first, wires.end(), [&](const Wire* wire) { return wire->*end != (*first)->*end; });
        if (last - first > 1) visit(std::span<Wire* const>(first, last));
        first = last;
    }
}

}  // namespace

Path simplified(const Path& path) {
    Path plain;
    plain.reserve(path.size());
    for (const QPoint point : path) {
        if (plain.size() >= 2) {
            const QPoint a = plain[plain.size() - 2];
            const QPoint b = plain.back();
            if ((a.x() == b.x() && b.x() == point.x()) || (a.y() == b.y() && b.y() == point.y())) plain.pop_back();
        }
        if (plain.empty() || plain.back() != point) plain.push_back(point);
    }
    if (plain.size() == 1) plain.push_back(plain.front());
    return plain;
}

Path direct_path(Terminal from, Terminal to) {
    const QPoint a = from.at;
    const QPoint b = to.at;
    const int leave = a.x() + from.facing * stub_length;
    const int arrive = b.x() + to.facing * stub_length;
    if (from.facing == to.facing) {
        const int x = from.facing > 0 ? std::max(leave, arrive) : std::min(leave, arrive);
        return simplified({a, {x, a.y()}, {x, b.y()}, b});
    }
    if ((b.x() - a.x()) * from.facing >= stub_length) {
        const int x = snap((a.x() + b.x()) / 2.0);
        return simplified({a, {x, a.y()}, {x, b.y()}, b});
    }
    const int y = std::abs(a.y() - b.y()) > 2 * stub_length ? snap((a.y() + b.y()) / 2.0)
                                                            : std::max(a.y(), b.y()) + 2 * stub_length;
    return simplified({a, {leave, a.y()}, {leave, y}, {arrive, y}, {arrive, b.y()}, b});
}

Path path_through(Terminal from, Path corners, Terminal to) {
    corners.front().setY(from.at.y());
    if (corners.size() > 1) corners.back().setY(to.at.y());
    Path path{from.at};
    for (const QPoint corner : corners) path.insert(path.end(), {{path.back().x(), corner.y()}, corner});
    path.insert(path.end(), {{path.back().x(), to.at.y()}, to.at});
    return simplified(path);
}

bool is_clear(const Diagram& diagram, const Wire& wire, const Path& path) {
    if ((path[1].x() - path[0].x()) * diagram.pin(wire.from).facing <= 0) return false;
    if ((path[path.size() - 2].x() - path.back().x()) * diagram.pin(wire.to).facing <= 0) return false;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Box segment = Box::between(path[i - 1], path[i]);
        const int margin = i == 1 || i + 1 == path.size() ? 0 : 1;  // only the ends may touch a block
        if (std::ranges::any_of(diagram.nodes,
                                [&](const Node& node) { return node.box.grown(margin).overlaps(segment); })) {
            return false;
        }
    }
    return true;
}

void sketch(const Diagram& diagram, Wire& wire) {
    const Terminal from = terminal(diagram, wire.from);
    const Terminal to = terminal(diagram, wire.to);
    wire.set_path(wire.corners.empty() ? direct_path(from, to) : path_through(from, wire.corners, to));
    wire.routed = false;
    wire.junctions.clear();
    wire.label_box.reset();
}

Path with_segment_moved(Path path, int segment, QPoint to) {
    const bool level = path[segment].y() == path[segment + 1].y();
    const auto stub_end = [](QPoint pin, QPoint next) {
        const int length = std::abs(next.x() - pin.x()) > 2 * stub_length ? stub_length : grid_step;
        return pin + QPoint(next.x() > pin.x() ? length : -length, 0);
    };
    if (level && segment + 2 == std::ssize(path)) path.insert(path.end() - 1, 2, stub_end(path.back(), path[segment]));
    if (level && segment == 0) {
        path.insert(path.begin() + 1, 2, stub_end(path[0], path[1]));
        segment = 2;
    }
    for (const int end : {segment, segment + 1}) level ? path[end].setY(to.y()) : path[end].setX(to.x());
    return simplified(path);
}

void find_junctions(Diagram& diagram, const std::vector<int>& wires) {
    std::vector<bool> changed(diagram.wires.size());
    for (const int wire : wires) changed[wire] = true;
    // A wire's dots come from two nets, so both are marked anew for every wire whose dots may have changed.
    std::vector<bool> stale = changed;
    for (const auto end : {&Wire::from, &Wire::to}) {
        for_each_net(diagram, end, changed, [&](std::span<Wire* const> net) {
            for (Wire* wire : net) {
                wire->junctions.clear();
                stale[wire - diagram.wires.data()] = true;
            }
        });
    }
    for (const auto end : {&Wire::from, &Wire::to}) for_each_net(diagram, end, stale, mark_net);
}

}  // namespace studio
