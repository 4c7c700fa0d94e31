#pragma once

#include <string_view>

#include "codegen/project/workspace.hpp"

namespace studio {

struct ReadResult {
    Project project;
    SourceMap lines;
    // Only what the project could not take in: after an error here, saving over the text would lose part of it.
    // Mistakes in the model are left to check().
    Diagnostics diagnostics;
};

ReadResult read_project(std::string_view text);

}  // namespace studio
