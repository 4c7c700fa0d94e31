#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>
#include <map>
#include <optional>

#include "codegen/project/project.hpp"

namespace studio {

class Document;

// Ties a document to its file: opens, saves, and notices when another program changes the file or an import.
// Failures come back as text for the user, and leave both the document and the file as they were.
class ProjectFile : public QObject {
    Q_OBJECT

public:
    using Failure = std::optional<QString>;

    explicit ProjectFile(Document& document, QObject* parent = nullptr);

    // Absolute; empty until the project is saved.
    QString path() const;
    QString name() const;

    void start_untitled(Project project, const QString& name);
    [[nodiscard]] Failure open(const QString& path);
    // Opens the content without the place, so that Save asks for one.
    [[nodiscard]] Failure open_copy(const QString& path);
    // Opens the file as far as it is still there, with the recovered project as an unsaved edit.
    void open_recovered(const QString& path, const QString& name, Project project, const QDateTime& kept);
    [[nodiscard]] Failure save(const QString& path);
    // An undo step, so what was not saved can be had back.
    [[nodiscard]] Failure reload();
    // Whether saving would overwrite what another program wrote.
    bool changed_on_disk() const;
    // Agrees to overwrite that.
    void keep_own_version();

signals:
    void origin_changed();
    // The last chance for a view to pass on what is being typed, which then makes a conflict rather than get lost.
    void about_to_reload();
    void reloaded();
    // The file changed while the document has unsaved edits.
    void conflict();
    // The file was removed, or changed into something that cannot be read.
    void lost(const QString& cause);

private:
    void adopt(std::optional<QByteArray> bytes);
    void watch();
    void look_at_disk();

    Document& document_;
    QString untitled_name_;
    std::optional<QByteArray> known_;     // the file as the document last read or wrote it
    std::optional<QByteArray> reported_;  // the file as the user was last told about it
    std::optional<QByteArray> agreed_;    // the file as the user agreed to overwrite it
    bool unedited_since_loss_ = false;
    std::map<QString, std::optional<QByteArray>> imports_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
};

}  // namespace studio
