// What `devs run` and `devs sweep` make of the flags that they share. These throw std::runtime_error.
#pragma once

#include "app/cli/commands.hpp"
#include "app/protocol/messages.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {

// The chosen experiment, with the flags that decide its results in place of the file's values.
LoadRequest requested_run(const Project& project, const RunArguments& arguments);

}  // namespace studio
