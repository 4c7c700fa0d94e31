#include "app/simulator/panels/plot_panel.hpp"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

#include "app/common/popup_menu.hpp"
#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/simulator/plot/plot_view.hpp"
#include "app/simulator/session/observing.hpp"

namespace studio {
namespace {

constexpr int most_offered = 40;
// With so many since the last picture, the run is waiting for this thread.
constexpr std::uint64_t rows_of_flood = 200'000;

}  // namespace

PlotPanel::PlotPanel(Workbench& bench)
    : Panel(bench, "plot_panel"),
      view_(new PlotView),
      keep_(tool_button({}, tr("Keep to Compare"), this, [this] { bench_.keep_run(keep_->isChecked()); })) {
    keep_->setCheckable(true);
    keep_->setAutoRaise(true);
    keep_->setToolTip(tr("Draws this run, dashed, behind those that follow a reset or a rebuild"));
    view_->set_placeholder(tr("Nothing is observed yet.\nChoose a component, then tick a state or port to plot it."));
    QHBoxLayout& row = add_row();
    row.addWidget(new TextLabel(TextLabel::Look::heading, tr("Plots")), 1);
    row.addWidget(keep_);
    row.addWidget(
        tool_button("canvas/zoom-in", tr("Zoom in (wheel, or Shift and drag)"), this, [this] { view_->zoom(2); }));
    row.addWidget(tool_button("canvas/zoom-out", tr("Zoom out"), this, [this] { view_->zoom(0.5); }));
    row.addWidget(tool_button("canvas/fit", tr("Show the whole run"), this, [this] { view_->fit(); }));
    column_->addWidget(view_, 1);

    connect(&bench, &Workbench::recording_replaced, this, [this] {
        view_->show_runs(bench_.recording(), bench_.earlier());
        keep_->setChecked(bench_.keeps_run());
    });
    connect(&bench, &Workbench::experiment_changed, this, [this] {
        view_->set_plots(bench_.experiment().plots);
        invalidate();
    });
    connect(&bench, &Workbench::experiment_replaced, view_, &PlotView::fit);
    connect(&bench, &Workbench::rows_arrived, this, [this] { invalidate_soon(); });
    connect(&bench, &Workbench::plot_wanted, this, [this](const std::string& variable) {
        to_reveal_ = variable;
        invalidate();
    });
    connect(&bench, &Workbench::selection_changed, this, &PlotPanel::reveal_selected);
    connect(view_, &PlotView::point_clicked, this, [this](double time) { bench_.session().go_to_time(time); });
    connect(view_, &PlotView::menu_requested, this, &PlotPanel::show_menu);
    connect(view_, &PlotView::variables_dropped, this, &PlotPanel::drop);
}

void PlotPanel::refresh() {
    const DebugStatus& status = bench_.status();
    std::vector<double> marks;
    marks.reserve(status.interventions.size());
    for (const devs::Intervention& intervention : status.interventions) marks.push_back(intervention.time);
    view_->set_marks(std::move(marks));
    const bool goes_on = status.position.is_within_step() || status.next_time == status.time;
    const bool has_gone_on = status.position.complete_steps() < status.furthest_step;
    view_->set_instant(!goes_on ? Instant::over : has_gone_on ? Instant::recorded_further : Instant::unfinished);
    view_->set_clock(bench_.experiment().start, status.time, bench_.experiment().until);
    serve_wishes();
    const std::uint64_t rows = bench_.recording()->row_count();
    rest_long(status.activity == Activity::running && rows > rows_shown_ + rows_of_flood);
    rows_shown_ = rows;
}

// Level 3 chooses another component at each step, and the plots should stand still then.
void PlotPanel::reveal_selected() {
    const std::vector<std::string> parts = recorded_parts_of(bench_.selected());
    if (parts.empty() || bench_.highest_level() == 3) return;
    view_->reveal(parts.back());
    view_->reveal(parts.front());
}

std::vector<std::string> PlotPanel::recorded_parts_of(const std::string& variable) const {
    std::vector<std::string> parts;
    for (const Series& series : bench_.recording()->series())
        if (is_part_of(series.name(), variable)) parts.push_back(series.name());
    return parts;
}

void PlotPanel::serve_wishes() {
    const std::vector<std::string> parts =
        to_reveal_.empty() ? std::vector<std::string>() : recorded_parts_of(to_reveal_);
    if (parts.empty()) return;
    to_reveal_.clear();
    if (std::vector<std::string> together = std::exchange(to_overlay_, {}); !together.empty()) {
        together.insert(together.end(), parts.begin(), parts.end());
        overlay(together);
    }
    view_->reveal(parts.front());
}

void PlotPanel::drop(const QStringList& variables, int frame) {
    to_overlay_ = frame < 0 ? std::vector<std::string>() : view_->frames()[frame].plot().variables;
    for (const QString& variable : variables) bench_.observe({variable.toStdString()});
}

void PlotPanel::overlay(const std::vector<std::string>& variables) {
    std::vector<Plot> plots = bench_.experiment().plots;
    overlay_variables(plots, variables);
    bench_.set_plots(std::move(plots));
}

void PlotPanel::add_plot(const Plot& plot) {
    std::vector<Plot> plots = bench_.experiment().plots;
    if (std::ranges::count(plots, plot) == 0) plots.push_back(plot);
    bench_.set_plots(std::move(plots));
    view_->reveal(plot.variables.front(), plot.kind);
}

void PlotPanel::show_menu(int frame, const QPoint& global) {
    const Plot plot = view_->frames()[frame].plot();
    const auto dissolve = [this, plot] {
        std::vector<Plot> plots = bench_.experiment().plots;
        remove_plot(plots, plot);
        bench_.set_plots(std::move(plots));
    };
    QMenu& menu = popup_menu(*this);
    if (plot.kind == PlotKind::time) {
        fill_time_menu(menu, plot);
        menu.addAction(tr("&Separate"), this, dissolve)->setEnabled(plot.variables.size() > 1);
        menu.addSeparator();
        menu.addAction(tr("&Remove"), this, [this, plot] { bench_.unobserve(plot.variables); });
        menu.addAction(tr("Remove &All"), &bench_, &Workbench::unobserve_all);
    } else {
        menu.addAction(tr("&Remove"), this, dissolve);
    }
    menu.popup(global);
}

void PlotPanel::fill_time_menu(QMenu& menu, const Plot& plot) {
    menu.addAction(tr("&Histogram"), this, [this, plot] { add_plot({PlotKind::histogram, plot.variables}); });
    QMenu& against = *menu.addMenu(tr("&X-Y Against"));
    QMenu& with = *menu.addMenu(tr("&Overlay With"));
    for (const Series& series : bench_.recording()->series()) {
        if (with.actions().size() == most_offered) break;
        if (std::ranges::count(plot.variables, series.name()) > 0) continue;
        std::vector<std::string> joined = plot.variables;
        joined.push_back(series.name());
        with.addAction(plain_label(qstr(series.name())), this, [this, joined] { overlay(joined); });
        std::rotate(joined.begin(), joined.end() - 1, joined.end());
        against.addAction(plain_label(qstr(series.name())), this, [this, joined] { add_plot({PlotKind::xy, joined}); });
    }
    against.setEnabled(!against.isEmpty());
    with.setEnabled(!with.isEmpty());
}

}  // namespace studio
