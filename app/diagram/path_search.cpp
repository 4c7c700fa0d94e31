#include "app/diagram/path_search.hpp"

#include <algorithm>

namespace studio {
namespace {

// Headings count clockwise from east; the even ones are level.
constexpr int east = 0;
constexpr int west = 2;
constexpr std::array<int, 4> step_x{1, 0, -1, 0};
constexpr std::array<int, 4> step_y{0, 1, 0, -1};
constexpr int closed = -1;

constexpr int step_cost = 100;
constexpr int shared_step_cost = 80;
constexpr int bend_cost = 400;
constexpr int crossing_cost = 500;
constexpr int near_block_cost = 250;
constexpr int approach_cost = 1500;  // for running along the way in to another pin
constexpr int text_cost = 400;
constexpr int farthest_off_centre = 24;  // half steps; further out it makes no difference

constexpr auto later = [](const auto& a, const auto& b) {
    return a.estimate != b.estimate ? a.estimate > b.estimate : a.cost < b.cost;
};

}  // namespace

std::optional<Path> PathSearch::find(Terminal from, Terminal to, GridTrack wire, std::optional<int> trunk, Pace pace) {
    start_ = from.at / grid_step + QPoint(from.facing, 0);
    goal_ = to.at / grid_step + QPoint(to.facing, 0);
    first_heading_ = from.facing > 0 ? east : west;
    last_heading_ = to.facing > 0 ? west : east;
    wire_ = wire;
    const bool has_trunk =
        trunk && std::min(from.at.x(), to.at.x()) < *trunk && *trunk < std::max(from.at.x(), to.at.x());
    twice_best_bend_ = has_trunk ? 2 * *trunk / grid_step : start_.x() + goal_.x();
    off_centre_cost_ = has_trunk ? 15 : 1;
    if (grid_.cell(start_.x(), start_.y()).blocked || grid_.cell(goal_.x(), goal_.y()).blocked) return std::nullopt;

    // Each attempt heads for the goal more greedily than the one before; the last minds other wires little.
    const int distance = std::min((goal_ - start_).manhattanLength(), 10'000);
    const std::array<Attempt, 3> attempts{
        {{10, 4000, 12'000}, {16, 4000, 8'000 + 4 * distance}, {150, 1000, 20'000 + 8 * distance}}};
    for (std::size_t i = pace; i < attempts.size(); ++i) {
        if (std::optional<Path> path = search(attempts[i])) {
            path->insert(path->begin(), from.at);
            path->push_back(to.at);
            return simplified(*path);
        }
    }
    return std::nullopt;
}

std::optional<Path> PathSearch::search(const Attempt& attempt) {
    ++search_;
    open_.clear();
    reach(grid_.cell(start_.x(), start_.y()), {0, 0, start_.x(), start_.y(), first_heading_}, first_heading_, attempt);
    for (int left = attempt.patience; left > 0 && !open_.empty(); --left, ++effort_) {
        std::ranges::pop_heap(open_, later);
        const State state = open_.back();
        open_.pop_back();
        if (QPoint(state.x, state.y) == goal_ && state.heading != (last_heading_ ^ 2)) return trace_back(state);
        expand(state, attempt);
    }
    return std::nullopt;
}

void PathSearch::expand(const State& state, const Attempt& attempt) {
    RoutingGrid::Cell& here = grid_.cell(state.x, state.y);
    if (here.cost[state.heading] != state.cost) return;
    here.cost[state.heading] = closed;
    for (const int turn : {0, 1, 3}) {
        const int heading = (state.heading + turn) % 4;
        const int axis = heading % 2;
        const int x = state.x + step_x[heading];
        const int y = state.y + step_y[heading];
        RoutingGrid::Cell& next = grid_.cell(x, y);
        if (next.blocked) continue;

        const bool shared = next.tracks[axis].shares_with(wire_);
        const bool own_approach = next.approach == wire_.source || next.approach == wire_.target;
        int cost = shared ? shared_step_cost : step_cost;
        if (next.tracks[axis].is_foreign_to(wire_)) cost += attempt.overlap_cost;
        if (!shared && next.tracks[1 - axis].is_foreign_to(wire_)) cost += crossing_cost;
        if (next.near_block && !(own_approach && axis == 0)) cost += near_block_cost;
        if (next.approach != 0 && !own_approach && axis == 0) cost += approach_cost;
        if (next.text) cost += text_cost;
        if (turn != 0) {
            cost +=
                bend_cost + std::min(std::abs(2 * state.x - twice_best_bend_), farthest_off_centre) * off_centre_cost_;
            if (here.tracks[axis].is_foreign_to(wire_)) cost += attempt.overlap_cost;
            if (here.approach != 0 && here.approach != wire_.source && here.approach != wire_.target)
                cost += approach_cost;
        }
        reach(next, {0, state.cost + cost, x, y, heading}, state.heading, attempt);
    }
}

void PathSearch::reach(RoutingGrid::Cell& cell, State state, int previous_heading, const Attempt& attempt) {
    if (cell.search != search_) {
        cell.search = search_;
        cell.cost.fill(std::numeric_limits<int>::max());
    }
    if (cell.cost[state.heading] <= state.cost) return;
    cell.cost[state.heading] = state.cost;
    cell.came_from[state.heading] = static_cast<std::uint8_t>(previous_heading);
    state.estimate = state.cost + least_remaining(state.x, state.y, state.heading) / 10 * attempt.greed;
    open_.push_back(state);
    std::ranges::push_heap(open_, later);
}

int PathSearch::least_remaining(int x, int y, int heading) const {
    const int ahead = (goal_.x() - x) * step_x[last_heading_];
    const int down = goal_.y() - y;
    int bends = 2;
    if (heading == last_heading_) {
        bends = ahead < 0 ? 4 : down == 0 ? 0 : 2;
    } else if (heading % 2 == 1) {
        bends = ahead >= 0 && down * step_y[heading] >= 0 ? 1 : 3;
    }
    return (std::abs(ahead) + std::abs(down)) * step_cost + bends * bend_cost;
}

Path PathSearch::trace_back(State state) {
    Path path{QPoint(state.x, state.y) * grid_step};
    while (QPoint(state.x, state.y) != start_ || state.heading != first_heading_) {
        const int previous = grid_.cell(state.x, state.y).came_from[state.heading];
        state.x -= step_x[state.heading];
        state.y -= step_y[state.heading];
        if (previous != state.heading) path.push_back(QPoint(state.x, state.y) * grid_step);
        state.heading = previous;
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace studio
