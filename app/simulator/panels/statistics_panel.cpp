#include "app/simulator/panels/statistics_panel.hpp"

#include <QBoxLayout>

#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/simulator/panels/row_table.hpp"
#include "app/simulator/session/wording.hpp"

namespace studio {

StatisticsPanel::StatisticsPanel(Workbench& bench)
    : Panel(bench, "statistics_panel"),
      table_(new CellTable("statistics", std::bind_front(&StatisticsPanel::cell, this))),
      summary_(new TextLabel(TextLabel::Look::muted)) {
    table_->show_cells({tr("Variable"), tr("Mean"), tr("Deviation"), tr("Minimum"), tr("Maximum"), tr("Values")}, 0);
    table_->set_widths({38, 15, 15, 15, 15});
    table_->set_placeholder(tr("Tick a state or port in the inspector to get its statistics."));
    summary_->elide();
    add_row().addWidget(summary_);
    column_->addWidget(table_, 1);
    connect(&bench, &Workbench::recording_replaced, this, [this] { invalidate(); });
    connect(&bench, &Workbench::rows_arrived, this, [this] { invalidate_soon(); });
}

void StatisticsPanel::refresh() {
    recording_ = bench_.recording();
    from_ = bench_.experiment().start + bench_.experiment().warmup;
    until_ = std::min(bench_.status().time, recording_->end());
    table_->show_cells(table_->titles(), recording_->series().size());
    summary_->setText(until_ < from_ ? tr("The statistics begin at time %1.").arg(brief_time(from_))
                                     : tr("From time %1 to %2. A state's values are weighted by how long they last.")
                                           .arg(brief_time(from_), brief_time(until_)));
}

QVariant StatisticsPanel::cell(int row, int column, int role) const {
    const bool exact = role == Qt::EditRole;
    if (role != Qt::DisplayRole && !exact) return {};
    const Series& series = recording_->series()[row];
    if (column == 0) return qstr(series.name());
    if (column == 5) {
        const std::uint64_t count = series.count_until(until_) - series.count_before(std::min(from_, until_));
        return exact ? QString::number(count) : count_text(count);
    }
    if (series.is_statistic()) return column == 1 && !exact ? tr("is a statistic") : QVariant();
    const std::optional<Summary> summary = series.statistics(from_, until_);
    if (!summary || !summary->has_finite() || !series.is_quantity()) return {};
    if (column < 3 && summary->moments.weight <= 0) return {};
    const double value =
        std::array{summary->moments.mean, summary->moments.deviation(), summary->low, summary->high}[column - 1];
    if (exact) return number_text(value);
    return column < 3 ? QString::number(value, 'g', 7) : series.text_of(value, 7);
}

}  // namespace studio
