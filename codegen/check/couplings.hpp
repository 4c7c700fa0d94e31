#pragma once

#include <optional>
#include <string>

#include "codegen/project/workspace.hpp"

namespace studio {

// Why a new wire is refused; nothing if it may be added. Beyond what check() refuses, that is a wire which is there
// already, or one between types that certainly differ. An end at an array needs its index, as in the file.
std::optional<std::string> coupling_problem(const Workspace& workspace, const CoupledClass& coupled,
                                            const Endpoint& from, const Endpoint& to);

}  // namespace studio
