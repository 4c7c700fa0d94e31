#pragma once

#include "app/diagram/diagram.hpp"

namespace studio {

struct Workspace;

// Sizes every node and places those that have no position. Wires are only sketched: a Router finishes them.
// A class with errors gets a diagram too.
Diagram build_diagram(const Workspace& workspace, const CoupledClass& coupled);

// The block of one component, at its position or else at the origin.
Node build_block(const Workspace& workspace, const Component& component);

// Writes the positions of the diagram into the class wherever it has none, so that an edit moves nothing else.
void keep_positions(CoupledClass& coupled, const Diagram& diagram);

// What the file keeps as a node's position: a block's corner, or the pin of an own port.
QPoint anchor(const Node& node);
std::optional<Point>& saved_position(CoupledClass& coupled, const Node& node);

}  // namespace studio
