#pragma once

#include "codegen/edit/globs.hpp"

namespace studio {

// The breakpoints that mean after the change what this one meant before; none if something that it names is gone.
std::vector<std::string> follow_breakpoint(const Workspace& workspace, const std::string& root_class,
                                           const std::string& when, const PathRule& rule);

}  // namespace studio
