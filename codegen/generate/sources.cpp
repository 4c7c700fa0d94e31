#include "codegen/generate/sources.hpp"

#include <fmt/format.h>

#include <QDirIterator>
#include <QFile>
#include <cmath>
#include <iterator>
#include <map>

#include "codegen/file/load.hpp"
#include "codegen/generate/generators.hpp"
#include "codegen/generate/user_includes.hpp"
#include "codegen/project/hybrid.hpp"
#include "codegen/project/port_types.hpp"

namespace studio {
namespace {

using ClassesByFile = std::map<std::string, ClassInstance>;

void add_with_components(const Workspace& workspace, const ClassInstance& type, ClassesByFile& classes) {
    if (!type || !classes.emplace(CppNames::file_name(type, ""), type).second || !type.coupled) return;
    const PortTypes types(workspace, *type.coupled);
    for (const Component& component : type.coupled->components) {
        add_with_components(workspace, {workspace.find_class(component.class_name), types.arguments(component.name)},
                            classes);
    }
}

std::string without(std::string text, const std::string& part) { return text.erase(text.find(part), part.size()); }

std::string time_literal(double time) {
    return std::isinf(time) ? (time < 0 ? "-devs::inf" : "devs::inf") : fmt::format("{}", time);
}

SourceFile generate_main(const Project& project) {
    FieldList experiments;
    for (const Experiment& experiment : project.experiments) {
        Fields fields("name", string_literal(experiment.name));
        fields.set("index", std::to_string(experiments.size()));
        fields.set("start", time_literal(experiment.start));
        fields.set("until", time_literal(experiment.until));
        fields.set("warmup", time_literal(experiment.warmup));
        fields.set("seed", std::to_string(experiment.seed));
        fields.set("formalism", experiment.formalism == Formalism::classic ? "classic" : "parallel");
        const SolverSettings& solver = experiment.solver;
        fields.set(
            "solver",
            fmt::format("{{.is_stiff = {}, .relative_tolerance = {}, .absolute_tolerance = {}, .crossing_width = {}}}",
                        solver.kind == SolverKind::stiff, solver.relative_tolerance, solver.absolute_tolerance,
                        crossing_width_of(experiment)));
        FieldList globs;
        for (const std::string& glob : experiment.observe) globs.emplace_back("glob", string_literal(glob));
        fields.set("observe", globs);
        experiments.push_back(std::move(fields));
    }
    return SourceWriter().render("main.cpp", "main.cpp", Fields("experiments", experiments), {});
}

// In a bracket argument, CMake takes nothing as special.
std::string cmake_argument(const std::string& text) {
    std::string signs = "=";
    while (text.find(']' + signs) != std::string::npos) signs += '=';
    return fmt::format("[{0}[{1}]{0}]", signs, text);
}

SourceFile generate_cmake_lists(const Workspace& workspace, const std::vector<SourceFile>& model) {
    FieldList units;
    for (const SourceFile& file : model) {
        if (file.is_unit()) units.emplace_back("unit", file.name);
    }
    FieldList folders;
    for (const std::filesystem::path& folder : user_includes(workspace).folders) {
        folders.emplace_back("option", cmake_argument("-iquote" + folder.string()));
    }
    Fields fields("units", units);
    fields.set("include_folders", folders);
    return SourceWriter().render("CMakeLists.txt", "CMakeLists.txt", std::move(fields), {});
}

}  // namespace

std::vector<ClassInstance> classes_to_generate(const Workspace& workspace) {
    ClassesByFile classes;
    const auto add = [&](const std::string& name) {
        add_with_components(workspace, workspace.find_class(name), classes);
    };
    for (const ModelFile* file : workspace.files()) {
        if (file->built_in) continue;
        for (const AtomicClass& type : file->project.atomics) {
            if (type.generic.empty()) add(type.name);
        }
        for (const CoupledClass& type : file->project.coupleds) add(type.name);
    }
    for (const Experiment& experiment : workspace.main.project.experiments) add(experiment.model);
    // A generic class need not suit the standard entity, but while nothing uses it, that is how its errors show.
    for (const AtomicClass& type : workspace.main.project.atomics) {
        if (std::ranges::none_of(classes, [&](const auto& entry) { return entry.second.atomic == &type; }))
            add(type.name);
    }
    std::vector<ClassInstance> list;
    for (auto& [file, type] : classes) list.push_back(std::move(type));
    return list;
}

std::vector<SourceFile> class_sources(const Workspace& workspace, std::string_view class_name) {
    const ClassRef type = workspace.find_class(class_name);
    return type ? generate_class(workspace, CppNames(workspace), type) : std::vector<SourceFile>();
}

std::vector<SourceFile> model_sources(const Workspace& workspace) {
    const CppNames names(workspace);
    const std::vector<ClassInstance> classes = classes_to_generate(workspace);
    std::vector<SourceFile> files{generate_types(workspace, names, classes)};
    for (const ClassInstance& type : classes) {
        for (SourceFile& file : generate_class(workspace, names, type)) files.push_back(std::move(file));
    }
    files.push_back(generate_experiments(workspace, names, classes));
    return files;
}

std::vector<SourceFile> program_sources(const Workspace& workspace) {
    std::vector<SourceFile> files = model_sources(workspace);
    files.push_back(generate_cmake_lists(workspace, files));
    files.push_back(generate_main(workspace.main.project));
    for (SourceFile& file : engine_sources()) {
        file.name.insert(0, "engine/");
        files.push_back(std::move(file));
    }
    return files;
}

std::string model_base_source() {
    Workspace workspace;
    load_libraries(workspace);
    const CppNames names(workspace);
    std::string text;
    for (const ModelFile& file : workspace.libraries) {
        for (const AtomicClass& atomic : file.project.atomics) {
            const std::vector<SourceFile> sources = generate_class(workspace, names, workspace.find_class(atomic.name));
            text += without(sources[0].text, "#pragma once") +
                    without(sources[1].text, "#include \"" + sources[0].name + '"');
        }
    }
    return text;
}

std::vector<SourceFile> engine_sources() {
    const QString root = ":/engine/";
    std::vector<SourceFile> files;
    for (QDirIterator entry(root, QDir::Files, QDirIterator::Subdirectories); entry.hasNext();) {
        QFile file(entry.next());
        file.open(QIODevice::ReadOnly);
        files.push_back({file.fileName().mid(root.size()).toStdString(), file.readAll().toStdString()});
    }
    std::sort(files.begin(), files.end(), [](const SourceFile& a, const SourceFile& b) { return a.name < b.name; });
    return files;
}

void write_sources(const std::vector<SourceFile>& files, const std::filesystem::path& folder) {
    for (const SourceFile& source : files) {
        const std::filesystem::path path = folder / source.name;
        std::filesystem::create_directories(path.parent_path());
        QFile file(path);
        const auto size = static_cast<qint64>(source.text.size());
        if (!file.open(QIODevice::WriteOnly) || file.write(source.text.data(), size) != size || !file.flush()) {
            throw std::runtime_error("cannot write " + path.string() + ": " + file.errorString().toStdString());
        }
    }
}

}  // namespace studio
