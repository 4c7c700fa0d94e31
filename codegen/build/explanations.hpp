// The compiler speaks of the generated class. These speak of the model.
#pragma once

#include <optional>
#include <string>

#include "codegen/project/workspace.hpp"

namespace studio {

// A better message for a mistake that is common in models, if this is one.
std::optional<std::string> explain(const std::string& message, const Place& place, const Workspace& workspace);

std::string without_generated_names(const std::string& message);

}  // namespace studio
