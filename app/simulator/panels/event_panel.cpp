#include "app/simulator/panels/event_panel.hpp"

#include <QBoxLayout>

#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/simulator/panels/row_table.hpp"
#include "app/simulator/session/wording.hpp"

namespace studio {
namespace {

constexpr std::size_t most_events_listed = 500;

}  // namespace

EventPanel::EventPanel(Workbench& bench)
    : Panel(bench, "event_panel"),
      table_(new CellTable("events", std::bind_front(&EventPanel::cell, this))),
      summary_(new TextLabel(TextLabel::Look::muted)) {
    table_->show_cells({tr("Time"), tr("From now"), tr("Component"), tr("Class"), tr("Phase")}, 0);
    table_->set_widths({14, 14, 36, 20});
    table_->set_placeholder(tr("No atomic has scheduled an event."));
    summary_->elide();
    add_row().addWidget(summary_);
    column_->addWidget(table_, 1);
    connect(table_, &RowTable::row_chosen, this, [this](int row) { bench_.select(list_.events[row].path); });
}

void EventPanel::refresh() {
    bench_.session().event_list(
        most_events_listed, reply<devs::EventList>([this](auto& answer) {
            list_ = answer.value;
            now_ = bench_.status().time;
            table_->show_cells(table_->titles(), list_.events.size());
            summary_->setText(
                list_.total > list_.events.size()
                    ? tr("The earliest %1 of %2 scheduled events").arg(list_.events.size()).arg(count_text(list_.total))
                    : tr("Scheduled events: %1").arg(list_.total));
        }));
}

QVariant EventPanel::cell(int row, int column, int role) const {
    const devs::ScheduledEvent& event = list_.events[row];
    if ((role == Qt::ToolTipRole || role == Qt::EditRole) && column == 0) return number_text(event.time);
    if (role != Qt::DisplayRole) return {};
    if (column < 2) return brief_time(column == 0 ? event.time : std::max(0.0, event.time - now_));
    if (column == 2) return component_text(event.path, bench_.experiment());
    return qstr(column == 3 ? event.class_name : event.phase);
}

}  // namespace studio
