#include "app/modeler/window/run_commands.hpp"

#include <QMenu>
#include <QToolBar>
#include <QToolButton>

#include "app/client/run_request.hpp"
#include "app/common/actions.hpp"
#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/session/experiment_changes.hpp"
#include "app/modeler/session/experiments.hpp"
#include "app/modeler/sweep/sweep_window.hpp"
#include "app/modeler/window/editor_area.hpp"
#include "app/simulator/session/workbench.hpp"
#include "app/simulator/simulator_window.hpp"
#include "app/sweep/plan.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

void bring_forward(QWidget& window) {
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.show();
    window.raise();
    window.activateWindow();
}

}  // namespace

RunCommands::RunCommands(Document& document, EditorArea& editors, LiveBuild& build)
    : document_(document), editors_(editors), build_(build), chooser_(new ChoiceBox(&editors)) {
    actions_ = {
        make_action(this, {tr("&Build"), "build", {QKeySequence("Ctrl+B")}, tr("Check and compile the project")},
                    [this] { request({}); }),
        make_action(
            this, {tr("&Simulate"), "run", {QKeySequence("F5")}, tr("Build, and open the experiment in the Simulator")},
            [this] { request_for_chosen(Errand::Kind::simulate); }),
        make_action(this,
                    {tr("S&weep"),
                     "sweep",
                     {QKeySequence("F6")},
                     tr("Run the experiment's replications for each of its varied values")},
                    [this] { request_for_chosen(Errand::Kind::sweep); })};
    chooser_->setObjectName("experiment_chooser");
    chooser_->setToolTip(tr("The experiment that Simulate and Sweep run"));
    chooser_->setPlaceholderText(tr("No experiment yet"));
    chooser_->setMinimumContentsLength(16);
    chooser_->setMaximumWidth(chooser_->fontMetrics().height() * 20);
    connect(chooser_, &QComboBox::textActivated, this, [this](const QString& name) { choose(name.toStdString()); });
    connect(&document, &Document::changed, this, &RunCommands::follow);
    connect(&build, &LiveBuild::finished, this, &RunCommands::built);
    connect(&editors, &EditorArea::shown_changed, this, [this] {
        if (editors_.shown().section == Section::experiment) choose(editors_.shown().name);
    });
}

RunCommands::~RunCommands() = default;

void RunCommands::fill(QMenu& menu) {
    menu.addActions(actions_);
    QAction* results = menu.addAction(tr("Show Sweep &Results"), this, [this] { bring_forward(*sweep_window_); });
    QAction* cancel = menu.addAction(tr("&Cancel Build"), &build_, &LiveBuild::cancel);
    connect(&menu, &QMenu::aboutToShow, this, [this, results, cancel] {
        results->setEnabled(sweep_window_ != nullptr);
        cancel->setEnabled(build_.state() == LiveBuild::State::building);
    });
    menu.addSeparator();
    QAction* sanitize = menu.addAction(tr("Build with Sa&nitizers"));
    sanitize->setStatusTip(
        tr("Finds wrong memory accesses and undefined behaviour in your code. The model runs more slowly."));
    sanitize->setCheckable(true);
    connect(sanitize, &QAction::toggled, &build_, &LiveBuild::set_sanitize);
}

void RunCommands::fill(QToolBar& bar) {
    for (QAction* action : std::as_const(actions_)) {
        bar.addAction(action);
        static_cast<QToolButton*>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    bar.addWidget(chooser_);
}

void RunCommands::close_windows() {
    if (simulator_) simulator_->close();
    simulator_.reset();
    sweep_window_.reset();
}

void RunCommands::follow(const Change& change) {
    if (change.opened) {
        experiment_.clear();
        close_windows();
    }
    for (std::string* name : {&experiment_, &errand_.experiment, &simulated_.experiment, &swept_.name})
        change.follow(Section::experiment, *name);
    if (sweep_window_ && (change.behaviour || change.everything)) {
        const Experiment* experiment = find_named(document_.project().experiments, swept_.name);
        const auto is_model = [](const Owner& owner) { return owner.section != Section::experiment; };
        if (change.everything || std::ranges::any_of(change.owners, is_model) || !experiment ||
            !gives_same_results(swept_, *experiment))
            sweep_window_->mark_outdated();
    }
    if (!change.outline) return;
    chooser_->clear();
    for (const Experiment& experiment : document_.project().experiments)
        chooser_->addItem(icon("experiment"), qstr(experiment.name));
    choose(chooser_->findText(qstr(experiment_)) < 0 ? chooser_->itemText(0).toStdString() : experiment_);
}

void RunCommands::choose(const std::string& experiment) {
    experiment_ = experiment;
    chooser_->setCurrentIndex(chooser_->findText(qstr(experiment)));
}

void RunCommands::request_for_chosen(Errand::Kind kind) {
    commit_open_field();
    if (document_.project().experiments.empty()) {
        const std::string root = likely_root(document_.workspace(), editors_.shown().name);
        if (root.empty()) return emit refused(tr("There is nothing to run yet. Add a model from the Model menu."));
        const Experiment first = make_experiment(document_.workspace(), "default", root);
        document_.edit(tr("New Experiment"), [&](Project& project) { project.experiments.push_back(first); });
    }
    request({kind, experiment_});
}

void RunCommands::request(Errand errand) {
    commit_open_field();
    errand_ = std::move(errand);
    build_.build();
}

void RunCommands::built(const Plugin& plugin) {
    if (!plugin) {
        if (simulator_) simulator_->unload();
        return emit build_failed();
    }
    if (errand_.kind == Errand::Kind::nothing) return;
    const Experiment* experiment = find_named(document_.project().experiments, errand_.experiment);
    if (!experiment) {
        if (simulator_ && errand_.kind == Errand::Kind::simulate) simulator_->unload();
        emit place_requested({});
        return emit refused(tr("The experiment “%1” is no longer in the project.").arg(qstr(errand_.experiment)));
    }
    errand_.kind == Errand::Kind::simulate ? simulate(plugin, *experiment) : sweep(plugin, *experiment);
}

void RunCommands::simulate(const Plugin& plugin, const Experiment& experiment) {
    if (!simulator_) {
        simulator_ = std::make_unique<SimulatorWindow>();
        connect(simulator_.get(), &SimulatorWindow::show_place, this, &RunCommands::place_requested);
        connect(simulator_.get(), &SimulatorWindow::save_requested, this, &RunCommands::save_requested);
        connect(simulator_.get(), &SimulatorWindow::rebuild_requested, this, [this] { request(simulated_); });
        connect(simulator_.get(), &SimulatorWindow::experiment_edited, this, &RunCommands::keep_simulators_changes);
    }
    simulated_ = errand_;
    simulators_view_ = experiment;
    simulator_->load(document_.workspace(), plugin, simulated_.experiment, simulated_.variant);
    bring_forward(*simulator_);
}

void RunCommands::keep_simulators_changes(const Experiment& changed) {
    const Experiment before = std::exchange(simulators_view_, changed);
    const Experiment* saved = find_named(document_.project().experiments, simulated_.experiment);
    if (!saved) return;
    Workbench& bench = simulator_->workbench();
    if (const auto path = outdated_path(bench.workspace(), document_.workspace(), saved->model, before, changed))
        return emit bench.notice(
            tr("This change is not saved, since the project no longer has %1. Rebuild, and make it again.")
                .arg(qstr(*path)));
    document_.edit(tr("Change Experiment"), [&](Project& project) {
        take_changes(*find_named(project.experiments, simulated_.experiment), before, changed);
    });
}

void RunCommands::sweep(const Plugin& plugin, const Experiment& experiment) {
    const auto index = static_cast<std::size_t>(&experiment - document_.project().experiments.data());
    if (const auto problem = sweep_problem(experiment, request_for(document_.project(), index).settings)) {
        emit place_requested(problem->place);
        return emit refused(qstr(problem->message));
    }
    if (!sweep_window_) {
        sweep_window_ = std::make_unique<SweepWindow>();
        connect(sweep_window_.get(), &SweepWindow::show_place, this, &RunCommands::place_requested);
        connect(sweep_window_.get(), &SweepWindow::rerun_requested, this, [this] {
            request({Errand::Kind::sweep, swept_.name});
        });
        connect(sweep_window_.get(), &SweepWindow::debug_requested, this, [this](const devs::ModelOptions& run) {
            request({Errand::Kind::simulate, swept_.name, run});
        });
    }
    swept_ = experiment;
    sweep_window_->start(document_.workspace(), plugin, index);
    bring_forward(*sweep_window_);
}

}  // namespace studio
