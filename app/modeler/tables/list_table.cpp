#include "app/modeler/tables/list_table.hpp"

#include <QApplication>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollArea>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QToolButton>
#include <numeric>

#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/tables/cell_editor.hpp"

namespace studio {
namespace {

constexpr int most_fitted_rows = 40;

}  // namespace

class ListTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(ListTable& table) : QStyledItemDelegate(&table), table_(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return new CellEditor(table_.choices(index.row(), index.column()), *table_.view_->itemDelegate(), parent);
    }

    // A problem that is marked in the cell must not reset what is being typed into it.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!static_cast<QLineEdit*>(editor)->isModified()) QStyledItemDelegate::setEditorData(editor, index);
    }

    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override {
        const QString text = static_cast<QLineEdit*>(editor)->text();
        if (text != index.data().toString()) table_.commit(index.row(), index.column(), text);
    }

private:
    ListTable& table_;
};

ListTable::ListTable(const QString& title, const QString& entry, const QString& hint, std::vector<Column> columns,
                     QWidget* parent)
    : QWidget(parent),
      columns_(std::move(columns)),
      view_(new QTableWidget(0, static_cast<int>(columns_.size()))),
      hint_(new TextLabel(TextLabel::Look::muted, hint)),
      refusal_(new TextLabel(TextLabel::Look::error)),
      add_(tool_button("add", tr("Add %1").arg(entry), this, [this] { add(); })),
      remove_(tool_button("remove", tr("Remove %1").arg(entry), this, [this] { remove(); })),
      up_(tool_button("up", tr("Move up"), this, [this] { move(-1); })),
      down_(tool_button("down", tr("Move down"), this, [this] { move(1); })) {
    for (int column = 0; column < view_->columnCount(); ++column) {
        auto* header = new QTableWidgetItem(columns_[column].title);
        header->setToolTip(plain_tooltip(columns_[column].tooltip));
        view_->setHorizontalHeaderItem(column, header);
    }
    view_->setItemDelegate(new Delegate(*this));
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->setWordWrap(false);
    view_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    view_->horizontalHeader()->setStretchLastSection(true);
    view_->horizontalHeader()->setHighlightSections(false);
    view_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view_->horizontalHeader()->setVisible(columns_.size() > 1);
    view_->installEventFilter(this);
    view_->viewport()->installEventFilter(this);
    connect(view_, &QTableWidget::itemSelectionChanged, this, &ListTable::update_buttons);
    // With several tables in view, only the one in use shows a selection and the buttons for it.
    connect(qApp, &QApplication::focusChanged, view_, [this](const QWidget* old, const QWidget* now) {
        if (now && now->window() == window() && isAncestorOf(old) && !isAncestorOf(now)) view_->clearSelection();
    });
    hint_->setWordWrap(true);
    refusal_->setObjectName("refusal");
    refusal_->setWordWrap(true);
    refusal_->hide();

    auto* heading = new QHBoxLayout;
    heading->setSpacing(0);
    auto* label = new TextLabel(TextLabel::Look::heading, title);
    label->setToolTip(plain_tooltip(hint));
    heading->addWidget(label, 1);
    for (QToolButton* button : {up_, down_, remove_, add_}) {
        button->setFocusPolicy(Qt::StrongFocus);
        heading->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(view_);
    layout->addWidget(hint_);
    layout->addWidget(refusal_);
}

void ListTable::refresh() {
    const std::vector<QStringList> texts = rows();
    const int count = static_cast<int>(texts.size());
    view_->setRowCount(count);
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < view_->columnCount(); ++column) {
            if (!view_->item(row, column)) view_->setItem(row, column, new QTableWidgetItem);
            view_->item(row, column)->setText(texts[row][column]);
        }
    }
    for (int column = 0; column < view_->columnCount(); ++column) view_->setColumnHidden(column, !shows_column(column));
    view_->setEditTriggers(is_editable() ? QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                                               QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed
                                         : QAbstractItemView::NoEditTriggers);
    const int header = columns_.size() > 1 ? view_->horizontalHeader()->sizeHint().height() : 0;
    view_->setFixedHeight(header + std::min(count, most_fitted_rows) * view_->verticalHeader()->defaultSectionSize() +
                          2 * view_->frameWidth());
    view_->setVisible(count > 0);
    hint_->setVisible(count == 0);
    refusal_->hide();
    mark(Diagnostics(diagnostics_));
    update_buttons();
    fit_columns();
}

// Columns get what their text needs while there is room, and prose gives way first.
void ListTable::fit_columns() {
    const int width = view_->viewport()->width();
    int shares = 0;
    for (int column = 0; column < view_->columnCount(); ++column)
        shares += view_->isColumnHidden(column) ? 0 : columns_[column].share;
    std::vector<int> widths;
    for (int column = 0; column < view_->columnCount(); ++column) {
        const int needed =
            columns_[column].is_code ? static_cast<QAbstractItemView*>(view_)->sizeHintForColumn(column) + 6 : 0;
        const int fair = width * columns_[column].share / shares * (columns_[column].is_code ? 3 : 2) / 4;
        widths.push_back(std::max({needed, fair, fontMetrics().horizontalAdvance(columns_[column].title) + 10}));
        if (view_->isColumnHidden(column)) widths.back() = 0;
    }
    // A long value must not cut the name that says what the row is.
    const int first = std::min(widths.front(), width / 2);
    const int rest = std::max(width - first, std::accumulate(widths.begin() + 1, widths.end(), 1));
    for (int column = 0; column + 1 < view_->columnCount(); ++column)
        if (!view_->isColumnHidden(column))
            view_->setColumnWidth(column, column == 0 ? first : widths[column] * (width - first) / rest);
    view_->setColumnWidth(view_->columnCount() - 1, 0);
}

void ListTable::leave() {
    view_->setCurrentItem(nullptr);
    view_->clearSelection();
    diagnostics_.clear();
}

int ListTable::column_of(const std::string& field) const {
    const auto found = std::ranges::find(columns_, field, &Column::field);
    return found == columns_.end() ? 0 : static_cast<int>(found - columns_.begin());
}

void ListTable::mark(const Diagnostics& diagnostics) {
    diagnostics_.clear();
    std::ranges::copy_if(diagnostics, std::back_inserter(diagnostics_),
                         [this](const Diagnostic& diagnostic) { return is_about(diagnostic.place); });
    for (int row = 0; row < view_->rowCount(); ++row) {
        for (int column = 0; column < view_->columnCount(); ++column) {
            QTableWidgetItem* cell = view_->item(row, column);
            const auto found = std::ranges::find_if(diagnostics_, [&](const Diagnostic& diagnostic) {
                return diagnostic.place.item == row && column_of(diagnostic.place.field) == column;
            });
            const bool marked = found != diagnostics_.end();

            const QString tooltip = plain_tooltip(marked ? qstr(found->message) : cell->text());
            if (tooltip == cell->toolTip()) continue;
            cell->setToolTip(tooltip);
            cell->setData(Qt::DecorationRole,
                          marked ? icon(found->severity == Severity::error ? "error" : "warning") : QVariant());
        }
    }
}

void ListTable::reveal(const Place& place) {
    if (place.item >= 0 && place.item < view_->rowCount()) view_->setCurrentCell(place.item, column_of(place.field));
    view_->setFocus();
    for (QWidget* outer = parentWidget(); outer; outer = outer->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(outer)) area->ensureWidgetVisible(this, 0, 0);
}

int ListTable::selected_row() const { return view_->selectionModel()->selectedIndexes().value(0).row(); }

void ListTable::update_buttons() {
    const int row = is_editable() ? selected_row() : -1;
    add_->setEnabled(is_editable());
    remove_->setEnabled(row >= 0);
    up_->setEnabled(row > 0);
    down_->setEnabled(row >= 0 && row + 1 < view_->rowCount());
    for (QToolButton* button : {up_, down_, remove_}) button->setVisible(row >= 0);
}

void ListTable::add() {
    view_->setCurrentItem(nullptr);
    const int row = view_->rowCount();
    add_row();
    if (view_->rowCount() == row) return;
    reveal({.item = row});
    if (opens_new_rows_) view_->editItem(view_->item(row, 0));
}

void ListTable::remove() {
    const int row = selected_row();
    if (row < 0 || !is_editable()) return;
    view_->setFocus();
    view_->setCurrentItem(nullptr);
    remove_row(row);
    view_->setCurrentCell(std::min(row, view_->rowCount() - 1), 0);
}

void ListTable::move(int by) {
    const int row = selected_row();
    if (std::min(row, row + by) < 0 || std::max(row, row + by) >= view_->rowCount()) return;
    const int column = std::max(view_->currentColumn(), 0);
    view_->setFocus();
    view_->setCurrentItem(nullptr);
    swap_rows(std::min(row, row + by));
    view_->setCurrentCell(row + by, column);
}

void ListTable::commit(int row, int column, const QString& text) {
    if (row >= std::ssize(rows())) return;
    const QString refusal = set_cell(row, column, text.trimmed().toStdString());
    refusal_->setText(refusal);
    refusal_->setVisible(!refusal.isEmpty());
}

bool ListTable::eventFilter(QObject* watched, QEvent* event) {
    if (watched == view_->viewport() && event->type() == QEvent::Resize) fit_columns();
    if (watched != view_) return false;

    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool edits = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2;
    if (!is_editable() || !view_->hasFocus() || (!edits && key != Qt::Key_Delete && key != Qt::Key_Insert))
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride) return true;
    if (key == Qt::Key_Delete) remove();
    if (key == Qt::Key_Insert) add();
    if (edits && view_->currentItem()) view_->editItem(view_->currentItem());
    return true;
}

}  // namespace studio
