#include "app/simulator/panels/row_table.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

#include "app/common/text.hpp"
#include "app/common/theme.hpp"
#include "devs/observe/csv_writer.hpp"

namespace studio {

RowTable::RowTable(const char* name) {
    setObjectName(name);
    setSelectionBehavior(SelectRows);
    setEditTriggers(NoEditTriggers);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (QGuiApplication::keyboardModifiers() == Qt::NoModifier) emit row_chosen(index.row());
    });
}

void RowTable::set_placeholder(const QString& text) {
    placeholder_ = text;
    viewport()->update();
}

void RowTable::set_widths(const std::vector<int>& digits) {
    for (int column = 0; column < std::ssize(digits); ++column)
        setColumnWidth(column, digits[column] * fontMetrics().horizontalAdvance('0'));
}

void RowTable::show_up_to(int row) {
    updateGeometries();
    scrollTo(model()->index(row, std::max(0, columnAt(0))), PositionAtBottom);
}

QString RowTable::selected_text() const {
    QModelIndexList rows = selectionModel()->selectedRows();
    std::sort(rows.begin(), rows.end());
    QString text;
    for (const QModelIndex& row : rows) {
        for (int column = 0; column < model()->columnCount(); ++column) {
            const QVariant exact = row.siblingAtColumn(column).data(Qt::EditRole);
            const QString cell = (exact.isValid() ? exact : row.siblingAtColumn(column).data()).toString().simplified();
            text += parse_number(cell) ? cell : qstr(devs::csv_field(cell.toStdString()));
            text += column + 1 < model()->columnCount() ? '\t' : '\n';
        }
    }
    return text;
}

void RowTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0) return;
    QPainter painter(viewport());
    painter.setPen(muted_color());
    painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
}

void RowTable::keyPressEvent(QKeyEvent* event) {
    if (event == QKeySequence::Copy) {
        QGuiApplication::clipboard()->setText(selected_text());
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        emit row_chosen(currentIndex().row());
    } else {
        QTableView::keyPressEvent(event);
    }
}

class CellTable::Model : public QAbstractTableModel {
public:
    Model(Cell cell, QObject* parent) : QAbstractTableModel(parent), cell_(std::move(cell)) {}

    void show(const QStringList& titles, int rows) {
        if (titles != titles_) {
            beginResetModel();
            titles_ = titles;
            rows_ = rows;
            endResetModel();
        } else if (rows > rows_) {
            beginInsertRows({}, rows_, rows - 1);
            rows_ = rows;
            endInsertRows();
        } else if (rows < rows_) {
            rows_to_ask_ = rows;
            beginRemoveRows({}, rows, rows_ - 1);
            rows_ = rows;
            endRemoveRows();
        }
        rows_to_ask_ = rows;
        if (rows > 0) emit dataChanged(index(0, 0), index(rows - 1, columnCount({}) - 1));
    }

    const QStringList& titles() const { return titles_; }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(titles_.size()); }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || index.row() >= rows_to_ask_) return {};
        if (role != Qt::ToolTipRole) return cell_(index.row(), index.column(), role);
        const QVariant tip = cell_(index.row(), index.column(), role);
        return plain_tooltip((tip.isValid() ? tip : data(index, Qt::DisplayRole)).toString());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? titles_.value(section) : QVariant();
    }

private:
    Cell cell_;
    QStringList titles_;
    int rows_ = 0;
    int rows_to_ask_ = 0;  // the owner has let go of the rows before the view hears of it
};

CellTable::CellTable(const char* name, Cell cell) : RowTable(name), cells_(new Model(std::move(cell), this)) {
    setModel(cells_);
}

void CellTable::show_cells(const QStringList& titles, std::size_t rows) {
    cells_->show(titles, static_cast<int>(rows));
}

const QStringList& CellTable::titles() const { return cells_->titles(); }

void CellTable::fit_columns() {
    const int digit = fontMetrics().horizontalAdvance('0');
    horizontalHeader()->setResizeContentsPrecision(20);
    for (int column = 0; column < titles().size(); ++column) {
        const int wanted = std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::clamp(wanted + 2 * digit, 12 * digit, 40 * digit));
    }
}

}  // namespace studio
