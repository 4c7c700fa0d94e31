#include "app/modeler/session/autosave.hpp"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

#include "app/common/text.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/session/project_file.hpp"
#include "codegen/file/load.hpp"
#include "codegen/file/save.hpp"

namespace studio {
namespace {

constexpr int autosave_milliseconds = 1000;

QDir recovery_root() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/devs-studio/recovery";
}
QString copy_in(const QString& folder) { return folder + "/project.devs"; }
QString origin_in(const QString& folder) { return folder + "/origin.ini"; }
QString lock_of(const QString& folder) { return folder + ".lock"; }

}  // namespace

Autosave::Autosave(Document& document, const ProjectFile& file, QObject* parent)
    : QObject(parent),
      document_(document),
      file_(file),
      folder_(recovery_root().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(lock_of(folder_)) {
    writer_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    timer_.setInterval(autosave_milliseconds);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&document, &Document::changed, this, &Autosave::schedule);
    connect(&document.undo_stack(), &QUndoStack::cleanChanged, this, &Autosave::schedule);
}

Autosave::~Autosave() {
    writer_.waitForDone();
    // Work that nobody was asked about, as when the desktop shuts down, is offered again.
    if (document_.is_modified())
        save_now();
    else
        QDir(folder_).removeRecursively();
}

// The timer is not restarted, so that steady typing is saved too.
void Autosave::schedule() {
    if (!document_.is_modified())
        write();
    else if (!timer_.isActive())
        timer_.start();
}

void Autosave::write() {
    timer_.stop();
    if (!document_.is_modified()) return writer_.start([this] { QDir(folder_).removeRecursively(); });
    writer_.start([this, project = std::make_shared<const Project>(document_.project()), path = file_.path(),
                   name = file_.name()] {
        recovery_root().mkpath(".");
        QFile::setPermissions(recovery_root().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        if (!lock_.isLocked()) lock_.tryLock(0);
        QDir().mkpath(folder_);
        QSettings origin(origin_in(folder_), QSettings::IniFormat);
        origin.setValue("path", path);
        origin.setValue("name", name);
        origin.sync();
        const std::optional<std::string> problem = save_project(*project, copy_in(folder_).toStdString());
        written_ = !problem;
        if (problem) emit failed(qstr(*problem));
    });
}

bool Autosave::save_now() {
    write();
    writer_.waitForDone();
    return written_ || !document_.is_modified();
}

void AbandonedWork::discard() const { QDir(folder).removeRecursively(); }

std::optional<AbandonedWork> find_abandoned_work() {
    for (const QFileInfo& entry : recovery_root().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QString folder = entry.filePath();
        auto lock = std::make_shared<QLockFile>(lock_of(folder));
        lock->setStaleLockTime(0);  // stale when its process is gone, never by age
        if (!lock->tryLock(0)) continue;
        LoadedWorkspace loaded = load_workspace(copy_in(folder).toStdString());
        if (!loaded.read_whole) continue;
        const QSettings origin(origin_in(folder), QSettings::IniFormat);
        return AbandonedWork{folder,
                             origin.value("path").toString(),
                             origin.value("name").toString(),
                             QFileInfo(copy_in(folder)).lastModified(),
                             std::move(loaded.workspace.main.project),
                             std::move(lock)};
    }
    return std::nullopt;
}

}  // namespace studio
