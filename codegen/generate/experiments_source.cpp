// The roots of the experiments.
#include "codegen/generate/component_fields.hpp"
#include "codegen/project/hidden_code.hpp"
#include "codegen/project/snippets.hpp"

namespace studio {

bool reads_files(const Workspace& workspace, const std::vector<ClassInstance>& classes) {
    bool found = HiddenCode(workspace).has_own_headers();
    const auto look = [&](SnippetKind, const Place&, const std::string& text) {
        found |= text.find("project_path") != std::string::npos || text.find("read_arrivals") != std::string::npos;
    };
    for (const ModelFile* file : workspace.files()) {
        if (!file->built_in) for_each_snippet(file->project, look);
    }
    for (const ClassInstance& type : classes) {
        if (type.atomic && type.file->built_in) for_each_snippet_of(*type.atomic, look);
    }
    return found;
}

SourceFile generate_experiments(const Workspace& workspace, const CppNames& names,
                                const std::vector<ClassInstance>& classes,
                                const std::optional<std::filesystem::path>& data_folder) {
    Generation generation{workspace, names, workspace.main};
    NameSet headers;
    FieldList experiments;
    for (const Experiment& experiment : workspace.main.project.experiments) {
        generation.owner = {.section = Section::experiment, .owner = experiment.name};
        ComponentFields root(generation, experiment.model, workspace.find_class(experiment.model),
                             generation.at("model"), headers);
        for (const auto& [name, value] : experiment.sysparams) {
            root.set("p." + name, value, generation.at("sysparams", -1, name));
        }
        Fields& entry = experiments.emplace_back(root.done("", string_literal(""), ""));
        entry.set("comment", comment_lines(experiment.name));
        entry.set("number", std::to_string(experiments.size()));
    }

    Fields fields("namespace", names.name_space(workspace.main));
    fields.set("setup", generation.own_name("setup"));
    fields.set("builder", generation.own_name("builder"));
    fields.set("includes", include_fields(headers));
    fields.set("experiments", experiments);
    // Any other model compiles to the same plugin wherever its file is.
    if (reads_files(workspace, classes)) {
        fields.set("project_folder", data_folder ? string_literal(data_folder->string()) : "devs_model_folder");
        fields.set("folder_is_linked", !data_folder);
    }
    SourceFile file = generation.writer.render("experiments.cpp", "experiments.cpp", std::move(fields), {});
    file.includes.assign(headers.begin(), headers.end());
    file.includes.emplace_back(types_header);
    return file;
}

}  // namespace studio
