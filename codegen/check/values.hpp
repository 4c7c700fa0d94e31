#pragma once

#include <optional>
#include <string>

#include <string_view>
#include "codegen/project/project.hpp"

namespace studio {

// How the literals of a value would silently lose their meaning in this type, with the right spelling.
std::optional<std::string> value_problem(std::string_view type, std::string_view value,
                                         const std::vector<Variable>& sysparams = {});

}  // namespace studio
