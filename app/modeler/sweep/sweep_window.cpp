#include "app/modeler/sweep/sweep_window.hpp"

#include <QCheckBox>
#include <QHeaderView>
#include <QMenuBar>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QStatusBar>
#include <QTableView>
#include <QThread>
#include <QToolBar>
#include <QVBoxLayout>

#include "app/common/actions.hpp"
#include "app/common/banner.hpp"
#include "app/common/file_dialogs.hpp"
#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/common/window_geometry.hpp"
#include "app/modeler/sweep/chart_view.hpp"
#include "app/modeler/sweep/result_tables.hpp"
#include "app/sweep/summary.hpp"
#include "codegen/edit/file_paths.hpp"

namespace studio {
namespace {

constexpr const char* sweep_geometry_key = "sweep/geometry";
constexpr int refresh_milliseconds = 200;
constexpr int progress_steps = 1000;

QTableView* make_result_view(const char* name, QAbstractItemModel* model) {
    auto* view = new QTableView;
    view->setObjectName(name);
    view->setModel(model);
    view->setWordWrap(false);
    view->setAlternatingRowColors(true);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 8);
    view->horizontalHeader()->setHighlightSections(false);
    // Measuring the cells instead would read all of them.
    QObject::connect(model, &QAbstractItemModel::modelReset, view, [view] {
        const auto& table = static_cast<const ResultTable&>(*view->model());
        const int digit = view->fontMetrics().horizontalAdvance('0');
        for (int column = 0; column < table.columnCount(); ++column)
            view->setColumnWidth(column, std::max(view->horizontalHeader()->sectionSizeHint(column) + digit,
                                                  digit * (table.result_at(column) < 0 ? 10 : 21)));
    });
    return view;
}

QWidget* under_row(QWidget* main, const QList<QWidget*>& row, const QWidget* stretching) {
    auto* page = new QWidget;
    auto* line = new QHBoxLayout;
    for (QWidget* widget : row) line->addWidget(widget, widget == stretching ? 1 : 0);
    auto* column = new QVBoxLayout(page);
    column->addLayout(line);
    column->addWidget(main, 1);
    return page;
}

}  // namespace

SweepWindow::SweepWindow()
    : outdated_(new Banner),
      banner_(new Banner),
      points_(new PointTable(this)),
      runs_(new RunTable(this)),
      point_view_(make_result_view("points", points_)),
      run_view_(make_result_view("runs", runs_)),
      chart_(new ChartView),
      result_(new ChoiceBox),
      factor_(new ChoiceBox),
      differences_(new QCheckBox(tr("&Differences from the first row"))),
      only_failures_(new QCheckBox(tr("&Only failed runs"))),
      legend_(new TextLabel(TextLabel::Look::muted)),
      status_(new TextLabel(TextLabel::Look::plain)),
      progress_(new QProgressBar) {
    setWindowIcon(icon("devs-studio"));
    outdated_->setObjectName("outdated");
    banner_->setObjectName("problem");
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(make_summary(), tr("Summary"));
    tabs->addTab(make_runs(), tr("Runs"));
    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(outdated_);
    column->addWidget(banner_);
    column->addWidget(tabs, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(column);
    make_commands();
    status_->setObjectName("status");
    progress_->setRange(0, progress_steps);
    progress_->setFixedWidth(fontMetrics().height() * 16);
    statusBar()->addWidget(status_, 1);
    statusBar()->addPermanentWidget(progress_);
    connect(&ticker_, &QTimer::timeout, this, &SweepWindow::refresh);
    restore_geometry(*this, sweep_geometry_key, {1000, 760});
}

SweepWindow::~SweepWindow() {
    save_geometry(*this, sweep_geometry_key);
    points_->show(nullptr);
    runs_->show(nullptr);
}

void SweepWindow::make_commands() {
    QAction* again = make_action(
        this, {tr("Run &Again"), "sweep", {QKeySequence("F6")}, tr("Build, and sweep the experiment as it is now")},
        [this] { emit rerun_requested(); });
    cancel_ =
        make_action(this, {tr("&Cancel"), "stop", {QKeySequence("Esc")}, tr("Stop, and keep the runs that are done")},
                    [this] { results_->sweep().cancel(); });
    resume_ = make_action(this, {tr("&Resume"), "run", {}, tr("Go on after the last run that is done")},
                          [this] { resume(); });
    exports_ = {make_action(this, {tr("Export R&uns…")},
                            [this] { export_csv(tr("Export Runs"), "runs", &SweepResults::export_runs); }),
                make_action(this, {tr("Export &Summary…")},
                            [this] { export_csv(tr("Export Summary"), "summary", &SweepResults::export_summary); }),
                make_action(this, {tr("Export C&hart…")}, [this] { export_chart(); })};
    QMenu& menu = *menuBar()->addMenu(tr("&Sweep"));
    QToolBar& bar = *addToolBar(tr("Toolbar"));
    bar.setMovable(false);
    bar.setIconSize({16, 16});
    bar.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar.toggleViewAction()->setVisible(false);
    for (const QList<QAction*>& group : {QList{again, cancel_, resume_}, exports_}) {
        menu.addActions(group);
        menu.addSeparator();
        bar.addActions(group);
        bar.addSeparator();
    }
    menu.addAction(tr("C&lose"), QKeySequence::Close, this, &QWidget::close);
}

QWidget* SweepWindow::make_summary() {
    result_->setObjectName("result");
    result_->setToolTip(tr("The result that the chart shows"));
    factor_->setObjectName("factor");
    factor_->setToolTip(tr("The varied value along the chart"));
    for (QComboBox* box : {result_, factor_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &SweepWindow::show_chart);
    }
    connect(differences_, &QCheckBox::toggled, this, [this](bool differences) {
        points_->show_differences(differences);
        show_chart();
    });
    connect(point_view_->selectionModel(), &QItemSelectionModel::currentColumnChanged, this,
            [this](const QModelIndex& cell) {
                const int entry = cell.isValid() ? result_->findData(points_->result_at(cell.column())) : -1;
                if (entry < 0) return;
                result_->setCurrentIndex(entry);
                show_chart();
            });
    auto* gap = new QWidget;
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(under_row(point_view_, {legend_, differences_}, legend_));
    splitter->addWidget(under_row(chart_, {result_, factor_, gap}, gap));
    splitter->setSizes({4200, 5800});
    return splitter;
}

QWidget* SweepWindow::make_runs() {
    auto* debug = new QPushButton(tr("Open in Si&mulator"));
    auto* hint = new TextLabel(TextLabel::Look::muted,
                               tr("Any run can be repeated step by step, with its values and random numbers."));
    hint->elide();
    run_view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    const auto allow = [this, debug] { debug->setEnabled(run_view_->selectionModel()->hasSelection()); };
    connect(run_view_->selectionModel(), &QItemSelectionModel::selectionChanged, debug, allow);
    connect(runs_, &QAbstractItemModel::modelReset, debug, [debug] { debug->setEnabled(false); });
    connect(debug, &QPushButton::clicked, this, [this] { debug_row(run_view_->currentIndex().row()); });
    connect(run_view_, &QTableView::activated, this, [this](const QModelIndex& cell) { debug_row(cell.row()); });
    connect(only_failures_, &QCheckBox::toggled, runs_, &RunTable::show_only_failures);
    return under_row(run_view_, {debug, hint, only_failures_}, hint);
}

void SweepWindow::start(const Workspace& workspace, const Plugin& plugin, std::size_t experiment) {
    auto results = std::make_unique<SweepResults>(workspace, plugin, experiment);
    points_->show(results.get());
    runs_->show(results.get());
    results_ = std::move(results);
    connect(&results_->sweep(), &SweepRun::ended, this, [this] {
        ticker_.stop();
        refresh();
        tell_problem();
    });
    setWindowTitle(tr("Sweep of %1 – DEVS Studio").arg(qstr(workspace.main.project.experiments[experiment].name)));
    outdated_->hide();
    banner_->hide();
    has_told_failures_ = false;
    only_failures_->setChecked(false);
    result_->clear();
    factor_->clear();
    const Design& design = results_->plan().design;
    for (const Factor& factor : design.factors()) factor_->addItem(tr("against %1").arg(qstr(factor.path)));
    factor_->setVisible(factor_->count() > 1);
    differences_->setChecked(differences_->isChecked() && design.size() > 1);
    differences_->setVisible(design.size() > 1);
    resume();
}

void SweepWindow::resume() {
    results_->sweep().start(QThread::idealThreadCount());
    ticker_.start(refresh_milliseconds);
    refresh();
}

void SweepWindow::mark_outdated() {
    if (!outdated_->isHidden()) return;
    outdated_->tell(tr("The project has changed since this sweep began."),
                    {{tr("Run Again"), [this] { emit rerun_requested(); }}});
}

void SweepWindow::refresh() {
    points_->catch_up();
    runs_->catch_up();
    const std::vector<ResultColumn>& columns = results_->columns();
    if (result_->count() == 0) {
        for (int column = 0; column < points_->columnCount(); ++column) {
            const int result = points_->result_at(column);
            point_view_->setColumnHidden(column, result >= 0 && !columns[result].is_number);
            if (result >= 0 && columns[result].is_number) result_->addItem(qstr(columns[result].name), result);
        }
    }
    show_status();
    show_chart();
    if (!results_->failures().empty() && !std::exchange(has_told_failures_, true)) tell_problem();
}

void SweepWindow::show_status() {
    using State = SweepRun::State;
    const SweepRun& sweep = results_->sweep();
    const State state = sweep.state();
    const QString what = state == State::complete  ? tr("Complete")
                         : state == State::stopped ? tr("Cancelled")
                         : state == State::failed  ? tr("Failed")
                         : sweep.ledger()          ? tr("Running")
                                                   : tr("Checking the design points");
    status_->setText(what + ": " + qstr(progress_text(sweep)));
    progress_->setValue(sweep.ledger() ? static_cast<int>(sweep.ledger()->share_done() * progress_steps) : 0);
    cancel_->setEnabled(state == State::running);
    resume_->setEnabled(state == State::stopped);
    only_failures_->setEnabled(!results_->failures().empty());
    for (QAction* action : std::as_const(exports_)) action->setEnabled(!results_->rows().empty());
}

void SweepWindow::show_chart() {
    const QString percent = QString::number(results_->plan().settings.confidence * 100);
    legend_->setText(differences_->isChecked()
                         ? tr("Paired differences with %1 % confidence intervals. Bold ones leave out 0.").arg(percent)
                         : tr("Means with %1 % confidence intervals.").arg(percent));
    const ChartChoice choice{result_->currentData().toULongLong(),
                             static_cast<std::size_t>(std::max(0, factor_->currentIndex())), differences_->isChecked()};
    chart_->show_chart(chart_of(*results_, choice));
}

void SweepWindow::tell_problem() {
    const SweepRun& sweep = results_->sweep();
    const auto go_to = [this](const Place& place) {
        return Banner::Answer{tr("Show in Modeler"), [this, place] { emit show_place(place); }};
    };
    if (sweep.state() == SweepRun::State::failed) {
        const Diagnostic problem = problem_of({.refusal = sweep.failure()}, sweep, results_->workspace());
        banner_->tell(tr("The sweep cannot run: %1").arg(qstr(problem.message)), {go_to(problem.place)},
                      Banner::Tone::error);
    } else if (!results_->failures().empty()) {
        const SweepResults::Failure& first = results_->failures().front();
        const RunId run = results_->rows()[first.row].run;
        banner_->tell(
            tr("Failed runs are left out of the statistics. The first is %1: %2")
                .arg(qstr(sweep.plan().label_of(run)), qstr(first.problem.message)),
            {{tr("Debug It"), [this, options = sweep.plan().options_of(run)] { emit debug_requested(options); }},
             go_to(first.problem.place)},
            Banner::Tone::error);
    }
}

void SweepWindow::debug_row(int row) {
    if (row >= 0) emit debug_requested(results_->plan().options_of(runs_->run_at(row)));
}

void SweepWindow::export_csv(const QString& title, const QString& name,
                             void (SweepResults::*write)(const QString&) const) {
    const QString path =
        ask_export_path(this, title, export_name(results_->workspace().main.path, name), {"csv"},
                        [this](const auto& file) { return reads_data_file(results_->workspace(), file); });
    try {
        if (!path.isEmpty()) (*results_.*write)(path);
    } catch (const std::runtime_error& problem) {
        banner_->tell(problem.what(), {}, Banner::Tone::error);
    }
}

void SweepWindow::export_chart() {
    const QString path = ask_export_path(this, tr("Export Chart"),
                                         export_name(results_->workspace().main.path, "chart"), {"svg", "pdf", "png"});
    if (path.isEmpty()) return;
    if (const std::optional<QString> problem = chart_->export_to(path))
        banner_->tell(*problem, {}, Banner::Tone::error);
}

void SweepWindow::closeEvent(QCloseEvent* /*event*/) { results_->sweep().cancel(); }

}  // namespace studio
