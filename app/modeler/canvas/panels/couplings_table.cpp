#include "app/modeler/canvas/panels/couplings_table.hpp"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QTableView>
#include <QToolButton>

#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/canvas/edits/contents.hpp"
#include "app/modeler/canvas/edits/wiring.hpp"
#include "app/modeler/canvas/panels/properties.hpp"

namespace studio {

// The kind, then the coupling's properties.
class CouplingsTable::Model : public QAbstractTableModel {
public:
    static constexpr int columns = 4;

    Model(Canvas& canvas, QObject* parent) : QAbstractTableModel(parent), canvas_(canvas) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& /*parent*/) const override { return columns; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
        return QStringList{tr("Kind"), tr("From"), tr("To"), tr("Count")}.value(section);
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                         index.column() > 0 && canvas_.is_editable());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || index.row() >= couplings()) return {};
        if (index.column() == 0) return kind_data(index.row(), role);
        if (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole) return {};
        const Property property = coupling_properties(canvas_, index.row())[index.column() - 1];
        return role == Qt::ToolTipRole ? plain_tooltip(property.tooltip) : qstr(property.value);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override {
        canvas_.document().end_merge();
        coupling_properties(canvas_, index.row())[index.column() - 1].set(value.toString().trimmed().toStdString());
        return true;
    }

    void refresh() {
        if (rows_ == couplings() && owner_ == canvas_.class_name()) {
            if (rows_ > 0) emit dataChanged(index(0, 0), index(rows_ - 1, columns - 1));
            return;
        }
        beginResetModel();
        rows_ = couplings();
        owner_ = canvas_.class_name();
        endResetModel();
    }

private:
    int couplings() const { return canvas_.coupled() ? static_cast<int>(canvas_.coupled()->couplings.size()) : 0; }

    QVariant kind_data(int row, int role) const {
        if (role == Qt::DisplayRole) return coupling_kind(canvas_.coupled()->couplings[row]);
        if (role != Qt::DecorationRole && role != Qt::ToolTipRole) return {};
        for (const Diagnostic& diagnostic : canvas_.diagnostics()) {
            if (diagnostic.place.item != row || diagnostic.place.key != "couplings") continue;
            if (role == Qt::ToolTipRole) return plain_tooltip(qstr(diagnostic.message));
            return icon(diagnostic.severity == Severity::error ? "error" : "warning");
        }
        if (role == Qt::DecorationRole) return {};
        return tr("EIC: from an input of this class\nIC: between components\nEOC: to an output of this class");
    }

    Canvas& canvas_;
    std::string owner_;
    int rows_ = 0;
};

CouplingsTable::CouplingsTable(Canvas& canvas, QWidget* parent)
    : QWidget(parent),
      canvas_(canvas),
      model_(new Model(canvas, this)),
      view_(new QTableView),
      add_(tool_button("add", tr("Add coupling"), this, [this] { add(); })),
      remove_(tool_button("remove", tr("Remove coupling"), this, [this] { remove(); })) {
    view_->setObjectName("couplings");
    view_->setModel(model_);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setWordWrap(false);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView& header = *view_->horizontalHeader();
    header.setHighlightSections(false);
    header.setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header.setSectionResizeMode(QHeaderView::Stretch);
    header.setSectionResizeMode(0, QHeaderView::Fixed);
    header.resizeSection(0, fontMetrics().horizontalAdvance("EOC") + 36);
    new QShortcut(Qt::Key_Delete, view_, this, &CouplingsTable::remove, Qt::WidgetShortcut);

    auto* heading = new QHBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(new TextLabel(TextLabel::Look::heading, tr("Couplings")), 1);
    heading->addWidget(remove_);
    heading->addWidget(add_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(view_);

    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CouplingsTable::select_wires);
    connect(&canvas, &Canvas::selection_changed, this, &CouplingsTable::select_rows);
    connect(&canvas, &Canvas::diagnostics_changed, view_->viewport(), qOverload<>(&QWidget::update));
    connect(&canvas, &Canvas::refreshed, this, [this] {
        model_->refresh();
        add_->setEnabled(canvas_.is_editable());
        remove_->setEnabled(canvas_.is_editable());
    });
}

void CouplingsTable::reveal(int coupling, const std::string& field) {
    view_->setCurrentIndex(model_->index(coupling, field == "count" ? 3 : field == "to" ? 2 : 1));
    view_->setFocus();
}

void CouplingsTable::add() {
    canvas_.edit_class(tr("Add coupling"), [](CoupledClass& coupled) { coupled.couplings.emplace_back(); });
    reveal(model_->rowCount({}) - 1, "from");
    view_->edit(view_->currentIndex());
}

void CouplingsTable::remove() {
    std::set<int> rows;
    for (const QModelIndex& index : view_->selectionModel()->selectedIndexes()) rows.insert(index.row());
    canvas_.edit_class(tr("Delete"), [&](CoupledClass& coupled) { erase_indices(coupled.couplings, rows); });
}

void CouplingsTable::select_wires() {
    if (selecting_) return;
    const QScopedValueRollback selecting(selecting_, true);
    Selection wires;
    for (const QModelIndex& index : view_->selectionModel()->selectedIndexes()) {
        if (const std::optional<int> wire = canvas_.diagram().find_wire(index.row())) wires.wires.insert(*wire);
    }
    canvas_.show_items(wires);
}

void CouplingsTable::select_rows() {
    if (selecting_) return;
    const QScopedValueRollback selecting(selecting_, true);
    QItemSelection rows;
    for (const int wire : canvas_.selection().wires) {
        const int row = canvas_.diagram().wires[wire].coupling;
        const bool continues = !rows.isEmpty() && rows.back().bottom() + 1 == row;
        const int first = continues ? rows.takeLast().top() : row;
        rows.select(model_->index(first, 0), model_->index(row, Model::columns - 1));
    }
    view_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty()) view_->scrollTo(rows.front().topLeft());
}

}  // namespace studio
