#pragma once

#include "app/protocol/messages.hpp"
#include "codegen/project/project.hpp"

namespace studio {

// A run of one of a project's experiments, as the file describes it.
LoadRequest request_for(const Project& project, std::size_t experiment);

}  // namespace studio
