#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>
#include <memory>
#include <optional>

#include "codegen/project/project.hpp"

namespace studio {

class Document;
class ProjectFile;

// Keeps a copy of unsaved work in the user's data folder, and removes it once the work is saved or discarded. The copy
// is locked while its program runs, so one without a living lock was left by a crash or a kill.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, const ProjectFile& file, QObject* parent = nullptr);
    ~Autosave() override;

    // Returns whether the copy is on disk.
    bool save_now();

signals:
    void failed(const QString& cause);

private:
    void schedule();
    void write();

    Document& document_;
    const ProjectFile& file_;
    QString folder_;
    QLockFile lock_;
    QTimer timer_;
    QThreadPool writer_;
    bool written_ = false;  // belongs to the writer's thread while that runs
};

// Unsaved work of a program that is gone. While this object lives, no other window offers it.
struct AbandonedWork {
    QString folder;
    QString path;  // of the model file; empty if it never had one
    QString name;
    QDateTime time;
    Project project;
    std::shared_ptr<QLockFile> lock;

    void discard() const;
};

// The most recent, if there is any.
std::optional<AbandonedWork> find_abandoned_work();

}  // namespace studio
