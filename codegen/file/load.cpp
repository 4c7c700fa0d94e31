#include "codegen/file/load.hpp"

#include <fmt/core.h>

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <set>

#include "codegen/file/reader.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

constexpr qint64 largest_file_mb = 64;
constexpr int deepest_import = 100;

struct FileBytes {
    QByteArray bytes;
    std::string problem;
};

FileBytes read_bytes(const QString& path) {
    QFile file(path);
    if (const QFileInfo info(path); info.exists() && !info.isFile()) return {.problem = "It is not a file"};
    if (!file.open(QIODevice::ReadOnly)) return {.problem = file.errorString().toStdString()};
    if (file.size() > largest_file_mb << 20)
        return {.problem = fmt::format("It is larger than the {} MB that a model file may have", largest_file_mb)};
    FileBytes read{file.readAll()};
    if (file.error() != QFile::NoError) read.problem = file.errorString().toStdString();
    return read;
}

Diagnostics parse_into(ModelFile& file, const QByteArray& bytes) {
    ReadResult read = read_project(std::string_view(bytes.constData(), bytes.size()));
    file.project = std::move(read.project);
    file.lines = std::move(read.lines);
    return read.diagnostics;
}

const std::vector<ModelFile>& model_base() {
    static const std::vector<ModelFile> files = [] {
        std::vector<ModelFile> found;
        for (const QFileInfo& entry : QDir(":/modelbase").entryInfoList(QDir::Files, QDir::Name)) {
            found.push_back({.path = fs::path("modelbase") / entry.fileName().toStdString(), .built_in = true});
            parse_into(found.back(), read_bytes(entry.filePath()).bytes);
        }
        return found;
    }();
    return files;
}

class ImportLoader {
public:
    explicit ImportLoader(Workspace& workspace) : workspace_(workspace) {}

    Diagnostics load() {
        workspace_.libraries = model_base();
        if (!workspace_.main.path.empty()) seen_.insert(identity(workspace_.main.path));
        load_imports(workspace_.main, 1);
        return diagnostics_;
    }

private:
    static fs::path identity(const fs::path& path) {
        std::error_code error;
        const fs::path canonical = fs::canonical(path, error);
        return error ? path : canonical;
    }

    void load_imports(const ModelFile& importer, int depth) {
        for (int k = 0; k < std::ssize(importer.project.imports); ++k) {
            const std::string& name = importer.project.imports[k];
            ModelFile file{.path = importer.path.parent_path() / name};
            if (!seen_.insert(identity(file.path)).second) continue;
            const FileBytes read =
                depth > deepest_import
                    ? FileBytes{.problem = fmt::format("Imports may be nested only {} deep", deepest_import)}
                    : read_bytes(QString::fromStdString(file.path.string()));
            if (!read.problem.empty()) {
                diagnostics_.push_back({.place = {.file = workspace_.place_file(importer), .key = "imports", .item = k},
                                        .message = fmt::format("Cannot read '{}': {}.", name, read.problem)});
                continue;
            }
            for (Diagnostic& diagnostic : parse_into(file, read.bytes)) {
                diagnostic.place.file = workspace_.place_file(file);
                diagnostics_.push_back(std::move(diagnostic));
            }
            load_imports(file, depth + 1);
            workspace_.libraries.push_back(std::move(file));
        }
    }

    Workspace& workspace_;
    std::set<fs::path> seen_;
    Diagnostics diagnostics_;
};

}  // namespace

Diagnostics load_libraries(Workspace& workspace) { return ImportLoader(workspace).load(); }

LoadedWorkspace load_workspace(const fs::path& path) {
    LoadedWorkspace loaded{.workspace = {.main = {.path = path}}};
    const FileBytes read = read_bytes(QString::fromStdString(path.string()));
    loaded.diagnostics = read.problem.empty()
                             ? parse_into(loaded.workspace.main, read.bytes)
                             : Diagnostics{{.message = fmt::format("Cannot read the file: {}.", read.problem)}};
    loaded.read_whole = !has_errors(loaded.diagnostics);
    const Diagnostics imports = load_libraries(loaded.workspace);
    loaded.diagnostics.insert(loaded.diagnostics.end(), imports.begin(), imports.end());
    return loaded;
}

}  // namespace studio
