#include "codegen/generate/cpp_names.hpp"

#include "codegen/project/cpp_code.hpp"
#include "codegen/project/snippets.hpp"

namespace studio {

void add_free_names(std::string_view code, NameSet& names) {
    const Code tokens(code);
    for (int k = 0; k < tokens.size(); ++k) {
        if (tokens.is_free_name(k)) names.emplace(tokens[k]);
    }
}

std::string unused_name(std::string name, const NameSet& taken) {
    while (taken.contains(name)) name += '_';
    return name;
}

CppNames::CppNames(const Workspace& workspace)
    : taken_{"std", "devs", "modelbase", "s", "p", "x", "y", "i", "e", "rng", "now", "inf", "log", "stop", "field"} {
    for (const AtomicFunction& function : atomic_functions) taken_.emplace(function.key);
    taken_in_base_ = taken_;
    for (const ModelFile* file : workspace.files()) {
        NameSet& names = file->built_in ? taken_in_base_ : taken_;
        for (const Enum& type : file->project.enums) names.insert(type.name);
        for (const Message& type : file->project.messages) names.insert(type.name);
        for_each_snippet(file->project, [&](SnippetKind kind, const Place& place, const std::string& text) {
            if (kind != SnippetKind::code || place.section == Section::file) add_free_names(text, names);
        });
    }
}

std::string CppNames::name_space(const ModelFile& file) const {
    return file.built_in ? "modelbase" : unused_name("model", taken_);
}

std::string CppNames::class_name(const ClassRef& type) const { return unused_name(type->name, taken(*type.file)); }

std::string CppNames::reference(const ClassRef& type, const ModelFile& user) const {
    return (type.file->built_in == user.built_in ? "" : name_space(*type.file) + "::") + class_name(type);
}

std::string CppNames::file_name(const ClassRef& type, std::string_view extension) {
    return (type.file->built_in ? "modelbase/" : "classes/") + type->name + std::string(extension);
}

}  // namespace studio
