#pragma once

#include <string>

#include "codegen/generate/line_map.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {

// What g++ or clang++ printed, at the user's lines and in the user's words. A failed build gives at least one error.
Diagnostics read_compiler_messages(const std::string& log, bool failed, const Workspace& workspace,
                                   const LineMap& lines);

}  // namespace studio
