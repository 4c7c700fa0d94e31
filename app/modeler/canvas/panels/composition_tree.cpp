#include "app/modeler/canvas/panels/composition_tree.hpp"

#include <QScopedValueRollback>

#include "app/common/icons.hpp"
#include "app/common/text.hpp"
#include "app/modeler/document/document.hpp"

namespace studio {
namespace {

constexpr int component_role = Qt::UserRole;
constexpr int class_role = Qt::UserRole + 1;

std::string text_of(const QTreeWidgetItem& item, int role) { return item.data(0, role).toString().toStdString(); }

Trail trail_of(const QTreeWidgetItem* item) {
    Trail trail;
    for (; item; item = item->parent())
        trail.insert(trail.begin(), {text_of(*item, component_role), text_of(*item, class_role)});
    return trail;
}

QTreeWidgetItem* child_named(const QTreeWidgetItem& item, const std::string& component) {
    const QString name = qstr(component);
    for (int row = 0; row < item.childCount(); ++row) {
        if (item.child(row)->data(0, component_role) == name) return item.child(row);
    }
    return nullptr;
}

// Returns the trail's item, with all levels up to it unfolded; null if the trail is broken.
QTreeWidgetItem* unfold(QTreeWidgetItem* item, const Trail& trail) {
    for (const Level& level : trail) {
        item = child_named(*item, level.component);
        if (!item) break;
        item->setExpanded(true);
    }
    return item;
}

}  // namespace

CompositionTree::CompositionTree(Document& document, QWidget* parent) : QTreeWidget(parent), document_(document) {
    setObjectName("composition_tree");
    setFrameShape(QFrame::NoFrame);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setExpandsOnDoubleClick(false);
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) { fill(*item); });
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (marking_ || selectedItems().isEmpty()) return;
        const QScopedValueRollback choosing(marking_, true);
        emit chosen(trail_of(selectedItems().front()));
    });
    connect(this, &QTreeWidget::itemDoubleClicked, this,
            [this](QTreeWidgetItem* item) { emit opened(item->data(0, class_role).toString()); });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        stale_ = stale_ || change.behaviour || change.outline;
        mark_trail();
    });
}

void CompositionTree::show_trail(const Trail& trail) {
    if (trail == trail_) return;
    stale_ = stale_ || trail.empty() || trail_.empty() || trail.front() != trail_.front();
    trail_ = trail;
    mark_trail();
}

void CompositionTree::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    mark_trail();
}

void CompositionTree::mark_trail() {
    if (!isVisible() || marking_) return;
    const QScopedValueRollback marking(marking_, true);
    if (std::exchange(stale_, false)) rebuild();
    if (!trail_.empty()) setCurrentItem(unfold(invisibleRootItem(), trail_));
}

void CompositionTree::rebuild() {
    std::vector<Trail> unfolded;
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        if ((*item)->isExpanded()) unfolded.push_back(trail_of(*item));
    }
    clear();
    if (trail_.empty()) return;
    addTopLevelItem(make_item({}, trail_.front().class_name, {}));
    for (const Trail& trail : unfolded) unfold(invisibleRootItem(), trail);
}

void CompositionTree::fill(QTreeWidgetItem& item) {
    const CoupledClass* coupled = document_.workspace().find_class(text_of(item, class_role)).coupled;
    if (!coupled || item.childCount() > 0) return;
    QList<QTreeWidgetItem*> children;
    for (const Component& component : coupled->components)
        children << make_item(component.name, component.class_name, component.count);
    item.addChildren(children);
}

QTreeWidgetItem* CompositionTree::make_item(const std::string& component, const std::string& class_name,
                                            const std::string& count) const {
    static const QIcon atomic_icon = icon("atomic");
    static const QIcon coupled_icon = icon("coupled");
    const CoupledClass* coupled = document_.workspace().find_class(class_name).coupled;
    const std::string name = count.empty() ? component : component + "[" + count + "]";
    auto* item = new QTreeWidgetItem({qstr(name.empty() ? class_name : name + " : " + class_name)});
    item->setIcon(0, coupled ? coupled_icon : atomic_icon);
    item->setData(0, component_role, qstr(component));
    item->setData(0, class_role, qstr(class_name));
    if (coupled && !coupled->components.empty()) item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    return item;
}

}  // namespace studio
