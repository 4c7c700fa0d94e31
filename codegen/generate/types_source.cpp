// The header with every file's prelude, enums, messages and helpers. They stand in the global namespace, where the
// user's operators and specialisations find them.
#include <fmt/format.h>

#include "codegen/generate/generators.hpp"
#include "codegen/project/port_types.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

bool has_distributions(const ClassInstance& type) {
    return std::ranges::any_of(type->sysparams, [](const Variable& sysparam) {
        return sysparam.type.find("Distribution") != std::string::npos;
    });
}

// The engine's names that models may write without `devs::`.
FieldList vocabulary_fields(const Workspace& workspace, const std::vector<ClassInstance>& classes,
                            const UserIncludes& includes) {
    FieldList vocabulary;
    const auto add = [&](const std::string& scope, std::initializer_list<const char*> words) {
        for (const char* word : words) {
            if (!declares_name(workspace, word)) vocabulary.emplace_back("word", scope + word);
        }
    };
    add("", {"inf", "Rng", "TimeAverage", "Timer", "warmed_up", "measured_time"});
    // These are everyday words, and a project's own headers may declare them unseen. So they come only with a use.
    const bool uses_distributions = std::ranges::any_of(classes, has_distributions);
    if (uses_distributions || includes.directives.empty()) add("", {"Discipline", "Distribution", "Entity", "Tally"});
    if (!uses_distributions) return vocabulary;
    add("distributions::", {"discrete", "empirical", "erlang", "exponential", "gamma", "lognormal", "normal", "poisson",
                            "triangular", "uniform", "uniform_int", "weibull"});
    return vocabulary;
}

Fields enum_fields(Generation& generation, const Enum& type) {
    generation.owner.section = Section::enumeration;
    generation.owner.owner = type.name;
    std::string names;
    for (const std::string& value : type.values) names += string_literal(value) + ", ";
    Fields fields("name", generation.writer.anchor(generation.owner) + type.name);
    fields.set("comment", comment_lines(type.doc));
    fields.set("values", fmt::format("{}", fmt::join(type.values, ", ")));
    fields.set("names", "{" + names + "nullptr}");
    return fields;
}

Fields message_fields(Generation& generation, const Message& message) {
    generation.owner.section = Section::message;
    generation.owner.owner = message.name;
    const std::vector<std::string_view> field_names = names_of(message.fields);
    const NameSet names(field_names.begin(), field_names.end());
    std::vector<StructMember> members;
    for (int item = 0; const Variable& field : message.fields) {
        const std::string type = member_type(generation, field.type, generation.at("fields", item, "type"), names);
        const std::string value = generation.writer.piece(field.value, generation.at("fields", item++, "value"));
        members.push_back({field.name, type, trimmed(field.value).empty() ? "{}" : " = " + value, field.doc});
    }
    Fields fields = struct_fields(message.name, members, "");
    fields.set("message_comment", comment_lines(message.doc) + generation.writer.anchor(generation.owner));
    return fields;
}

// A message may hold one that the file lists after it.
void add_message(Generation& generation, const Project& project, const Message& message, NameSet& added,
                 FieldList& list) {
    if (!added.insert(message.name).second) return;
    NameSet used;
    for (const Variable& field : message.fields) add_free_names(field.type, used);
    for (const Message& other : project.messages) {
        if (used.contains(other.name)) add_message(generation, project, other, added, list);
    }
    list.push_back(message_fields(generation, message));
}

Fields file_fields(Generation& generation, const ModelFile& file) {
    const Project& project = file.project;
    generation.owner = {generation.workspace.place_file(file)};
    Fields fields;
    for (const auto& [key, code] : {std::pair("prelude", &project.prelude), std::pair("helpers", &project.helpers)}) {
        set_optional(fields, key, trimmed(*code).empty() ? "" : generation.writer.code(*code, generation.at(key), 0));
    }
    FieldList enums;
    for (const Enum& type : project.enums) enums.push_back(enum_fields(generation, type));
    FieldList messages;
    NameSet added;
    for (const Message& message : project.messages) add_message(generation, project, message, added, messages);
    fields.set("enums", enums);
    fields.set("messages", messages);
    return fields;
}

}  // namespace

SourceFile generate_types(const Workspace& workspace, const CppNames& names, const std::vector<ClassInstance>& classes,
                          const UserIncludes& includes) {
    Generation generation{workspace, names, workspace.main};
    std::vector<const ModelFile*> files = workspace.files();
    std::erase_if(files, [](const ModelFile* file) { return file->built_in; });

    FieldList list;
    for (const ModelFile* file : files) list.push_back(file_fields(generation, *file));

    Fields fields("vocabulary", vocabulary_fields(workspace, classes, includes));
    fields.set("files", list);
    return generation.writer.render(types_header, "types.hpp", std::move(fields), {});
}

}  // namespace studio
