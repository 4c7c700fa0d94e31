#include "app/modeler/canvas/panels/select_list.hpp"

#include <QHBoxLayout>
#include <QListWidget>
#include <QToolButton>

#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/canvas/canvas.hpp"
#include "codegen/edit/diagram_parts.hpp"

namespace studio {
namespace {

std::vector<std::string> texts_of(const QListWidget& list) {
    std::vector<std::string> texts;
    texts.reserve(list.count());
    for (int row = 0; row < list.count(); ++row) texts.push_back(list.item(row)->text().toStdString());
    return texts;
}

}  // namespace

SelectList::SelectList(Canvas& canvas, QWidget* parent)
    : QWidget(parent),
      canvas_(canvas),
      list_(new QListWidget),
      up_(tool_button("up", tr("Earlier"), this, [this] { move_current(-1); })),
      down_(tool_button("down", tr("Later"), this, [this] { move_current(1); })),
      reset_(tool_button("undo", tr("Back to declaration order"), this, [this] {
          canvas_.edit_class(tr("Change select order"), [](CoupledClass& coupled) { coupled.select.clear(); });
      })) {
    setToolTip(tr("Under Classic DEVS, of several imminent components the one highest in this list goes first."));
    list_->setObjectName("select");
    list_->setUniformItemSizes(true);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(0);
    heading->addWidget(new TextLabel(TextLabel::Look::heading, tr("Select order")), 1);
    for (QToolButton* button : {up_, down_, reset_}) heading->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(list_);
    connect(list_, &QListWidget::currentRowChanged, this, &SelectList::update_buttons);
    connect(list_->model(), &QAbstractItemModel::rowsMoved, this, &SelectList::store);
    connect(&canvas, &Canvas::refreshed, this, &SelectList::refresh);
}

void SelectList::showEvent(QShowEvent* /*event*/) { refresh(); }

void SelectList::refresh() {
    if (!isVisible()) return;
    const auto order = canvas_.coupled() ? priority_order(*canvas_.coupled()) : std::vector<std::string>();
    if (order != texts_of(*list_)) {
        QStringList names;
        for (const std::string& name : order) names << qstr(name);
        list_->clear();
        list_->addItems(names);
    }
    list_->setDragDropMode(canvas_.is_editable() ? QAbstractItemView::InternalMove : QAbstractItemView::NoDragDrop);
    update_buttons();
}

void SelectList::update_buttons() {
    const int row = canvas_.is_editable() ? list_->currentRow() : -1;
    up_->setEnabled(row > 0);
    down_->setEnabled(row >= 0 && row + 1 < list_->count());
    reset_->setEnabled(canvas_.is_editable() && !canvas_.coupled()->select.empty());
}

void SelectList::move_current(int by) {
    const int row = list_->currentRow();
    if (std::min(row, row + by) < 0 || row + by >= list_->count()) return;
    list_->insertItem(row + by, list_->takeItem(row));
    list_->setCurrentRow(row + by);
    store();
}

void SelectList::store() {
    canvas_.edit_class(tr("Change select order"),
                       [&](CoupledClass& coupled) { set_priority_order(coupled, texts_of(*list_), {}); });
}

}  // namespace studio
