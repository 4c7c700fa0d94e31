#include "devs/blocks/project_folder.hpp"

#include <filesystem>
#include <set>

namespace devs {

namespace {

thread_local const char* project_folder = "";
thread_local std::set<std::string> named_project_files;

}  // namespace

void set_project_folder(const char* folder) {
    project_folder = folder;
    named_project_files.clear();
}

std::string project_path(const std::string& path) {
    return *named_project_files.insert((std::filesystem::path(project_folder) / path).string()).first;
}

std::vector<std::string> project_files() { return {named_project_files.begin(), named_project_files.end()}; }

}  // namespace devs
