// Finding the parts of a workspace that views show by name.
#pragma once

#include "app/modeler/document/change.hpp"
#include "codegen/project/text.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {

// The main file, its imports and the model base: each hides those after it.
std::vector<const ModelFile*> files_by_precedence(const Workspace& workspace);

// The file that defines the owner, or null.
const ModelFile* file_of(const Workspace& workspace, const Owner& owner);

// Whether the owner is in the main file, and so can be edited.
inline bool is_own(const Workspace& workspace, const Owner& owner) {
    return file_of(workspace, owner) == &workspace.main;
}

const Message* find_message(const Workspace& workspace, const std::string& name);
const Enum* find_enum(const Workspace& workspace, const std::string& name);
// An atomic or a coupled class, whichever has the name.
Owner class_owner(const Workspace& workspace, const std::string& name);
Owner owner_of(const Place& place);
// Whether the place lies in what the owner has under that key.
bool lies_in(const Place& place, const Owner& owner, std::string_view key);

// The owner's doc or one of its pieces of code, by its key in the file; null if there is none.
std::string* text_of(Project& project, const Owner& owner, std::string_view key);
const std::string* text_of(const Workspace& workspace, const Owner& owner, std::string_view key);

// Those of every file, the main file's first.
std::vector<std::string> enum_and_message_names(const Workspace& workspace);

}  // namespace studio
