#pragma once

#include <string>
#include <string_view>

#include "codegen/project/project.hpp"

namespace studio {

// The text of a project that replaces an older text. What did not change keeps the older spelling and order of keys.
std::string rewrite_project(const Project& project, std::string_view old_text);

}  // namespace studio
