#pragma once

#include <string>
#include <string_view>

#include "codegen/project/project.hpp"

namespace studio {

// Reads `station[i + 1].in[k]`. Text of another shape is kept whole as the component, with no port, so that it is
// shown and saved as it was typed and check() reports it.
Endpoint parse_endpoint(std::string_view text);

std::string to_string(const Endpoint& endpoint);

}  // namespace studio
