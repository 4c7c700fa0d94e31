#include "app/simulator/simulator_window.hpp"

#include <QMenuBar>
#include <QToolBar>

#include "app/common/help_menu.hpp"
#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/common/window_geometry.hpp"
#include "app/simulator/session/workbench.hpp"
#include "app/simulator/window/export_commands.hpp"
#include "app/simulator/window/run_bars.hpp"
#include "app/simulator/window/run_controls.hpp"
#include "app/simulator/window/window_layout.hpp"

namespace studio {
namespace {

constexpr const char* simulator_geometry_key = "simulator/geometry";

}  // namespace

SimulatorWindow::SimulatorWindow(QWidget* parent)
    : QMainWindow(parent),
      bench_(std::make_unique<Workbench>()),
      controls_(new RunControls(*bench_, *this)),
      layout_(new WindowLayout(*bench_)) {
    setObjectName("simulator");
    setWindowTitle(tr("Simulator"));
    setWindowIcon(icon("devs-studio"));
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(layout_);
    make_menus();
    add_run_status(*statusBar(), *bench_);
    connect(bench_.get(), &Workbench::place_requested, this, &SimulatorWindow::show_place);
    connect(bench_.get(), &Workbench::experiment_edited, this, &SimulatorWindow::experiment_edited);
    restore_geometry(*this, simulator_geometry_key);
}

// The views refer to the workbench, so they must go before it does.
SimulatorWindow::~SimulatorWindow() {
    bench_->disconnect();
    bench_->session().disconnect();
    delete takeCentralWidget();
    delete findChild<QToolBar*>();
}

void SimulatorWindow::load(const Workspace& workspace, const Plugin& plugin, const std::string& experiment,
                           const std::optional<devs::ModelOptions>& variant) {
    bench_->load(workspace, plugin, experiment, variant);
    const QString run = variant ? QString("%1 (%2)").arg(qstr(experiment), bench_->variant_text()) : qstr(experiment);
    setWindowTitle(tr("%1: %2 – Simulator").arg(qstr(bench_->experiment().model), run));
}

void SimulatorWindow::unload() { bench_->unload(); }

void SimulatorWindow::make_menus() {
    QMenu& file = *menuBar()->addMenu(tr("&File"));
    file.addAction(make_action(this,
                               {tr("&Save the Project"),
                                "save",
                                {QKeySequence::Save},
                                tr("With the observations, plots and breakpoints of this experiment")},
                               [this] {
                                   commit_open_field();
                                   emit save_requested();
                               }));
    file.addSeparator();
    (new ExportCommands(*bench_, layout_->plots(), *this))->fill(file);
    file.addSeparator();
    file.addAction(tr("C&lose"), QKeySequence("Ctrl+W"), this, &QWidget::close);

    QAction* rebuild = make_action(
        this,
        {tr("Reb&uild"), "build", {QKeySequence("Ctrl+B")}, tr("Compile the edited model and return to the same time")},
        [this] {
            commit_open_field();
            emit bench_->notice(tr("Building…"));
            emit rebuild_requested();
        });
    QMenu& run = *menuBar()->addMenu(tr("&Run"));
    controls_->fill(run);
    run.addAction(rebuild);
    layout_->fill_debug_menu(*menuBar()->addMenu(tr("&Debug")));
    layout_->fill_view_menu(*menuBar()->addMenu(tr("&View")));
    fill_help_menu(*menuBar()->addMenu(tr("&Help")));

    QToolBar& bar = *addToolBar(tr("Toolbar"));
    bar.setMovable(false);
    bar.setIconSize({16, 16});
    bar.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    controls_->fill(bar);
    bar.addAction(rebuild);
    bar.addSeparator();
    add_run_settings(bar, *bench_);
}

void SimulatorWindow::closeEvent(QCloseEvent* /*event*/) {
    save_geometry(*this, simulator_geometry_key);
    layout_->save();
    bench_->close();
}

}  // namespace studio
