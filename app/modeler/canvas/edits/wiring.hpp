// From two pins to a coupling, with the indices that arrays need.
#pragma once

#include "app/diagram/diagram.hpp"

namespace studio {

class WireRules;
struct Workspace;

// A wire between two pins, taken in either order. An array end is wired element by element, and an array to itself as
// a chain.
Coupling propose_coupling(const Workspace& workspace, const CoupledClass& coupled, const Diagram& diagram, PinRef a,
                          PinRef b);

// Why these two pins cannot be wired; nothing if they can.
std::optional<std::string> wiring_problem(WireRules& rules, const Diagram& diagram, PinRef a, PinRef b);

// Gives a wire one end of a proposed one. The other end stays as it is written, and the count while it still fits.
void rewire(Coupling& coupling, const Coupling& proposed, bool keeps_from);

// Gives the class a port like the block's pin, at that height on the frame, and wires the two.
void expose_pin(const Workspace& workspace, CoupledClass& coupled, const Diagram& diagram, PinRef pin, int y);
// Does so for every pin of the selected blocks that has no wire, leaving the heights to the layout.
void expose_open_pins(const Workspace& workspace, CoupledClass& coupled, const Diagram& diagram,
                      const Selection& selection);

// Makes a component an array, a single one, or an array of another size. Wires to all its elements follow.
void set_count(CoupledClass& coupled, int component, const std::string& count);

// "EIC", "IC" or "EOC".
const char* coupling_kind(const Coupling& coupling);

}  // namespace studio
