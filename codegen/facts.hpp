// What the build knows of the product. CMake writes the definitions.
#pragma once

#include <string_view>
#include <vector>

namespace studio {

// "DEVS Studio 1.2.3"
std::string_view product_version();

// The pictures that a class can have on its blocks.
const std::vector<std::string_view>& block_icon_names();

}  // namespace studio
