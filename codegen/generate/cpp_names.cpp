#include "codegen/generate/cpp_names.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "codegen/project/cpp_code.hpp"
#include "codegen/project/port_types.hpp"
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

ClassInstance::ClassInstance(const ClassRef& type)
    : ClassRef(type), arguments(type.atomic ? type.atomic->generic.size() : 0, standard_entity) {}

bool ClassInstance::is_standard() const {
    return std::ranges::count(arguments, standard_entity) == std::ssize(arguments);
}

std::string ClassInstance::name() const {
    std::string name = (*this)->name;
    if (is_standard()) return name;
    name += "_of";
    for (const std::string& argument : arguments) {
        name += '_';
        // Signs become digits, so that no two types share a name.
        for (const unsigned char letter : argument)
            name += std::isalpha(letter) ? std::string(1, static_cast<char>(letter)) : fmt::format("{:02x}", letter);
    }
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

std::string CppNames::class_name(const ClassInstance& type) const {
    return unused_name(type.name(), taken(*type.file));
}

std::string CppNames::reference(const ClassInstance& type, const ModelFile& user) const {
    return (type.file->built_in == user.built_in ? "" : name_space(*type.file) + "::") + class_name(type);
}

std::string CppNames::file_name(const ClassInstance& type, std::string_view extension) {
    constexpr std::size_t longest_stem = 200;  // file systems end at 255
    std::string stem = type.name();
    if (stem.size() > longest_stem)
        stem = fmt::format("{:.{}}-{:x}", stem, longest_stem, std::hash<std::string>()(stem));
    // Beside the classes, a types.hpp would hide the real one.
    if (stem == "types") stem += "-class";
    return (type.file->built_in ? "modelbase/" : "classes/") + stem + std::string(extension);
}

}  // namespace studio
