#include "codegen/project/workspace.hpp"

#include "codegen/project/text.hpp"

namespace studio {
namespace {

ClassRef class_in(const ModelFile& file, std::string_view name) {
    if (const auto* atomic = find_named(file.project.atomics, name)) return {&file, atomic, nullptr};
    if (const auto* coupled = find_named(file.project.coupleds, name)) return {&file, nullptr, coupled};
    return {};
}

}  // namespace

std::filesystem::path Workspace::data_folder() const {
    return std::filesystem::absolute(main.path.empty() ? origin / "untitled" : main.path).parent_path();
}

ClassRef Workspace::find_class(std::string_view name) const {
    if (const ClassRef found = class_in(main, name)) return found;
    ClassRef last;
    for (const ModelFile& file : libraries)
        if (const ClassRef found = class_in(file, name)) last = found;
    return last;
}

std::vector<const ModelFile*> Workspace::files() const {
    std::vector<const ModelFile*> all;
    all.reserve(libraries.size() + 1);
    for (const ModelFile& file : libraries) all.push_back(&file);
    all.push_back(&main);
    return all;
}

std::string Workspace::place_file(const ModelFile& file) const { return &file == &main ? "" : file.path.string(); }

}  // namespace studio
