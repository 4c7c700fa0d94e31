// An experiment is edited in the Modeler while the Simulator and the sweep work on copies of it.
#pragma once

#include <optional>

#include "codegen/project/workspace.hpp"

namespace studio {

// Takes over what the user changed in the Simulator, entry by entry: the Modeler may have changed the rest since.
void take_changes(Experiment& experiment, const Experiment& before, const Experiment& after);

// A path that the change brings in and that the `built` model has, but that has been renamed or removed since.
std::optional<std::string> outdated_path(const Workspace& built, const Workspace& present, const std::string& model,
                                         const Experiment& before, const Experiment& after);

// Whether the two differ at most in what is looked at.
bool gives_same_results(Experiment one, const Experiment& other);

}  // namespace studio
