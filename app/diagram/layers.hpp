#pragma once

#include "app/diagram/diagram.hpp"

namespace studio {

// Arranges some nodes in columns, so that the wires among them run from left to right with few crossings and bends.
// Returns the box around them, whose corner is the origin.
Box arrange_in_layers(Diagram& diagram, const std::vector<int>& nodes, const std::vector<int>& wires);

}  // namespace studio
