#pragma once

#include "codegen/project/workspace.hpp"

namespace studio {

// Everything that can be said without a compiler. A workspace without errors here can be turned into C++.
Diagnostics check(const Workspace& workspace);

// Whether a run may leave something behind in a global or static variable, for the next run in its process to find.
bool may_have_mutable_globals(const Workspace& workspace);

}  // namespace studio
