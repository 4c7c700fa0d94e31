// The other files that a project names: imports, its own headers, and data such as a FileSource's.
#pragma once

#include "codegen/project/workspace.hpp"

namespace studio {

// Whether the class reads the file that this sysparam names, or hands the name to a component that does.
bool names_data_file(const Workspace& workspace, std::string_view class_name, std::string_view sysparam);

// How the main project names that file: relative to its folder, or absolute until it has one.
std::string path_from_project(const Workspace& workspace, const std::filesystem::path& file);

// The same as a C++ string.
std::string path_literal(const Workspace& workspace, const std::filesystem::path& file);

// The main project as it must read in another folder to mean the same files. The name of a header or data file that
// does not exist is left alone, as are those of an example's own data, which go along.
Project relocated(const Workspace& workspace, const std::filesystem::path& folder);

// Whether the project names that file in full, as data.
bool reads_data_file(const Workspace& workspace, const std::filesystem::path& file);

// A warning for each data file that is named in full and does not exist.
Diagnostics missing_data_files(const Workspace& workspace);

}  // namespace studio
