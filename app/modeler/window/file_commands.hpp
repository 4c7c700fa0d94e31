#pragma once

#include <QObject>

#include "app/modeler/session/autosave.hpp"
#include "app/modeler/session/project_file.hpp"

class QAction;
class QMenu;

namespace studio {

class Banner;

// The File menu, with every question and message that keeps work from being lost.
class FileCommands : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* new_project;
        QAction* open;
        QAction* save;
        QAction* save_as;
        QAction* close;
    };

    FileCommands(Document& document, QWidget& window, Banner& banner);

    const Actions& actions() const { return actions_; }
    const ProjectFile& file() const { return file_; }
    void fill(QMenu& menu);

    void open(const QString& path);
    void open_example(const QString& path);
    // Asks about unsaved work. Returns whether the project may go.
    bool may_leave();
    // Looks for work that a crash left behind.
    void offer_recovery();

signals:
    void project_opened();
    void project_closed();
    void noted(const QString& status);

private:
    void new_project();
    void ask_to_open();
    void close_project();
    bool save();
    bool save_as();
    bool save_to(const QString& path);
    void recover();
    void show_conflict();
    QString dialog_folder() const;
    // Returns whether there was no failure to report.
    bool report(const QString& headline, const ProjectFile::Failure& failure);

    Document& document_;
    QWidget& window_;
    Banner& banner_;
    ProjectFile file_;
    Autosave autosave_;
    std::optional<AbandonedWork> abandoned_;
    Actions actions_;
};

}  // namespace studio
