#pragma once

#include "codegen/generate/sources.hpp"

namespace studio {

// The model's sources with a main(), a CMakeLists.txt and a copy of the engine, to be written to `folder`.
std::vector<SourceFile> program_sources(const Workspace& workspace, const std::filesystem::path& folder);

}  // namespace studio
