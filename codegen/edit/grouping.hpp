// Moving components down and up the hierarchy. Random streams, observations and behaviour are kept; where the order in
// a bag or in `select` cannot be, the outcome has a notice.
#pragma once

#include <string>

#include "codegen/edit/selection.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {

// Replaces the part with one component of a new class, which has ports for the wires that are cut.
EditOutcome group_part(Workspace& workspace, const std::string& coupled, const DiagramPart& part,
                       const std::string& class_name);

// Replaces a component of a coupled class with that class's content. The class itself stays in the project.
EditOutcome ungroup_component(Workspace& workspace, const std::string& coupled, const std::string& component);

}  // namespace studio
