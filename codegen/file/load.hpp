#pragma once

#include <filesystem>

#include "codegen/project/workspace.hpp"

namespace studio {

struct LoadedWorkspace {
    Workspace workspace;
    Diagnostics diagnostics;
};

// Reads a model file with its imports and the model base. It neither checks, compiles nor runs anything.
LoadedWorkspace load_workspace(const std::filesystem::path& path);

}  // namespace studio
