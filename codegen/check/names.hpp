#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace studio {

// Why this cannot name a class, type, port, variable, enum value or component; nothing if it can.
std::optional<std::string> name_problem(std::string_view name);

}  // namespace studio
