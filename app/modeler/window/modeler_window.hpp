#pragma once

#include <QMainWindow>
#include <memory>

#include "app/modeler/document/document.hpp"
#include "app/modeler/session/live_build.hpp"

class QStackedWidget;

namespace studio {

class Banner;
class BuildStatus;
class EditCommands;
class EditorArea;
class FileCommands;
class ModelCommands;
class ProblemsList;
class ProjectTree;
class RunCommands;
class StartPage;

// Puts the document, its views and the commands together.
class ModelerWindow : public QMainWindow {
    Q_OBJECT

public:
    ModelerWindow();
    ~ModelerWindow() override;

    void open(const QString& path);
    // Call once, after opening what the command line named.
    void offer_recovery();

    Document& document() { return document_; }
    const LiveBuild& build() const { return build_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void make_docks();
    void make_menus();
    void fill_view_menu(QMenu& menu, QToolBar& bar);
    void make_status_bar();
    void connect_tree();
    void show_project(bool open);
    void show_start_page(bool shown);
    void show_diagnostics();
    void update_title();

    void reset_layout();

    Document document_;
    LiveBuild build_{document_};
    Banner* banner_;
    EditorArea* editors_;
    ProjectTree* tree_;
    ProblemsList* problems_;
    QStackedWidget* pages_;
    StartPage* start_page_ = nullptr;
    QDockWidget* tree_dock_ = nullptr;
    QDockWidget* problems_dock_ = nullptr;
    BuildStatus* build_status_ = nullptr;
    QToolBar* tool_bar_ = nullptr;
    QMenu* diagram_menu_ = nullptr;
    QAction* start_page_action_ = nullptr;
    QList<QAction*> project_actions_;  // those that need an open project
    QList<QAction*> editor_actions_;   // those that need it on view
    QByteArray layout_;                // of the docks, while the start page hides them
    bool has_project_ = false;
    std::unique_ptr<FileCommands> files_;
    std::unique_ptr<EditCommands> edits_;
    std::unique_ptr<ModelCommands> models_;
    std::unique_ptr<RunCommands> runs_;
};

}  // namespace studio
