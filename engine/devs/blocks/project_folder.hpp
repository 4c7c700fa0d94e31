#pragma once

#include <string>
#include <vector>

namespace devs {

// The folder of the model file. Generated code sets it, on the thread that builds the model.
void set_project_folder(const char* folder);
// A path that may be relative to that folder.
std::string project_path(const std::string& path);
// What project_path() has given on this thread since the folder was set.
std::vector<std::string> project_files();

}  // namespace devs
