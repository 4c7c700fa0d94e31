#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "codegen/project/workspace.hpp"

namespace studio {

// The headers that the user's code includes.
struct UserIncludes {
    // Where `#include "..."` looks: beside each model file that has one.
    std::vector<std::filesystem::path> folders;
    // All the user's preprocessor lines, or nothing if they include only standard headers, which change with the
    // compiler alone.
    std::string directives;
};

// Throws std::runtime_error if a header's name could mean two files.
UserIncludes user_includes(const Workspace& workspace);

}  // namespace studio
