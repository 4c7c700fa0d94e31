#pragma once

#include <filesystem>

#include "codegen/project/workspace.hpp"

namespace studio {

struct LoadedWorkspace {
    Workspace workspace;
    Diagnostics diagnostics;
    // All that the main file says is in the workspace, so saving over it loses nothing. Its imports may have errors.
    bool read_whole = false;
};

// Reads a model file with its imports and the model base. It neither checks, compiles nor runs anything.
LoadedWorkspace load_workspace(const std::filesystem::path& path);

// Replaces the libraries with the model base and what the main project imports now. Imports are relative to the file
// that names them; those of a project that was never saved, to the current folder.
Diagnostics load_libraries(Workspace& workspace);

}  // namespace studio
