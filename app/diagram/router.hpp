#pragma once

#include "app/diagram/path_search.hpp"

namespace studio {

// Finds paths around the blocks for the wires that are not yet `routed`, a slice at a time so that a large diagram
// never stalls the interface. The result does not depend on the slicing. The diagram must not change meanwhile.
class Router {
public:
    explicit Router(Diagram& diagram);

    // Works for a few milliseconds; true when all is done.
    bool advance();

private:
    GridTrack track_of(const Wire& wire) const;
    void route(Wire& wire);
    void occupy(const Wire& wire);
    void place_label(Wire& wire);
    std::optional<int> label_cost(const Box& box, GridTrack wire);

    Diagram& diagram_;
    RoutingGrid grid_;
    PathSearch search_{grid_};
    std::vector<int> first_pin_;              // numbers the pins of all nodes from 1
    std::vector<std::optional<int>> trunks_;  // by pin number: the x at which its wires bend
    std::vector<int> queue_;
    std::size_t next_ = 0;
};

void route_all(Diagram& diagram);

// Until they are routed, wires keep the path that they had in an earlier diagram if their ends have not moved.
// In a large diagram they keep it for good, unless a block has come near.
void borrow_paths(Diagram& diagram, const Diagram& earlier);

}  // namespace studio
