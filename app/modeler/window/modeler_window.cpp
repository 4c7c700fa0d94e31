#include "app/modeler/window/modeler_window.hpp"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>

#include "app/common/actions.hpp"
#include "app/common/banner.hpp"
#include "app/common/help_menu.hpp"
#include "app/common/icons.hpp"
#include "app/common/popup_menu.hpp"
#include "app/common/window_geometry.hpp"
#include "app/modeler/pages/coupled_page.hpp"
#include "app/modeler/window/build_status.hpp"
#include "app/modeler/window/edit_commands.hpp"
#include "app/modeler/window/editor_area.hpp"
#include "app/modeler/window/file_commands.hpp"
#include "app/modeler/window/model_commands.hpp"
#include "app/modeler/window/problems_list.hpp"
#include "app/modeler/window/project_tree.hpp"
#include "app/modeler/window/run_commands.hpp"
#include "app/modeler/window/start_page.hpp"
#include "app/modeler/window/theme_menu.hpp"

namespace studio {
namespace {

constexpr const char* geometry_key = "modeler/geometry";
constexpr const char* layout_key = "modeler/layout";
constexpr int status_milliseconds = 6000;

QString dropped_model(const QDropEvent& event) {
    const QString path = event.mimeData()->urls().value(0).toLocalFile();
    return path.endsWith(".devs", Qt::CaseInsensitive) ? path : QString();
}

}  // namespace

ModelerWindow::ModelerWindow()
    : banner_(new Banner),
      editors_(new EditorArea(document_)),
      tree_(new ProjectTree(document_)),
      problems_(new ProblemsList(document_)),
      pages_(new QStackedWidget),
      files_(std::make_unique<FileCommands>(document_, *this, *banner_)),
      edits_(std::make_unique<EditCommands>(document_, *editors_)),
      models_(std::make_unique<ModelCommands>(document_, *editors_)),
      runs_(std::make_unique<RunCommands>(document_, *editors_, build_)) {
    setWindowIcon(icon("devs-studio"));
    setAcceptDrops(true);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banner_);
    column->addWidget(pages_, 1);
    pages_->addWidget(editors_);
    pages_->addWidget(start_page_ = new StartPage(*files_));
    setCentralWidget(centre);
    make_docks();
    make_menus();
    make_status_bar();
    connect_tree();

    connect(files_.get(), &FileCommands::project_opened, this, [this] { show_project(true); });
    connect(files_.get(), &FileCommands::project_closed, this, [this] { show_project(false); });
    connect(&files_->file(), &ProjectFile::origin_changed, this, &ModelerWindow::update_title);
    connect(&document_.undo_stack(), &QUndoStack::cleanChanged, this, &ModelerWindow::update_title);
    connect(&build_, &LiveBuild::diagnostics_changed, this, &ModelerWindow::show_diagnostics);
    connect(editors_, &EditorArea::shown_changed, this, [this] {
        tree_->select(editors_->shown());
        if (has_project_) show_start_page(false);
    });
    connect(runs_.get(), &RunCommands::save_requested, files_->actions().save, &QAction::trigger);
    connect(runs_.get(), &RunCommands::place_requested, this, [this](const Place& place) {
        show_start_page(false);
        raise();
        activateWindow();
        editors_->reveal(place);
    });
    connect(runs_.get(), &RunCommands::refused, banner_, [this](const QString& reason) { banner_->tell(reason); });
    connect(runs_.get(), &RunCommands::build_failed, this, [this] {
        show_start_page(false);
        problems_dock_->show();
        raise();
        activateWindow();
        problems_->go_to_first();
    });

    restore_geometry(*this, geometry_key);
    if (!restoreState(QSettings().value(layout_key).toByteArray())) reset_layout();
    show_project(false);
}

// The views refer to the document, so they must go before it does.
ModelerWindow::~ModelerWindow() {
    document_.undo_stack().disconnect();
    document_.disconnect();
    editors_->disconnect();
    runs_.reset();
    delete takeCentralWidget();
    delete tree_dock_;
    delete problems_dock_;
}

void ModelerWindow::open(const QString& path) { files_->open(path); }

void ModelerWindow::offer_recovery() { files_->offer_recovery(); }

void ModelerWindow::make_docks() {
    const auto dock = [this](const char* name, const QString& title, const char* keys, QWidget* content) {
        auto* made = new QDockWidget(title, this);
        made->setObjectName(name);
        made->setWidget(content);
        made->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        made->toggleViewAction()->setShortcut(QKeySequence(keys));
        return made;
    };
    tree_dock_ = dock("project_dock", tr("Project"), "Ctrl+Shift+E", tree_);
    problems_dock_ = dock("problems_dock", tr("Problems"), "Ctrl+Shift+M", problems_);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    addDockWidget(Qt::LeftDockWidgetArea, tree_dock_);
    addDockWidget(Qt::BottomDockWidgetArea, problems_dock_);
}

void ModelerWindow::reset_layout() {
    addDockWidget(Qt::LeftDockWidgetArea, tree_dock_);
    addDockWidget(Qt::BottomDockWidgetArea, problems_dock_);
    tree_dock_->show();
    problems_dock_->show();
    resizeDocks({tree_dock_}, {fontMetrics().height() * 13}, Qt::Horizontal);
    resizeDocks({problems_dock_}, {fontMetrics().height() * 6}, Qt::Vertical);
}

void ModelerWindow::make_menus() {
    const FileCommands::Actions& file_actions = files_->actions();
    QToolBar& bar = *addToolBar(tr("Toolbar"));
    bar.setObjectName("toolbar");
    bar.setMovable(false);
    bar.setIconSize({16, 16});
    bar.toggleViewAction()->setVisible(false);
    bar.addActions({file_actions.new_project, file_actions.open, file_actions.save});
    bar.addSeparator();
    bar.addActions({edits_->undo(), edits_->redo()});
    bar.addSeparator();
    tool_bar_ = &bar;

    QMenu& file = *menuBar()->addMenu(tr("&File"));
    files_->fill(file);
    file.addSeparator();
    file.addAction(file_actions.close);
    file.addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
    QMenu& edit = *menuBar()->addMenu(tr("&Edit"));
    edits_->fill(edit);
    fill_view_menu(*menuBar()->addMenu(tr("&View")), bar);
    QMenu& model = *menuBar()->addMenu(tr("&Model"));
    models_->fill(model);
    diagram_menu_ = menuBar()->addMenu(tr("&Diagram"));
    connect(diagram_menu_, &QMenu::aboutToShow, this, [this] {
        if (diagram_menu_->isEmpty() && editors_->canvas()) editors_->canvas()->fill(*diagram_menu_);
    });
    QMenu& run = *menuBar()->addMenu(tr("&Run"));
    runs_->fill(run);
    run.addSeparator();
    run.addAction(
        make_action(this, {tr("Next &Problem"), {}, {QKeySequence("F8")}}, [this] { problems_->go_to_next(); }));
    fill_help_menu(*menuBar()->addMenu(tr("&Help")));
    bar.addSeparator();
    runs_->fill(bar);

    project_actions_ << file_actions.save << file_actions.save_as << file_actions.close;
    editor_actions_ << edit.menuAction() << model.menuAction() << run.menuAction();
}

void ModelerWindow::fill_view_menu(QMenu& menu, QToolBar& bar) {
    const auto travel = [&](const ActionSpec& spec, int direction) {
        QAction* action = make_action(this, spec, [this, direction] {
            commit_open_field();
            editors_->go(direction);
        });
        action->setEnabled(false);
        connect(editors_, &EditorArea::shown_changed, action,
                [this, action, direction] { action->setEnabled(editors_->can_go(direction)); });
        menu.addAction(action);
        bar.addAction(action);
    };
    travel({tr("&Back"), "back", {QKeySequence("Alt+Left")}}, -1);
    travel({tr("&Forward"), "forward", {QKeySequence("Alt+Right")}}, 1);
    QAction* generated = make_action(this, {tr("Definition or &Generated C++"), "code", {QKeySequence("F4")}},
                                     [this] { editors_->toggle_generated(); });
    start_page_action_ =
        make_action(this, {tr("&Start Page")}, [this] { show_start_page(start_page_action_->isChecked()); });
    start_page_action_->setCheckable(true);
    menu.addActions({generated, start_page_action_});
    menu.addSeparator();
    menu.addActions({tree_dock_->toggleViewAction(), problems_dock_->toggleViewAction()});
    QAction* reset = menu.addAction(tr("&Reset Layout"), this, &ModelerWindow::reset_layout);
    menu.addSeparator();
    fill_theme_menu(*menu.addMenu(tr("&Theme")));
    project_actions_ << start_page_action_;
    editor_actions_ << generated << reset << tree_dock_->toggleViewAction() << problems_dock_->toggleViewAction();
}

void ModelerWindow::make_status_bar() {
    build_status_ = new BuildStatus(build_, *problems_dock_->toggleViewAction());
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(build_status_);
    const auto note = [this](const QString& text) { statusBar()->showMessage(text, status_milliseconds); };
    connect(files_.get(), &FileCommands::noted, this, note);
}

void ModelerWindow::connect_tree() {
    connect(tree_, &ProjectTree::chosen, editors_, [this](const Owner& owner) {
        editors_->show_owner(owner);
        // Delete and Duplicate now mean the class, so no block may look as if it were meant.
        if (editors_->canvas()) editors_->canvas()->clear_selection();
    });
    connect(tree_, &ProjectTree::new_requested, models_.get(), &ModelCommands::create, Qt::QueuedConnection);
    connect(tree_, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        QMenu& menu = popup_menu(*this);
        models_->fill(menu);
        menu.popup(tree_->viewport()->mapToGlobal(point));
    });
    const ModelCommands::Actions& actions = models_->actions();
    for (const auto& [keys, action] :
         {std::pair("F2", actions.rename), {"Del", actions.remove}, {"Ctrl+D", actions.duplicate}})
        tree_->addAction({}, QKeySequence(keys), action, &QAction::trigger)->setShortcutContext(Qt::WidgetShortcut);
}

void ModelerWindow::show_project(bool open) {
    has_project_ = open;
    for (QAction* action : std::as_const(project_actions_)) action->setEnabled(open);
    show_start_page(!open);
    if (open) editors_->focus_page();
    update_title();
}

void ModelerWindow::show_start_page(bool shown) {
    if (shown != (pages_->currentWidget() == start_page_)) {
        if (shown) layout_ = saveState();
        pages_->setCurrentWidget(shown ? static_cast<QWidget*>(start_page_) : editors_);
        for (QWidget* part : std::initializer_list<QWidget*>{tree_dock_, problems_dock_, tool_bar_, build_status_})
            part->setVisible(!shown);
        if (!shown) restoreState(layout_);
    }
    start_page_action_->setChecked(shown);
    for (QAction* action : std::as_const(editor_actions_)) action->setEnabled(!shown);
    diagram_menu_->menuAction()->setEnabled(!shown && editors_->canvas());
}

void ModelerWindow::show_diagnostics() {
    problems_->set_diagnostics(build_.diagnostics());
    tree_->set_diagnostics(build_.diagnostics());
    editors_->set_diagnostics(build_.diagnostics());
}

void ModelerWindow::update_title() {
    setWindowTitle(has_project_ ? tr("%1[*] – DEVS Studio").arg(files_->file().name()) : tr("DEVS Studio"));
    setWindowModified(has_project_ && document_.is_modified());
}

void ModelerWindow::closeEvent(QCloseEvent* event) {
    if (!files_->may_leave()) return event->ignore();
    runs_->close_windows();
    save_geometry(*this, geometry_key);
    QSettings().setValue(layout_key, pages_->currentWidget() == start_page_ ? layout_ : saveState());
    // What the user chose to discard must not come back as recovered work.
    document_.undo_stack().setClean();
    build_.cancel();
}

void ModelerWindow::dragEnterEvent(QDragEnterEvent* event) { event->setAccepted(!dropped_model(*event).isEmpty()); }

// Queued, since a question must not open inside the drag.
void ModelerWindow::dropEvent(QDropEvent* event) {
    QMetaObject::invokeMethod(
        this, [this, path = dropped_model(*event)] { open(path); }, Qt::QueuedConnection);
}

}  // namespace studio
