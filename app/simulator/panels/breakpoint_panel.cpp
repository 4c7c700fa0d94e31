#include "app/simulator/panels/breakpoint_panel.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>

#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/common/theme.hpp"
#include "app/common/widgets.hpp"
#include "app/simulator/session/wording.hpp"

namespace studio {

BreakpointPanel::BreakpointPanel(Workbench& bench)
    : Panel(bench, "breakpoint_panel", Updates::when_halted),
      field_(new QLineEdit),
      hint_(new TextLabel(TextLabel::Look::muted,
                          tr("Or \"event: counter1\", \"message: queue.x.in\", \"change: queue.free1\". You can also "
                             "right-click a component, state or port."))),
      error_(new TextLabel(TextLabel::Look::error)),
      list_(new QTreeWidget) {
    field_->setObjectName("new_breakpoint");
    field_->setPlaceholderText(tr("Pause when…   such as: queue.waiting.size > 50"));
    error_->setObjectName("breakpoint_error");
    error_->hide();
    for (TextLabel* label : {hint_, error_}) {
        label->setWordWrap(true);
        label->setContentsMargins(8, 0, 4, 4);
    }
    list_->setObjectName("breakpoints");
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->header()->setMinimumSectionSize(20 * fontMetrics().height());
    QHBoxLayout& row = add_row();
    row.addWidget(field_, 1);
    row.addWidget(tool_button({}, tr("Add"), this, [this] { add(); }));
    row.addWidget(tool_button({}, tr("Remove"), this, [this] { remove(); }));
    column_->addWidget(hint_);
    column_->addWidget(error_);
    column_->addWidget(list_, 1);

    connect(&bench.session(), &DebugSession::halted, this, [this](const DebugStatus& status) {
        hit_ = breakpoints_hit(status, bench_.experiment());
        invalidate();
    });
    connect(&bench, &Workbench::breakpoints_checked, this, [this] { invalidate(); });
    connect(field_, &QLineEdit::returnPressed, this, &BreakpointPanel::add);
    connect(list_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) { change(*item); });
    connect(list_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) { list_->editItem(item); });
    list_->addAction({}, QKeySequence::Delete, this, &BreakpointPanel::remove)->setShortcutContext(Qt::WidgetShortcut);
}

void BreakpointPanel::begin(const QString& text) {
    if (!text.isEmpty()) field_->setText(text);
    field_->setFocus();
}

void BreakpointPanel::refresh() {
    const std::vector<SavedBreakpoint>& breakpoints = bench_.experiment().breakpoints;
    const std::vector<std::string>& problems = bench_.breakpoint_problems();
    const QSignalBlocker quiet(list_);
    while (list_->topLevelItemCount() > std::ssize(breakpoints))
        delete list_->topLevelItem(list_->topLevelItemCount() - 1);
    for (std::size_t k = 0; k < breakpoints.size(); ++k) {
        QTreeWidgetItem* item = list_->topLevelItem(static_cast<int>(k));
        if (!item) item = new QTreeWidgetItem(list_);
        const bool is_hit = hit_.contains(qstr(breakpoints[k].when));
        const QString problem = k < problems.size() ? qstr(problems[k]) : QString();
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setCheckState(0, breakpoints[k].disabled ? Qt::Unchecked : Qt::Checked);
        item->setIcon(0, icon(problem.isEmpty() ? "breakpoint" : "warning"));
        item->setText(0, qstr(breakpoints[k].when));
        item->setText(1, is_hit ? tr("hit at this step") : problem);
        item->setForeground(1, is_hit ? warning_color() : error_color());
    }
    // Once, since ResizeToContents measures all rows for each changed cell.
    list_->resizeColumnToContents(0);
}

void BreakpointPanel::add() {
    const QString when = field_->text().trimmed();
    if (when.isEmpty() || !bench_.is_ready()) return field_->setFocus();
    bench_.add_breakpoint(when.toStdString(), {this, [this](const Answer<Done>& answer) {
                                                   if (answer.error.empty()) field_->clear();
                                                   error_->setText(qstr(answer.error));
                                                   error_->setVisible(!answer.error.empty());
                                                   hint_->setVisible(answer.error.empty());
                                               }});
}

void BreakpointPanel::change(QTreeWidgetItem& item) {
    std::vector<SavedBreakpoint> breakpoints = bench_.experiment().breakpoints;
    const auto index = static_cast<std::size_t>(list_->indexOfTopLevelItem(&item));
    if (index >= breakpoints.size()) return;
    breakpoints[index].when = item.text(0).trimmed().toStdString();
    breakpoints[index].disabled = item.checkState(0) != Qt::Checked;
    bench_.set_breakpoints(std::move(breakpoints));
}

void BreakpointPanel::remove() {
    std::vector<SavedBreakpoint> breakpoints = bench_.experiment().breakpoints;
    const int index = list_->currentIndex().row();
    if (index < 0 || index >= std::ssize(breakpoints)) return;
    breakpoints.erase(breakpoints.begin() + index);
    delete list_->currentItem();
    bench_.set_breakpoints(std::move(breakpoints));
}

}  // namespace studio
