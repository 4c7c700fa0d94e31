#include "codegen/generate/sources.hpp"

#include <QDirIterator>
#include <QFile>
#include <iterator>
#include <map>

#include "codegen/file/load.hpp"
#include "codegen/generate/generators.hpp"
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

std::vector<SourceFile> model_sources(const Workspace& workspace, const UserIncludes& includes) {
    const CppNames names(workspace);
    const std::vector<ClassInstance> classes = classes_to_generate(workspace);
    std::vector<SourceFile> files{generate_types(workspace, names, classes, includes)};
    for (const ClassInstance& type : classes) {
        for (SourceFile& file : generate_class(workspace, names, type)) files.push_back(std::move(file));
    }
    files.push_back(generate_experiments(workspace, names, classes));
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
