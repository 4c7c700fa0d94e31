#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "codegen/project/project.hpp"

namespace studio {

// Replaces the file in one step. After a failure the old file is whole, and the result says what went wrong.
[[nodiscard]] std::optional<std::string> save_project(const Project& project, const std::filesystem::path& path);

}  // namespace studio
