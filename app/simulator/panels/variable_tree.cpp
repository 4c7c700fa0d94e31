#include "app/simulator/panels/variable_tree.hpp"

#include <QHeaderView>
#include <QMimeData>
#include <QScopedValueRollback>

#include "app/common/text.hpp"
#include "app/common/theme.hpp"
#include "app/simulator/plot/plot_view.hpp"
#include "app/simulator/session/observing.hpp"
#include "app/simulator/session/tints.hpp"
#include "app/simulator/session/wording.hpp"

namespace studio {
namespace {

using VariableRole = VariableTree::Row::Role;
constexpr std::size_t least_unfolded = 100;
constexpr std::size_t longest_value = 300;

VariableTree::Row& row_at(QTreeWidgetItem& parent, int index) {
    if (index == parent.childCount()) parent.addChild(new VariableTree::Row);
    return *static_cast<VariableTree::Row*>(parent.child(index));
}

QString value_cell(const devs::VariableView& view) {
    const auto brief = [&](const std::string& value) {
        const QString start = qstr(value.substr(0, longest_value));
        return (view.kind == devs::Kind::text ? start : brief_value(start)).simplified();
    };
    QString text = brief(view.text);
    if (view.kind == devs::Kind::sequence && !view.path.empty() && view.text.starts_with('['))
        return QString("size %1   %2").arg(view.child_count).arg(view.child_count > 0 ? text : QString());
    if (view.changed && !view.previous.empty() && view.children.empty())
        text += QString("   (was %1)").arg(brief(view.previous));
    return text;
}

}  // namespace

VariableTree::VariableTree(Workbench& bench) : bench_(bench) {
    setObjectName("variables");
    setHeaderLabels({tr("Tick to plot"), tr("Value")});
    setUniformRowHeights(true);
    setIndentation(14);
    setRootIsDecorated(false);
    setExpandsOnDoubleClick(false);
    setDragDropMode(DragOnly);
    setContextMenuPolicy(Qt::CustomContextMenu);
    header()->resizeSection(0, fontMetrics().height() * 17 / 2);
    QFont bold = font();
    bold.setBold(true);
    for (const QString& title : {tr("States (s)"), tr("Inputs (x)"), tr("Outputs (y)"), tr("Sysparams (p)")}) {
        Row& group = row_at(*invisibleRootItem(), topLevelItemCount());
        group.setText(0, title);
        group.setFont(0, bold);
        group.setFlags(Qt::ItemIsEnabled);
        group.setFirstColumnSpanned(true);
        group.setExpanded(true);
        group.setHidden(true);
    }
    connect(&bench, &Workbench::experiment_changed, this, &VariableTree::show_ticks);
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        if (is_filling_) return;
        const std::string path = static_cast<Row*>(item)->view.path;
        item->checkState(0) == Qt::Checked ? bench_.observe({path}) : bench_.unobserve({path});
    });
    connect(this, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) {
        const Row& row = *static_cast<Row*>(item);
        if (row.childCount() == 1 && row_at(*item, 0).role == VariableRole::more) unfold(row);
    });
    const auto show_more = [this](QTreeWidgetItem* item) {
        if (static_cast<Row*>(item)->role == VariableRole::more) unfold(*static_cast<Row*>(item->parent()));
    };
    connect(this, &QTreeWidget::itemClicked, this, show_more);
    connect(this, &QTreeWidget::itemActivated, this, show_more);
}

void VariableTree::unfold(const Row& row) {
    if (row.view.path.empty() || row.role == VariableRole::port) return;
    unfolded_[row.view.path] = std::max<std::size_t>(least_unfolded, 2 * row.childCount());
    emit more_wanted();
}

void VariableTree::show_component(const devs::ComponentView& component) {
    const QScopedValueRollback filling(is_filling_, true);
    if (std::exchange(path_, component.path) != component.path) {
        unfolded_.clear();
        for (int group = 0; group < topLevelItemCount(); ++group) qDeleteAll(topLevelItem(group)->takeChildren());
    }
    int index = 0;
    for (const auto& [views, role] : {std::pair(&component.states, VariableRole::state),
                                      {&component.inputs, VariableRole::port},
                                      {&component.outputs, VariableRole::port},
                                      {&component.sysparams, VariableRole::other}}) {
        QTreeWidgetItem& group = *topLevelItem(index++);
        show_children(group, *views, views->size(), role);
        if (group.isHidden() != views->empty()) group.setHidden(views->empty());
    }
}

void VariableTree::show_unfolded(const devs::VariableView& variable) {
    const QScopedValueRollback filling(is_filling_, true);
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        Row& row = *static_cast<Row*>(*item);
        if (row.role != VariableRole::more && row.view.path == variable.path)
            return show_children(row, variable.children, variable.child_count, row.role);
    }
}

void VariableTree::show_children(QTreeWidgetItem& parent, const std::vector<devs::VariableView>& views,
                                 std::size_t total, Row::Role role) {
    int count = 0;
    for (const devs::VariableView& view : views) show_variable(row_at(parent, count++), view, role);
    if (total > views.size()) {
        Row& more = row_at(parent, count++);
        show_variable(more, {.name = "…", .text = std::to_string(total - views.size()) + " more"}, VariableRole::more);
    }
    while (parent.childCount() > count) delete parent.child(parent.childCount() - 1);
}

void VariableTree::show_variable(Row& row, const devs::VariableView& view, Row::Role role) {
    row.role = role;
    row.view = {view.name, view.path,        view.kind,          view.text,   view.changed,
                {},        view.is_editable, view.is_observable, view.example};
    row.setText(0, qstr(view.name));
    row.setText(1, value_cell(view));
    const QString before = view.previous.empty() ? QString() : tr("\nBefore this step: %1").arg(qstr(view.previous));
    row.setToolTip(1, view.text.empty() ? QString() : plain_tooltip(qstr(view.text) + before));
    row.setData(1, Qt::ForegroundRole, role == VariableRole::more ? accent_color() : QVariant());
    for (const int column : {0, 1})
        row.setData(column, Qt::BackgroundRole, view.changed ? changed_color() : QVariant());
    show_tick(row);
    if (view.path.empty() || !unfolded_.contains(view.path))
        show_children(row, view.children, view.child_count, role == VariableRole::port ? VariableRole::other : role);
}

void VariableTree::show_tick(Row& row) {
    const Qt::ItemFlags plain = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    row.setFlags(row.view.is_observable ? plain | Qt::ItemIsUserCheckable | Qt::ItemIsDragEnabled : plain);
    if (!row.view.is_observable) return row.setData(0, Qt::CheckStateRole, {});
    const Experiment& experiment = bench_.experiment();
    const std::string& path = row.view.path;
    const bool whole =
        is_observed(bench_.workspace(), experiment, path) ||
        (row.view.kind == devs::Kind::sequence && is_observed(bench_.workspace(), experiment, path + ".size"));
    const bool part = std::ranges::any_of(experiment.observe, [&](auto& glob) { return glob.starts_with(path + '.'); });
    row.setCheckState(0, whole ? Qt::Checked : part ? Qt::PartiallyChecked : Qt::Unchecked);
}

void VariableTree::show_ticks() {
    const QScopedValueRollback filling(is_filling_, true);
    for (QTreeWidgetItemIterator item(this); *item; ++item)
        if (Row& row = *static_cast<Row*>(*item); row.role != VariableRole::group) show_tick(row);
}

QStringList VariableTree::mimeTypes() const { return {variables_mime_type}; }

QMimeData* VariableTree::mimeData(const QList<QTreeWidgetItem*>& items) const {
    QStringList paths;
    for (const QTreeWidgetItem* item : items) paths << qstr(static_cast<const Row*>(item)->view.path);
    auto* data = new QMimeData;
    data->setData(variables_mime_type, paths.join('\n').toUtf8());
    return data;
}

}  // namespace studio
