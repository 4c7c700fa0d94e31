#include "app/modeler/document/lookup.hpp"

#include "codegen/project/functions.hpp"

namespace studio {
namespace {

// Text is std::string, const if the project is.
template <class Text, class SomeProject>
Text* text_in(SomeProject& project, const Owner& owner, std::string_view key) {
    const auto doc_of = [&](auto& list) -> Text* {
        auto* found = find_named(list, owner.name);
        return found && key == "doc" ? &found->doc : nullptr;
    };
    switch (owner.section) {
    case Section::file: return key == "prelude" ? &project.prelude : key == "helpers" ? &project.helpers : nullptr;
    case Section::enumeration: return doc_of(project.enums);
    case Section::message: return doc_of(project.messages);
    case Section::coupled: return doc_of(project.coupleds);
    case Section::experiment: return doc_of(project.experiments);
    case Section::atomic: break;
    }
    auto* atomic = find_named(project.atomics, owner.name);
    const auto* function = std::ranges::find(atomic_functions, key, &AtomicFunction::key);
    return atomic && function != atomic_functions.end() ? &(atomic->*function->code) : doc_of(project.atomics);
}

}  // namespace

std::vector<const ModelFile*> files_by_precedence(const Workspace& workspace) {
    const std::vector<const ModelFile*> files = workspace.files();
    return {files.rbegin(), files.rend()};
}

const ModelFile* file_of(const Workspace& workspace, const Owner& owner) {
    const auto defines = [&](const ModelFile* file) {
        const bool main_only = owner.section == Section::file || owner.section == Section::experiment;
        if (main_only && file != &workspace.main) return false;
        return owner.section == Section::file || text_in<const std::string>(file->project, owner, "doc");
    };
    const std::vector<const ModelFile*> files = files_by_precedence(workspace);
    const auto found = std::ranges::find_if(files, defines);
    return found == files.end() ? nullptr : *found;
}

const Message* find_message(const Workspace& workspace, const std::string& name) {
    const ModelFile* file = file_of(workspace, {Section::message, name});
    return file ? find_named(file->project.messages, name) : nullptr;
}

const Enum* find_enum(const Workspace& workspace, const std::string& name) {
    const ModelFile* file = file_of(workspace, {Section::enumeration, name});
    return file ? find_named(file->project.enums, name) : nullptr;
}

Owner class_owner(const Workspace& workspace, const std::string& name) {
    return {workspace.find_class(name).coupled ? Section::coupled : Section::atomic, name};
}

Owner owner_of(const Place& place) { return {place.section, place.section == Section::file ? place.key : place.owner}; }

bool lies_in(const Place& place, const Owner& owner, std::string_view key) {
    return owner_of(place) == owner && place.key == key && (place.section != Section::file || place.file.empty());
}

std::string* text_of(Project& project, const Owner& owner, std::string_view key) {
    return text_in<std::string>(project, owner, key);
}

const std::string* text_of(const Workspace& workspace, const Owner& owner, std::string_view key) {
    const ModelFile* file = file_of(workspace, owner);
    return file ? text_in<const std::string>(file->project, owner, key) : nullptr;
}

std::vector<std::string> enum_and_message_names(const Workspace& workspace) {
    std::vector<std::string> names;
    for (const ModelFile* file : files_by_precedence(workspace)) {
        for (const Message& message : file->project.messages) names.push_back(message.name);
        for (const Enum& enumeration : file->project.enums) names.push_back(enumeration.name);
    }
    return names;
}

}  // namespace studio
