#pragma once

#include <string>
#include <string_view>

#include "codegen/edit/selection.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {

inline constexpr std::string_view clipboard_heading = "# Copied from DEVS Studio. The last class holds the selection.";

// The text of a model file with the part, the wires inside it, and the classes, types and code that it needs.
std::string copy_part(const Workspace& workspace, std::string_view coupled, const DiagramPart& part);

bool can_paste(std::string_view text);

// Adds copied text to a coupled class of the main project, moved by the offset. Classes and types that the workspace
// has already are used again; other names that are taken get a number.
EditOutcome paste_part(Workspace& workspace, const std::string& coupled, std::string_view text, Point offset);

}  // namespace studio
