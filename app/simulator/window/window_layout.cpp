#include "app/simulator/window/window_layout.hpp"

#include <QMenu>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

#include "app/common/actions.hpp"
#include "app/common/popup_menu.hpp"
#include "app/common/text.hpp"
#include "app/simulator/panels/breakpoint_panel.hpp"
#include "app/simulator/panels/component_tree.hpp"
#include "app/simulator/panels/event_panel.hpp"
#include "app/simulator/panels/inspector_panel.hpp"
#include "app/simulator/panels/live_diagram.hpp"
#include "app/simulator/panels/observed_panel.hpp"
#include "app/simulator/panels/output_panel.hpp"
#include "app/simulator/panels/plot_panel.hpp"
#include "app/simulator/panels/sequence_panel.hpp"
#include "app/simulator/panels/statistics_panel.hpp"
#include "app/simulator/panels/trace_panel.hpp"
#include "app/simulator/window/component_menu.hpp"
#include "app/simulator/window/halt_banner.hpp"
#include "app/simulator/window/run_bars.hpp"

namespace studio {
namespace {

QSplitter* split(const char* name, Qt::Orientation orientation, QWidget* first, QWidget* second) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    return splitter;
}

QString key_of(const QSplitter& splitter) { return "simulator/" + splitter.objectName(); }

}  // namespace

WindowLayout::WindowLayout(Workbench& bench)
    : bench_(bench),
      tabs_(new QTabWidget),
      inspector_(new InspectorPanel(bench)),
      plots_(new PlotPanel(bench)),
      trace_(new TracePanel(bench)),
      sequence_(new SequencePanel(bench)),
      breakpoints_(new BreakpointPanel(bench)) {
    auto* tree = new ComponentTree(bench);
    auto* diagram = new LiveDiagram(bench);
    add_tabs();
    left_ = split("left", Qt::Vertical, tree, inspector_);
    top_ = split("top", Qt::Horizontal, diagram, plots_);
    right_ = split("right", Qt::Vertical, top_, tabs_);
    columns_ = split("columns", Qt::Horizontal, left_, right_);
    columns_->setStretchFactor(1, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(make_clock_row(bench));
    column->addWidget(new HaltBanner(bench));
    column->addWidget(columns_, 1);
    reset();
    for (QSplitter* splitter : {columns_, left_, right_, top_})
        splitter->restoreState(QSettings().value(key_of(*splitter)).toByteArray());

    tree->setFocus();

    const auto show_menu = [this](const std::string& path, const QPoint& global) {
        QMenu& menu = popup_menu(*this);
        fill_component_menu(menu, bench_, *sequence_, path);
        menu.popup(global);
    };
    connect(tree, &ComponentTree::menu_requested, this, show_menu);
    connect(diagram, &LiveDiagram::menu_requested, this, show_menu);
    connect(&bench, &Workbench::breakpoint_begun, this,
            [this](const std::string& text) { begin_breakpoint(qstr(text)); });
}

void WindowLayout::add_tabs() {
    tabs_->setObjectName("tabs");
    tabs_->setDocumentMode(true);
    const auto add = [this](QWidget* page, const QString& title, const QString& tip) {
        tabs_->setTabToolTip(tabs_->addTab(page, title), tip);
    };
    add(trace_, tr("Trace"), tr("The messages and calls of debug levels 1 to 3"));
    add(new EventPanel(bench_), tr("Events"), tr("What is scheduled"));
    add(sequence_, tr("Sequence"), tr("The messages between chosen components"));
    add(new ObservedPanel(bench_), tr("Observed"), tr("The selected atomic's state after each transition"));
    add(new StatisticsPanel(bench_), tr("Statistics"), tr("Mean, deviation, minimum and maximum of what is plotted"));
    add(breakpoints_, tr("Breakpoints"), tr("Where a run pauses"));
    add(new OutputPanel(bench_), tr("Output"), tr("What the model prints"));
}

PlotView& WindowLayout::plots() const { return plots_->view(); }

void WindowLayout::show_tab(QWidget* page) {
    tabs_->show();
    tabs_->setCurrentWidget(page);
}

void WindowLayout::begin_breakpoint(const QString& text) {
    show_tab(breakpoints_);
    breakpoints_->begin(text);
}

void WindowLayout::fill_debug_menu(QMenu& menu) {
    menu.addAction(
        make_action(this, {tr("New &Breakpoint…"), "breakpoint", {Qt::Key_F9}}, [this] { begin_breakpoint({}); }));
    menu.addAction(make_action(this, {tr("&Find in the Trace…"), "find", {QKeySequence::Find}}, [this] {
        show_tab(trace_);
        trace_->start_finding();
    }));
    menu.addSeparator();
    const auto add_changing = [&](const QString& title, std::function<void(QMenu&)> fill) {
        QMenu* part = menu.addMenu(title);
        connect(part, &QMenu::aboutToShow, this, [part, fill = std::move(fill)] {
            qDeleteAll(part->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
            part->clear();
            fill(*part);
        });
    };
    add_changing(tr("Selected &Component"),
                 [this](QMenu& part) { fill_component_menu(part, bench_, *sequence_, bench_.selected()); });
    add_changing(tr("Selected &Variable"), [this](QMenu& part) { inspector_->fill(part); });
}

void WindowLayout::fill_view_menu(QMenu& menu) {
    for (const auto& [title, pane] : {std::pair<QString, QWidget*>(tr("&Components and Inspector"), left_),
                                      {tr("&Diagram"), top_->widget(0)},
                                      {tr("&Plots"), plots_},
                                      {tr("&Tables"), tabs_}}) {
        QAction* action = menu.addAction(title, this, [this, pane = pane](bool shown) {
            pane->setVisible(shown);
            top_->setVisible(!top_->widget(0)->isHidden() || !plots_->isHidden());
        });
        action->setCheckable(true);
        connect(&menu, &QMenu::aboutToShow, action, [action, pane = pane] { action->setChecked(pane->isVisible()); });
    }
    menu.addSeparator();
    for (int tab = 0; tab < tabs_->count(); ++tab)
        menu.addAction(tabs_->tabText(tab), QKeySequence(QString("Ctrl+%1").arg(tab + 1)), this,
                       [this, tab] { show_tab(tabs_->widget(tab)); });
    menu.addSeparator();
    menu.addAction(tr("&Reset Layout"), this, &WindowLayout::reset);
}

void WindowLayout::reset() {
    for (QSplitter* splitter : {columns_, left_, right_, top_})
        for (const int side : {0, 1}) splitter->widget(side)->show();
    const int left = 22 * fontMetrics().height();
    columns_->setSizes({left, std::max(left, width() - left)});
    // These count as shares.
    left_->setSizes({3200, 6800});
    right_->setSizes({6400, 3600});
    top_->setSizes({5200, 4800});
}

void WindowLayout::save() const {
    for (const QSplitter* splitter : {columns_, left_, right_, top_})
        QSettings().setValue(key_of(*splitter), splitter->saveState());
}

}  // namespace studio
