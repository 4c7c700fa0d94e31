// Edits that change where things are, and nothing else. A diagram given with a class is that class's diagram.
#pragma once

#include "app/diagram/diagram.hpp"
#include "codegen/edit/selection.hpp"

namespace studio {

struct Workspace;

enum class Alignment { left, centre, right, top, middle, bottom, spread_across, spread_down };

DiagramPart part_of(const Diagram& diagram, const Selection& selection);
// With the wires inside the part.
Selection selection_of(const Diagram& diagram, const DiagramPart& part);
// The same things in a later diagram of the class, as far as they are still there.
Selection carried_over(const Selection& selection, const Diagram& before, const Diagram& after);
// The selected wires, and those of the selected nodes.
std::vector<int> wires_touching(const Diagram& diagram, const Selection& selection);
// Around the selected nodes and notes.
std::optional<Box> bounds_of(const Diagram& diagram, const Selection& selection);

// Ports that move sideways take the others on their side of the frame along.
void move_items(CoupledClass& coupled, const Diagram& diagram, const Selection& selection, QPoint by);
// The same move in the diagram alone, to be completed by follow_nodes().
void shift_items(Diagram& diagram, const Selection& selection, QPoint by);
// Fits the frame to nodes that moved, and leaves the wires that they disturbed for a Router.
void follow_nodes(Diagram& diagram);

void align_blocks(CoupledClass& coupled, const Diagram& diagram, const Selection& selection, Alignment alignment);
void flip_blocks(CoupledClass& coupled, const Diagram& diagram, const Selection& selection);
// Gives the selected wires, and those of the selected nodes, back to the router.
void clear_routes(CoupledClass& coupled, const Diagram& diagram, const Selection& selection);
void lay_out_afresh(const Workspace& workspace, CoupledClass& coupled);

// Moves a part that was just added until its corner is at `corner` and it overlaps nothing. With `push_from`, what
// stands to the right of that line first moves aside.
void settle_part(const Workspace& workspace, CoupledClass& coupled, const DiagramPart& part, QPoint corner,
                 std::optional<int> push_from = {});

}  // namespace studio
