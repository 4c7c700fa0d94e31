#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codegen/generate/line_map.hpp"
#include "codegen/generate/user_includes.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {

struct CppClass {
    std::string name_space;
    std::string name;
};

struct SourceFile {
    std::string name;
    std::string text;
    std::vector<Anchor> anchors;
    std::vector<std::string> includes;    // the other generated files that it includes itself
    bool is_in_worker = false;            // a class of the model base that is compiled with the product
    std::optional<CppClass> batch_class;  // the class of a unit that may be compiled together with others

    bool is_unit() const { return name.ends_with(".cpp"); }
};

// The header and the source file of one class as `devs generate` writes them. The workspace may have errors.
std::vector<SourceFile> class_sources(const Workspace& workspace, std::string_view class_name);

// The types, the user's classes, the built-in classes that they use, and the experiments' roots: all of a plugin.
std::vector<SourceFile> model_sources(const Workspace& workspace, const UserIncludes& includes);

// The classes that are compiled with the product, as one translation unit.
std::string model_base_source();

// The engine's own files, by their names below its folder.
std::vector<SourceFile> engine_sources();

// Throws std::runtime_error with the file and the cause.
void write_sources(const std::vector<SourceFile>& files, const std::filesystem::path& folder);

}  // namespace studio
