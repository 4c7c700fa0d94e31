#include "app/modeler/window/problems_list.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/common/theme.hpp"
#include "app/modeler/dialogs/refactoring.hpp"
#include "app/modeler/document/document.hpp"

namespace studio {

class ProblemsList::Model : public QAbstractTableModel {
public:
    Model(const Document& document, QObject* parent) : QAbstractTableModel(parent), document_(document) {}

    const Diagnostic& at(int row) const { return diagnostics_[row]; }

    void set(const Diagnostics& diagnostics) {
        beginResetModel();
        diagnostics_ = diagnostics;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(diagnostics_.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid()) return {};
        const Diagnostic& diagnostic = at(index.row());
        if (role == Qt::ToolTipRole)
            return plain_tooltip(qstr(diagnostic.message + "\n" + diagnostic.detail).trimmed());
        if (role == Qt::DisplayRole)
            return index.column() == 0 ? where(diagnostic) : qstr(diagnostic.message).simplified();
        if (role == Qt::DecorationRole && index.column() == 0)
            return icon(diagnostic.severity == Severity::error ? "error" : "warning");
        return {};
    }

private:
    QString where(const Diagnostic& diagnostic) const {
        QStringList parts{qstr(std::filesystem::path(diagnostic.place.file).filename().string()),
                          place_text(document_.workspace(), diagnostic.place)};
        if (diagnostic.file_line > 0) parts << ProblemsList::tr("line %1").arg(diagnostic.file_line);
        parts.removeAll(QString());
        return parts.join(", ");
    }

    const Document& document_;
    Diagnostics diagnostics_;
};

ProblemsList::ProblemsList(Document& document, QWidget* parent)
    : QTreeView(parent), document_(document), model_(new Model(document, this)) {
    setObjectName("problems");
    setModel(model_);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFrameShape(QFrame::NoFrame);
    setMinimumHeight(2 * fontMetrics().height());
    header()->setResizeContentsPrecision(50);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) { go_to(index.row()); });
}

void ProblemsList::set_diagnostics(const Diagnostics& diagnostics) {
    model_->set(diagnostics);
    resizeColumnToContents(0);
    setColumnWidth(0, columnWidth(0) + 16);
}

void ProblemsList::go_to(int row) {
    if (row < 0 || row >= model()->rowCount()) return;
    setCurrentIndex(model_->index(row, 0));
    emit document_.reveal_requested(Place(model_->at(row).place));
}

void ProblemsList::go_to_next() { go_to((currentIndex().row() + 1) % std::max(1, model()->rowCount())); }

void ProblemsList::copy() const {
    if (!currentIndex().isValid()) return;
    const Diagnostic& diagnostic = model_->at(currentIndex().row());
    const QString where = currentIndex().siblingAtColumn(0).data().toString();
    QGuiApplication::clipboard()->setText(
        (where + ": " + qstr(diagnostic.message + "\n" + diagnostic.detail)).trimmed());
}

void ProblemsList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return go_to(currentIndex().row());
    QTreeView::keyPressEvent(event);
}

void ProblemsList::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (model()->rowCount() > 0) return;
    QPainter painter(viewport());
    painter.setPen(muted_color());
    painter.drawText(viewport()->rect().adjusted(8, 4, 0, 0), tr("Errors and warnings appear here as you work."));
}

}  // namespace studio
