#include "app/simulator/panels/observed_panel.hpp"

#include <QBoxLayout>
#include <QToolButton>

#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/simulator/panels/row_table.hpp"
#include "app/simulator/session/tints.hpp"
#include "app/simulator/session/wording.hpp"

namespace studio {
namespace {

constexpr int stamp_columns = 3;

}  // namespace

ObservedPanel::ObservedPanel(Workbench& bench)
    : PastPanel(bench, "observed_panel"),
      table_(new CellTable("observed", std::bind_front(&ObservedPanel::cell, this))) {
    table_->set_placeholder(tr("Choose an atomic to see its state after each of its transitions."));
    column_->addWidget(table_, 1);
    connect(&bench, &Workbench::selection_changed, this, [this] { start_over(); });
    connect(table_, &RowTable::row_chosen, this, [this](int row) { go_to_step(observed_.entries[row].step); });
}

void ObservedPanel::ask(std::size_t count) {
    const QString name = component_text(bench_.selected(), bench_.experiment());
    bench_.session().observed_table(
        bench_.selected(), UINT64_MAX, count, reply<devs::ObservedTable>([this, name](auto& answer) {
            observed_ = answer.value;
            QStringList titles{tr("Step"), tr("Time"), tr("Transition")};
            for (const std::string& column : observed_.columns) titles << qstr(column);
            const bool is_other = titles != table_->titles();
            table_->show_cells(titles, observed_.entries.size());
            if (is_other) table_->fit_columns();
            table_->show_up_to(table_->model()->rowCount() - 1);
            earlier_->setVisible(observed_.has_earlier);
            summary_->setText(answer.error.empty() ? tr("The state of %1 after each transition").arg(name)
                                                   : qstr(answer.error));
        }));
}

QVariant ObservedPanel::cell(int row, int column, int role) const {
    const devs::ObservedTable::Entry& entry = observed_.entries[row];
    if (role == Qt::ForegroundRole && entry.step > bench_.status().position.step) return ahead_color();
    if (column >= stamp_columns) {
        const std::string& value = entry.values[column - stamp_columns];
        if (role == Qt::ToolTipRole || role == Qt::EditRole) return qstr(value);
        if (role == Qt::DisplayRole) return brief_value(qstr(value)).simplified();
        const bool changed = row > 0 && value != observed_.entries[row - 1].values[column - stamp_columns];
        return role == Qt::BackgroundRole && changed ? changed_color() : QVariant();
    }
    if (role == Qt::EditRole && column < 2) return column == 0 ? QString::number(entry.step) : number_text(entry.time);
    if (role != Qt::DisplayRole) return {};
    if (column < 2) return column == 0 ? count_text(entry.step) : brief_time(entry.time);
    if (entry.transition != devs::Function::none) return devs::function_name(entry.transition);
    return entry.step == 0 ? "init" : tr("edited");
}

}  // namespace studio
