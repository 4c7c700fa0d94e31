// What the clipboard, grouping and ungrouping share.
#pragma once

#include <set>

#include "codegen/edit/selection.hpp"
#include "codegen/project/project.hpp"

namespace studio {

// The components and notes of a part, with the couplings among them and their place in `select`.
CoupledClass extract_part(const CoupledClass& coupled, const DiagramPart& part);

// Those of the sysparams that the class's expressions use, in their order.
std::vector<Variable> used_sysparams(const CoupledClass& user, const std::vector<Variable>& sysparams);

void move_diagram(CoupledClass& coupled, Point offset);
// The top left corner of the components' positions, if any has one.
std::optional<Point> diagram_corner(const CoupledClass& coupled);

// Gives components other names, in couplings and `select` too.
void rename_components(CoupledClass& coupled, const std::map<std::string, std::string>& names);

// All components by their priority under Classic DEVS.
std::vector<std::string> priority_order(const CoupledClass& coupled);
// Sets `select` so that it gives this order. It names the components in `named`, and as few others as it can.
void set_priority_order(CoupledClass& coupled, std::vector<std::string> order, const std::set<std::string>& named);

EditOutcome refusal(std::string problem);
EditOutcome not_editable(const std::string& coupled);

}  // namespace studio
