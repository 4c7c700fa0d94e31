#pragma once

#include "app/diagram/paths.hpp"
#include "app/diagram/routing_grid.hpp"

namespace studio {

// A* over grid points and headings. Length, bends, crossings and closeness to blocks cost; running on another net's
// track costs so much that it happens only where there is no other way.
class PathSearch {
public:
    // A hasty search looks at far fewer points and finds slightly worse paths. A rushed one avoids only blocks.
    enum Pace { careful, hasty, rushed };

    explicit PathSearch(RoutingGrid& grid) : grid_(grid) {}

    // Nothing when a pin is walled in. It prefers to bend at the x of `trunk`, else half way.
    std::optional<Path> find(Terminal from, Terminal to, GridTrack wire, std::optional<int> trunk, Pace pace);

    // The points looked at so far: a measure of time that is the same on every machine.
    long effort() const { return effort_; }

private:
    struct State {
        int estimate;
        int cost;
        int x;
        int y;
        int heading;
    };
    struct Attempt {
        int greed;  // the weight of the remaining distance, in tenths
        int overlap_cost;
        int patience;
    };

    std::optional<Path> search(const Attempt& attempt);
    void expand(const State& state, const Attempt& attempt);
    void reach(RoutingGrid::Cell& cell, State state, int previous_heading, const Attempt& attempt);
    int least_remaining(int x, int y, int heading) const;
    Path trace_back(State state);

    RoutingGrid& grid_;
    std::vector<State> open_;
    int search_ = 0;
    long effort_ = 0;
    QPoint start_;  // the points in front of the two pins, in grid steps
    QPoint goal_;
    int twice_best_bend_ = 0;
    int off_centre_cost_ = 0;  // for each half step away from there
    int first_heading_ = 0;
    int last_heading_ = 0;
    GridTrack wire_;
};

}  // namespace studio
