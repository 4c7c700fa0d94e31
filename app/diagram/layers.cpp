// Sugiyama's method: set feedback wires aside, give each node a column, reserve a lane for each net that skips
// columns, order every column by its neighbours, then move nodes up and down until their wires are level.
#include "app/diagram/layers.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <unordered_map>

#include "app/diagram/metrics.hpp"

namespace studio {
namespace {

constexpr int block_gap = 40;
constexpr int lane_gap = 20;
constexpr int column_gap = 60;
constexpr int widest_channel = 400;
constexpr int most_lanes = 10'000;  // beyond these, the router finds its own way
constexpr std::size_t most_tangled_layers = 60;
constexpr int sweeps = 4;
constexpr int most_starts = 12;
constexpr std::size_t most_for_restarts = 400;

struct Link {
    int other;
    int own_offset;  // of the pin, below the top
    int other_offset;
};

// A node, or the lane of a net through one column.
struct Item {
    int node = -1;
    int height = 0;
    int layer = 0;
    double y = 0;
    std::vector<Link> before;
    std::vector<Link> after;
};

struct Edge {
    int from;
    int to;
    const Wire* wire;
    bool feedback = false;
};

class Layering {
public:
    Layering(Diagram& diagram, const std::vector<int>& nodes, const std::vector<int>& wires) : diagram_(diagram) {
        std::unordered_map<int, int> item_of;
        for (const int node : nodes) {
            item_of[node] = static_cast<int>(items_.size());
            items_.push_back({.node = node, .height = diagram.nodes[node].box.height()});
        }
        leaving_.resize(items_.size());
        for (const int index : wires) {
            const Wire& wire = diagram.wires[index];
            leaving_[item_of[wire.from.node]].push_back(static_cast<int>(edges_.size()));
            edges_.push_back({item_of[wire.from.node], item_of[wire.to.node], &wire});
        }
    }

    Box arrange() {
        const std::vector<int> order = flow_order();
        assign_layers(order);
        if (is_tangle()) fold(order);
        link();
        order_layers();
        for (int i = 0; i < sweeps; ++i) sweep(&Layering::level);
        for (std::size_t layer = layers_.size(); layer-- > 0;) level_sources(layers_[layer]);
        return write_positions();
    }

private:
    using Side = std::vector<Link> Item::*;

    NodeKind kind(int item) const { return diagram_.nodes[items_[item].node].kind; }

    // Depth first from the sources; an edge back to a node that is still open is feedback.
    std::vector<int> flow_order() {
        std::vector<bool> fed(items_.size());
        for (const Edge& edge : edges_) fed[edge.to] = fed[edge.to] || edge.from != edge.to;
        std::vector<int> roots(items_.size());
        std::iota(roots.begin(), roots.end(), 0);
        std::stable_partition(roots.begin(), roots.end(), [&](int item) { return !fed[item]; });

        enum State { unseen, open, closed };
        std::vector<State> state(items_.size(), unseen);
        std::vector<int> order;
        std::vector<std::pair<int, std::size_t>> trail;
        for (const int root : roots) {
            if (state[root] == unseen) trail.emplace_back(root, 0);
            while (!trail.empty()) {
                auto& [item, next] = trail.back();
                state[item] = open;
                if (next == leaving_[item].size()) {
                    state[item] = closed;
                    order.push_back(item);
                    trail.pop_back();
                    continue;
                }
                Edge& edge = edges_[leaving_[item][next++]];
                edge.feedback = state[edge.to] == open;
                if (state[edge.to] == unseen) trail.emplace_back(edge.to, 0);
            }
        }
        std::ranges::reverse(order);
        return order;
    }

    // The first column is for the inputs and the last for the outputs.
    void assign_layers(const std::vector<int>& order) {
        std::vector<bool> fed(items_.size());
        int last = 1;
        for (const int item : order) {
            if (kind(item) != NodeKind::input) items_[item].layer = std::max(items_[item].layer, 1);
            if (kind(item) != NodeKind::output) last = std::max(last, items_[item].layer + 1);
            for (const int index : leaving_[item]) {
                const Edge& edge = edges_[index];
                if (edge.feedback) continue;
                items_[edge.to].layer = std::max(items_[edge.to].layer, items_[item].layer + 1);
                fed[edge.to] = true;
            }
        }
        for (const int item : order) {
            if (kind(item) == NodeKind::output) items_[item].layer = last;
        }
        for (const int item : order) {
            if (fed[item] || !diagram_.nodes[items_[item].node].is_block()) continue;
            // A source stands just before its first receiver.
            int nearest = last + 1;
            for (const int index : leaving_[item]) {
                if (!edges_[index].feedback) nearest = std::min(nearest, items_[edges_[index].to].layer);
            }
            if (nearest < last) items_[item].layer = nearest - 1;
        }
        layers_.resize(last + 1);
    }

    bool is_tangle() const {
        return layers_.size() > most_tangled_layers &&
               std::ranges::count(edges_, true, &Edge::feedback) > std::ssize(items_) / 10;
    }

    // A large graph full of loops has no flow to read, and a column for each step would make its wires endless.
    void fold(const std::vector<int>& order) {
        const int rows = static_cast<int>(std::sqrt(2 * order.size()));
        const int last = static_cast<int>(order.size()) / rows + 2;
        for (int place = 0; const int item : order) {
            items_[item].layer = kind(item) == NodeKind::input    ? 0
                                 : kind(item) == NodeKind::output ? last
                                                                  : 1 + place++ / rows;
        }
        for (Edge& edge : edges_) edge.feedback = items_[edge.to].layer != items_[edge.from].layer + 1;
        layers_.resize(last + 1);
    }

    void link() {
        const auto join = [&](int from, int from_offset, int to, int to_offset) {
            items_[from].after.push_back({to, from_offset, to_offset});
            items_[to].before.push_back({from, to_offset, from_offset});
        };
        std::map<PinRef, std::vector<int>> lanes;  // of each net, column by column
        int lanes_left = most_lanes;
        for (const Edge& edge : edges_) {
            if (edge.feedback) continue;
            int from = edge.from;
            int offset = diagram_.pin(edge.wire->from).offset.y();
            const int skipped = items_[edge.to].layer - items_[from].layer - 1;
            if (skipped > 0 && skipped <= lanes_left) {
                std::vector<int>& lane = lanes[edge.wire->from];
                for (; std::ssize(lane) < skipped; --lanes_left) {
                    const int previous = lane.empty() ? from : lane.back();
                    items_.push_back({.layer = items_[previous].layer + 1});
                    join(previous, lane.empty() ? offset : 0, static_cast<int>(items_.size()) - 1, 0);
                    lane.push_back(static_cast<int>(items_.size()) - 1);
                }
                from = lane[skipped - 1];
                offset = 0;
            }
            join(from, offset, edge.to, diagram_.pin(edge.wire->to).offset.y());
        }
        for (int item = 0; item < std::ssize(items_); ++item) layers_[items_[item].layer].push_back(item);
    }

    // Sweeping can stop short of the best order, so a small graph gets several starts. The declared order wins a tie.
    void order_layers() {
        const bool retries = edges_.size() + items_.size() <= most_for_restarts;
        std::mt19937 random(1);
        auto best = layers_;
        std::size_t fewest = std::numeric_limits<std::size_t>::max();
        for (int start = 0; start < most_starts && fewest > 0; ++start) {
            for (auto& layer : layers_) {
                for (std::size_t i = 1; start > 0 && i < layer.size(); ++i)
                    std::swap(layer[i], layer[random() % (i + 1)]);
                stack(layer);
            }
            for (int i = 0; i < sweeps; ++i) sweep(&Layering::reorder);
            const std::size_t count = retries ? crossings() : 0;
            if (count < fewest) best = layers_;
            fewest = std::min(fewest, count);
        }
        layers_ = std::move(best);
        for (const auto& layer : layers_) stack(layer);
    }

    std::size_t crossings() const {
        std::size_t count = 0;
        for (const auto& layer : layers_) {
            std::vector<std::pair<double, double>> ends;
            for (const int item : layer) {
                for (const Link& link : items_[item].after) {
                    const double from = items_[item].y + link.own_offset;
                    const double to = items_[link.other].y + link.other_offset;
                    count += std::ranges::count_if(
                        ends, [&](const auto& other) { return (other.first - from) * (other.second - to) < 0; });
                    ends.emplace_back(from, to);
                }
            }
        }
        return count;
    }

    int distance(int above, int below) const {
        const auto is_block = [&](int item) { return items_[item].height > metrics::tag_height; };
        const auto is_tag = [&](int item) { return items_[item].height == metrics::tag_height; };
        if (is_tag(above) && is_tag(below)) return metrics::tag_height;
        return items_[above].height + (is_block(above) && is_block(below) ? block_gap : lane_gap);
    }

    void stack(const std::vector<int>& layer) {
        for (const int item : layer) items_[item].y = 0;
        separate(layer);
    }

    // Moves a column's items as little as will keep them apart and in order (pooling of adjacent violators).
    void separate(const std::vector<int>& layer) {
        struct Pool {
            double sum;
            int size;
            double mean() const { return sum / size; }
        };
        std::vector<Pool> pools;
        std::vector<int> offsets(layer.size());
        for (std::size_t i = 0; i < layer.size(); ++i) {
            if (i > 0) offsets[i] = offsets[i - 1] + distance(layer[i - 1], layer[i]);
            Pool pool{items_[layer[i]].y - offsets[i], 1};
            for (; !pools.empty() && pools.back().mean() > pool.mean(); pools.pop_back()) {
                pool = {pool.sum + pools.back().sum, pool.size + pools.back().size};
            }
            pools.push_back(pool);
        }
        for (std::size_t i = 0; const Pool& pool : pools) {
            for (int member = 0; member < pool.size; ++member, ++i) items_[layer[i]].y = snap(pool.mean()) + offsets[i];
        }
    }

    void sweep(void (Layering::*step)(std::vector<int>&, Side)) {
        for (std::size_t layer = layers_.size(); layer-- > 0;) (this->*step)(layers_[layer], &Item::after);
        for (auto& layer : layers_) (this->*step)(layer, &Item::before);
    }

    double level_top(const Link& link) const { return items_[link.other].y + link.other_offset - link.own_offset; }

    void reorder(std::vector<int>& layer, Side side) {
        for (const int index : layer) {
            Item& item = items_[index];
            if ((item.*side).empty()) continue;
            double sum = 0;
            for (const Link& link : item.*side) sum += items_[link.other].y + link.other_offset;
            item.y = sum / static_cast<double>((item.*side).size()) - item.height / 2.0;
        }
        std::ranges::stable_sort(layer, {}, [&](int item) { return items_[item].y + items_[item].height / 2.0; });
        separate(layer);
    }

    // The median makes one wire straight; wires that meet in one pin look better with it between them.
    void level_item(Item& item, Side side) const {
        std::vector<Link>& links = item.*side;
        if (links.empty()) return;
        std::ranges::sort(links, {}, [&](const Link& link) { return level_top(link); });
        const Link& upper = links[(links.size() - 1) / 2];
        const Link& lower = links[links.size() / 2];
        item.y = upper.own_offset == lower.own_offset ? (level_top(upper) + level_top(lower)) / 2 : level_top(upper);
    }

    void level(std::vector<int>& layer, Side side) {
        for (const int item : layer) level_item(items_[item], side);
        separate(layer);
    }

    void level_sources(const std::vector<int>& layer) {
        for (const int item : layer) {
            if (items_[item].before.empty()) level_item(items_[item], &Item::after);
        }
        separate(layer);
    }

    // The room after each column: a track for every net that bends there, and space for labels.
    std::vector<int> channel_widths() const {
        std::vector<std::set<PinRef>> nets(layers_.size());
        std::vector<int> widths(layers_.size());
        for (const Edge& edge : edges_) {
            const Item& from = items_[edge.from];
            const Item& to = items_[edge.to];
            const bool straight =
                from.y + diagram_.pin(edge.wire->from).offset.y() == to.y + diagram_.pin(edge.wire->to).offset.y();
            if (edge.feedback || !straight) {
                nets[from.layer].insert(edge.wire->from);
                nets[to.layer - 1].insert(edge.wire->from);
            }
            if (!edge.feedback && !edge.wire->label.isEmpty()) {
                int& width = widths[kind(edge.to) == NodeKind::output ? from.layer : to.layer - 1];
                width = std::max(width, snap(metrics::label_width(edge.wire->label)));
            }
        }
        for (std::size_t i = 0; i < widths.size(); ++i) {
            widths[i] += std::min(column_gap + 2 * grid_step * static_cast<int>(nets[i].size()), widest_channel);
        }
        return widths;
    }

    Box write_positions() {
        const std::vector<int> channels = channel_widths();
        const double top = std::ranges::min_element(items_, {}, &Item::y)->y;
        Box bounds;
        int x = 0;
        for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
            int width = 0;
            for (const int item : layers_[layer]) {
                if (items_[item].node >= 0) width = std::max(width, diagram_.nodes[items_[item].node].box.width());
            }
            for (const int item : layers_[layer]) {
                if (items_[item].node < 0) continue;
                Box& box = diagram_.nodes[items_[item].node].box;
                const int indent = layer == 0 ? width - box.width() : 0;
                box = Box::at({x + indent, snap(items_[item].y - top)}, box.width(), box.height());
                bounds = bounds.united(box);
            }
            if (width > 0) x += width + channels[layer];
        }
        return bounds;
    }

    Diagram& diagram_;
    std::vector<Item> items_;
    std::vector<Edge> edges_;
    std::vector<std::vector<int>> leaving_;
    std::vector<std::vector<int>> layers_;
};

}  // namespace

Box arrange_in_layers(Diagram& diagram, const std::vector<int>& nodes, const std::vector<int>& wires) {
    return Layering(diagram, nodes, wires).arrange();
}

}  // namespace studio
