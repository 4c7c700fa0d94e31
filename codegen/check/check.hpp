#pragma once

#include "codegen/project/workspace.hpp"

namespace studio {

// Everything that can be said without a compiler. A workspace without errors here can be turned into C++.
Diagnostics check(const Workspace& workspace);

}  // namespace studio
