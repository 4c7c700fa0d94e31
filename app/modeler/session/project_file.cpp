#include "app/modeler/session/project_file.hpp"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#include "app/common/text.hpp"
#include "app/modeler/document/document.hpp"
#include "codegen/edit/file_paths.hpp"
#include "codegen/file/load.hpp"
#include "codegen/file/save.hpp"

namespace studio {
namespace {

// Other editors write a file in several steps.
constexpr int settle_milliseconds = 150;

std::optional<QByteArray> bytes_of(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) return std::nullopt;
    return file.readAll();
}

void copy_missing_files(const QFileInfoList& files, const QDir& folder) {
    folder.mkpath(".");
    for (const QFileInfo& file : files) {
        const QString copy = folder.filePath(file.fileName());
        if (QFile::copy(file.filePath(), copy))
            QFile::setPermissions(copy, QFile::permissions(copy) | QFile::WriteOwner);
    }
}

QString why_unreadable(const LoadedWorkspace& loaded) {
    constexpr int most_lines = 8;
    QStringList lines;
    for (const Diagnostic& diagnostic : loaded.diagnostics)
        if (diagnostic.severity == Severity::error && lines.size() < most_lines)
            lines << qstr(format_diagnostic(loaded.workspace, diagnostic));
    return lines.join('\n');
}

}  // namespace

ProjectFile::ProjectFile(Document& document, QObject* parent) : QObject(parent), document_(document) {
    settle_.setSingleShot(true);
    settle_.setInterval(settle_milliseconds);
    connect(&settle_, &QTimer::timeout, this, &ProjectFile::look_at_disk);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!settle_.isActive()) settle_.start();
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (!change.owners.empty()) unedited_since_loss_ = false;
        if (change.everything) watch();
    });
}

QString ProjectFile::path() const { return qstr(document_.workspace().main.path.string()); }

QString ProjectFile::name() const { return path().isEmpty() ? untitled_name_ : QFileInfo(path()).fileName(); }

void ProjectFile::adopt(std::optional<QByteArray> bytes) {
    known_ = reported_ = std::move(bytes);
    agreed_.reset();
    unedited_since_loss_ = false;
    watch();
    emit origin_changed();
}

void ProjectFile::start_untitled(Project project, const QString& name) {
    Workspace workspace{.main = {.project = std::move(project)}};
    // An example's data must be ordinary files for a worker to read them.
    const QDir unpacked(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/examples/" +
                        QFileInfo(name).baseName());
    if (const QFileInfoList data = QDir(":/examples").entryInfoList({QFileInfo(name).baseName() + ".csv"});
        !data.isEmpty()) {
        QDir(unpacked).removeRecursively();
        copy_missing_files(data, unpacked);
        workspace.origin = unpacked.path().toStdString();
    }
    Diagnostics import_problems = load_libraries(workspace);
    untitled_name_ = name;
    document_.reset(std::move(workspace), std::move(import_problems));
    adopt(std::nullopt);
}

ProjectFile::Failure ProjectFile::open(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    // Read first: a change in between then shows as one on disk, instead of being overwritten.
    std::optional<QByteArray> bytes = bytes_of(absolute);
    LoadedWorkspace loaded = load_workspace(absolute.toStdString());
    if (!loaded.read_whole) return why_unreadable(loaded);
    document_.reset(std::move(loaded.workspace), std::move(loaded.diagnostics));
    adopt(std::move(bytes));
    return std::nullopt;
}

ProjectFile::Failure ProjectFile::open_copy(const QString& path) {
    LoadedWorkspace loaded = load_workspace(path.toStdString());
    if (!loaded.read_whole) return why_unreadable(loaded);
    start_untitled(std::move(loaded.workspace.main.project), QFileInfo(path).fileName());
    return std::nullopt;
}

void ProjectFile::open_recovered(const QString& path, const QString& name, Project project, const QDateTime& kept) {
    if (path.isEmpty() || open(path)) {
        start_untitled({}, name);
        document_.set_origin(path.toStdString(), {});
        adopt(std::nullopt);
    }
    document_.take_from_disk(tr("Recover Unsaved Work"), std::move(project));
    if (!known_ || !document_.is_modified() || QFileInfo(path).lastModified() <= kept) return;
    known_.reset();
    emit conflict();
}

ProjectFile::Failure ProjectFile::save(const QString& path) {
    const QString target = QFileInfo(path).absoluteFilePath();
    const bool moves = target != this->path();
    if (QFileInfo(target).size() > 0 && (moves || bytes_of(target) != known_)) {
        if (const LoadedWorkspace there = load_workspace(target.toStdString()); !there.read_whole)
            return tr("%1\n\nReplacing this file would lose what could not be read. Save under another name.")
                .arg(why_unreadable(there));
    }
    Project project = relocated(document_.workspace(), QFileInfo(target).path().toStdString());
    if (const std::optional<std::string> problem = save_project(project, target.toStdString())) return qstr(*problem);

    if (const std::filesystem::path& origin = document_.workspace().origin; this->path().isEmpty() && !origin.empty())
        copy_missing_files(QDir(origin).entryInfoList(QDir::Files), QFileInfo(target).dir());
    if (moves || project != document_.project())
        document_.move_to(target.toStdString(), std::move(project));
    else
        document_.set_origin(target.toStdString(), {});
    document_.undo_stack().setClean();
    adopt(bytes_of(target));
    return std::nullopt;
}

ProjectFile::Failure ProjectFile::reload() {
    std::optional<QByteArray> bytes = bytes_of(path());
    LoadedWorkspace loaded = load_workspace(path().toStdString());
    if (!loaded.read_whole) return why_unreadable(loaded);
    document_.set_origin(loaded.workspace.main.path, std::move(loaded.workspace.main.lines));
    document_.take_from_disk(tr("Reload"), std::move(loaded.workspace.main.project));
    document_.undo_stack().setClean();
    adopt(std::move(bytes));
    emit reloaded();
    return std::nullopt;
}

bool ProjectFile::changed_on_disk() const {
    const std::optional<QByteArray> bytes = bytes_of(path());
    // A file that cannot be read is not a matter for a question: save() refuses it.
    return bytes && bytes != known_ && bytes != agreed_ && load_workspace(path().toStdString()).read_whole;
}

void ProjectFile::keep_own_version() {
    agreed_ = bytes_of(path());
    document_.undo_stack().resetClean();
}

// A file that was replaced drops out of the watcher, and one that is missing shows only in its folder.
void ProjectFile::watch() {
    const Workspace& workspace = document_.workspace();
    imports_.clear();
    for (const ModelFile* file : workspace.files())
        for (const std::string& import : file->project.imports) {
            const QString imported = qstr((file->path.parent_path() / import).string());
            if (!file->built_in && QFileInfo(imported) != QFileInfo(path())) imports_[imported] = bytes_of(imported);
        }
    QStringList wanted;
    const auto want = [&](const QString& file) {
        for (const QString& entry : {file, QFileInfo(file).absolutePath()})
            if (QFileInfo::exists(entry) && !wanted.contains(entry)) wanted << entry;
    };
    if (!path().isEmpty()) want(path());
    for (const auto& [file, bytes] : imports_) want(file);
    if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty()) watcher_.removePaths(old);
    if (!wanted.isEmpty()) watcher_.addPaths(wanted);
}

void ProjectFile::look_at_disk() {
    if (std::ranges::any_of(imports_, [](const auto& import) { return bytes_of(import.first) != import.second; }))
        document_.reload_imports();
    watch();
    const std::optional<QByteArray> bytes = bytes_of(path());
    if (std::exchange(reported_, bytes) == bytes) return;
    if (bytes != known_) emit about_to_reload();
    const bool edited = document_.is_modified() && !unedited_since_loss_;
    if (edited && bytes == known_) return emit origin_changed();
    if (edited && bytes) return emit conflict();
    if (const Failure failure = reload()) {
        // The document is now the only good copy, so closing it must ask.
        unedited_since_loss_ = !edited;
        document_.undo_stack().resetClean();
        emit lost(*failure);
    }
}

}  // namespace studio
