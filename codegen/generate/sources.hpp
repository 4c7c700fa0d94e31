#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "codegen/project/workspace.hpp"

namespace studio {

struct SourceFile {
    std::string name;
    std::string text;
};

// The header and the source file of one class as `devs generate` writes them. The workspace may have errors.
std::vector<SourceFile> class_sources(const Workspace& workspace, std::string_view class_name);

}  // namespace studio
