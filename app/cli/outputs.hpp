// The files that a command is told to write. The checks throw std::runtime_error.
#pragma once

#include "app/cli/commands.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {

// Flags with their paths: empty if the flag is not given, "-" for standard output.
using Outputs = std::vector<std::pair<std::string, std::string>>;

Outputs outputs_of(const RunArguments& arguments);
Outputs outputs_of(const SweepArguments& arguments);

// Refuses two that are the same, or one that is a model file. Returns whether one is standard output.
bool check_outputs(const Outputs& outputs, const Workspace& workspace);
// The files that a model reads are known only once it is built.
void protect_data_file(const Outputs& outputs, const std::string& data_file);

}  // namespace studio
