#pragma once

#include <string_view>
#include <vector>

namespace studio {

// The pictures that a class can have on its blocks. CMake lists them.
const std::vector<std::string_view>& block_icon_names();

}  // namespace studio
