#pragma once

#include <string>

#include "codegen/project/project.hpp"

namespace studio {

// The text of a model file, one list entry a line. read_project() gives back an equal project, errors and all.
std::string write_project(const Project& project);

}  // namespace studio
