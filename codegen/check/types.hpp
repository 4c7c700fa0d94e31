// The little that the text of a type tells for certain. The rest is the compiler's decision.
#pragma once

#include <string_view>

#include "codegen/project/workspace.hpp"

namespace studio {

bool is_integer_type(std::string_view type);
bool is_unsigned_type(std::string_view type);
bool is_floating_type(std::string_view type);
// What a standard sequence such as std::vector<double> holds; any other type is returned as it is.
std::string element_type(std::string_view type);

bool certainly_differ(const Workspace& workspace, std::string_view a, std::string_view b);

}  // namespace studio
