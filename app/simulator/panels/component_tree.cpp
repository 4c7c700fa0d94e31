#include "app/simulator/panels/component_tree.hpp"

#include <QContextMenuEvent>
#include <QHeaderView>

#include "app/common/icons.hpp"
#include "app/common/text.hpp"

namespace studio {
namespace {

constexpr std::size_t most_in_range = 100;
enum TreeColumn { name_column, class_column, level_column };

}  // namespace

// A component, an array, or the range of an array's elements from `first` on.
struct ComponentTree::Item : QTreeWidgetItem {
    devs::TreeEntry entry;
    std::size_t first = 0;
    bool is_range = false;
    bool is_asked = false;

    explicit Item(devs::TreeEntry shown) : entry(std::move(shown)) {
        static const QIcon atomic = studio::icon("atomic");
        static const QIcon coupled = studio::icon("coupled");
        setText(name_column, qstr(entry.name) + (entry.is_array ? QString("[%1]").arg(entry.child_count) : ""));
        setIcon(name_column, entry.is_atomic ? atomic : coupled);
        setText(class_column, qstr(entry.class_name));
        setChildIndicatorPolicy(entry.child_count > 0 ? ShowIndicator : DontShowIndicator);
    }

    Item& at(int row) const { return *static_cast<Item*>(child(row)); }

    bool holds(const std::string& path) const {
        if (!entry.is_array) return entry.path.empty() || path == entry.path || path.starts_with(entry.path + '.');
        if (!path.starts_with(entry.path + '[')) return false;
        const std::size_t index = std::strtoull(path.c_str() + entry.path.size() + 1, nullptr, 10);
        return index >= first && index < first + entry.child_count;
    }
};

ComponentTree::ComponentTree(Workbench& bench) : bench_(bench) {
    setObjectName("components");
    setHeaderLabels({tr("Component"), tr("Class"), tr("Level")});
    headerItem()->setToolTip(level_column, tr("The debug level, where a component has its own"));
    setUniformRowHeights(true);
    setIndentation(14);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(name_column, QHeaderView::Stretch);
    header()->resizeSection(class_column, fontMetrics().height() * 11 / 2);
    header()->resizeSection(level_column, fontMetrics().horizontalAdvance(tr("Level")) + 14);

    connect(&bench, &Workbench::model_changed, this, &ComponentTree::start);
    connect(&bench, &Workbench::selection_changed, this, [this] {
        is_revealing_ = true;
        reveal_selected();
    });
    connect(&bench, &Workbench::experiment_changed, this, [this] {
        for (QTreeWidgetItemIterator item(this); *item; ++item) show_level(*static_cast<Item*>(*item));
    });
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) { open(*static_cast<Item*>(item)); });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* current) {
        const auto* item = static_cast<Item*>(current);
        if (item && !item->entry.is_array) bench_.select(item->entry.path);
    });
}

void ComponentTree::start() {
    const int model = ++model_;
    bench_.session().children({}, 0, SIZE_MAX,
                              {this, [this, model](const Answer<devs::TreePage>& answer) {
                                   if (model != model_) return;
                                   ++model_;  // what was asked for the old items has no place to go
                                   const QSignalBlocker quiet(this);
                                   clear();
                                   auto* root = new Item(answer.value.parent);
                                   root->is_asked = true;
                                   addTopLevelItem(root);
                                   show_level(*root);
                                   is_revealing_ = true;
                                   fill(*root, answer.value.children);
                                   root->setExpanded(true);
                                   // An atomic has more to show than the root.
                                   const auto atomic = std::ranges::find_if(
                                       answer.value.children,
                                       [](const devs::TreeEntry& entry) { return entry.is_atomic && !entry.is_array; });
                                   if (bench_.selected().empty() && atomic != answer.value.children.end())
                                       bench_.select(atomic->path);
                               }});
}

void ComponentTree::open(Item& item) {
    if (!bench_.is_ready() || std::exchange(item.is_asked, true)) return;
    const std::size_t count = item.entry.child_count;
    if (!item.entry.is_array || count <= most_in_range) {
        bench_.session().children(item.entry.path, item.first, count,
                                  {this, [this, &item, model = model_](const Answer<devs::TreePage>& answer) {
                                       if (model == model_) fill(item, answer.value.children);
                                   }});
        return;
    }
    std::size_t length = most_in_range;
    while (length * most_in_range < count) length *= most_in_range;
    for (std::size_t offset = 0; offset < count; offset += length) {
        auto* range = new Item(item.entry);
        range->is_range = true;
        range->first = item.first + offset;
        range->entry.child_count = std::min(length, count - offset);
        range->setText(name_column,
                       QString("[%1 … %2]").arg(range->first).arg(range->first + range->entry.child_count - 1));
        range->setIcon(name_column, {});
        range->setText(class_column, {});
        item.addChild(range);
    }
}

void ComponentTree::fill(Item& item, const std::vector<devs::TreeEntry>& entries) {
    QList<QTreeWidgetItem*> children;
    for (const devs::TreeEntry& entry : entries) {
        auto* child = new Item(entry);
        show_level(*child);
        children << child;
    }
    item.addChildren(children);
    reveal_selected();
}

void ComponentTree::reveal_selected() {
    auto* item = static_cast<Item*>(topLevelItem(0));
    if (!is_revealing_ || !item) return;
    const std::string path = bench_.selected();
    while (item->entry.path != path) {
        open(*item);
        item->setExpanded(true);
        if (item->childCount() == 0 && item->entry.child_count > 0) return;
        int row = 0;
        while (row < item->childCount() && !item->at(row).holds(path)) ++row;
        if (row == item->childCount()) break;  // a rebuild has removed it
        item = &item->at(row);
    }
    is_revealing_ = false;
    setCurrentItem(item);
    bench_.select(item->entry.is_array ? parent_path(item->entry.path) : item->entry.path);
}

void ComponentTree::show_level(Item& item) const {
    const std::optional<int> level = item.is_range ? std::nullopt : bench_.level_of(item.entry.path);
    item.setText(level_column, level ? QString::number(*level) : QString());
}

void ComponentTree::contextMenuEvent(QContextMenuEvent* event) {
    const bool by_key = event->reason() == QContextMenuEvent::Keyboard;
    if (const auto* item = static_cast<Item*>(by_key ? currentItem() : itemAt(event->pos())))
        emit menu_requested(item->entry.path, event->globalPos());
}

}  // namespace studio
