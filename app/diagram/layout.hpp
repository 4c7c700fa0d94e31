#pragma once

#include "app/diagram/diagram.hpp"

namespace studio {

// Gives a place to every node that is not `placed`, reading from left to right and overlapping nothing, then fits the
// frame. Placed blocks stay where they are.
void place_nodes(Diagram& diagram);

// Draws the frame around the blocks and wires, and puts the class's own ports on its sides. A port keeps its height,
// and holds its side of the frame at least as far out as it stands.
void fit_frame(Diagram& diagram);

// The box, moved down as far as it takes to keep `room` from all the others.
Box slide_down(const std::vector<Box>& taken, Box box, int room = 2 * grid_step);
// Moved down or to the right, whichever is nearer.
Box free_spot(const std::vector<Box>& taken, Box box);
// The same, among a diagram's nodes and notes.
Box free_spot(const Diagram& diagram, Box box);

}  // namespace studio
