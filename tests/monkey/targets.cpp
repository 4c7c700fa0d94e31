#include "tests/monkey/targets.hpp"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>

#include "app/diagram/diagram_view.hpp"

namespace studio::test {
namespace {

using Candidates = std::vector<std::pair<QWidget*, int>>;

bool is_rare(const QString& command) {
    static const QStringList rare{"New Project",
                                  "Open…",
                                  "Open Recent",
                                  "Open Example",
                                  "Close Project",
                                  "Quit",
                                  "Close",
                                  "Theme",
                                  "Manual",
                                  "Start Page",
                                  "Save As…",
                                  "Import File…",
                                  "About DEVS Studio",
                                  "Build with Sanitizers",
                                  "Rebuild"};
    const QString text = QString(command).remove('&');
    return rare.contains(text) || text.startsWith("Export");
}

int weight_of_class(const QMetaObject* type) {
    static const std::map<std::string_view, int> weights{{"studio::Canvas", 250},
                                                         {"studio::DiagramView", 40},
                                                         {"studio::PlotView", 60},
                                                         {"QHeaderView", 2},
                                                         {"QAbstractItemView", 30},
                                                         {"QScrollArea", 1},
                                                         {"QAbstractScrollArea", 12},
                                                         {"QLineEdit", 14},
                                                         {"QTabBar", 20},
                                                         {"QComboBox", 6},
                                                         {"QSlider", 10},
                                                         {"QDockWidgetTitleButton", 1},
                                                         {"QPushButton", 20},
                                                         {"QAbstractButton", 6},
                                                         {"QMenuBar", 5},
                                                         {"QLabel", 0}};
    for (; type; type = type->superClass())
        if (const auto found = weights.find(type->className()); found != weights.end()) return found->second;
    return 1;
}

int weight_of(const QWidget& widget) {
    static std::map<const QMetaObject*, int> known;
    const auto [entry, is_new] = known.try_emplace(widget.metaObject());
    if (is_new) entry->second = weight_of_class(widget.metaObject());
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return button && is_rare(button->text()) ? 1 : 5 * entry->second;
}

void collect(QWidget& parent, Candidates& found) {
    for (QObject* object : parent.children()) {
        auto* widget = qobject_cast<QWidget*>(object);
        if (!widget || !widget->isVisible() || !widget->isEnabled() || widget->isWindow()) continue;
        found.emplace_back(widget, weight_of(*widget));
        collect(*widget, found);
    }
}

QPoint point_in_diagram(Dice& dice, const DiagramView& view) {
    const Diagram& diagram = view.diagram();
    const int choice = dice.below(10);
    QPointF point = view.to_diagram(dice.inside(view.rect()));
    if (choice < 7 && !diagram.nodes.empty()) {
        const Node& node = diagram.nodes[dice.below(std::ssize(diagram.nodes))];
        point = choice < 4 || node.pins.empty()
                    ? node.box.rect().center()
                    : node.box.corner() + node.pins[dice.below(std::ssize(node.pins))].offset;
    } else if (choice == 7 && !diagram.wires.empty()) {
        point = point_along(diagram.wires[dice.below(std::ssize(diagram.wires))].path, dice.below(11) / 10.0);
    } else if (choice == 8 && !diagram.notes.empty()) {
        point = dice.pick(diagram.notes).box.rect().center();
    }
    const QPoint position = view.to_widget(point).toPoint();
    return view.rect().contains(position) ? position : dice.inside(view.rect());
}

QPoint point_in_items(Dice& dice, const QAbstractItemView& view) {
    QRect area = view.viewport()->rect();
    for (int attempt = 0; attempt < 4; ++attempt, area.setHeight(area.height() / 2)) {
        const QPoint point = dice.inside(area);
        const QModelIndex index = view.indexAt(point);
        if (!index.isValid()) continue;
        constexpr int check_box = 9;
        constexpr int branch = -9;
        if (!dice.one_in(3)) return point;
        return {std::max(view.visualRect(index).left() + (dice.one_in(2) ? check_box : branch), 0), point.y()};
    }
    return dice.inside(view.viewport()->rect());
}

int weight_of(const QAction& action) {
    return action.menu() ? std::max(10 * static_cast<int>(action.menu()->actions().size()), 50) : 100;
}

QAction* random_of(Dice& dice, const QList<QAction*>& actions) {
    std::vector<std::pair<QAction*, int>> usable;
    for (QAction* action : actions)
        if (action->isEnabled() && action->isVisible() && !action->isSeparator())
            usable.emplace_back(action, is_rare(action->text()) ? 1 : weight_of(*action));
    // Mostly nothing, where there are only rare ones.
    usable.emplace_back(nullptr, 25);
    return dice.pick_weighted(usable);
}

}  // namespace

Spot random_spot(Dice& dice, QWidget& window) {
    Candidates candidates{{&window, 1}};
    collect(window, candidates);
    QWidget* widget = dice.pick_weighted(candidates);
    for (QWidget* outer = widget->parentWidget(); outer && !outer->isWindow(); outer = outer->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(outer); area && area->widget()->isAncestorOf(widget))
            area->ensureWidgetVisible(widget, 0, 0);
    return {widget, random_point(dice, *widget)};
}

QPoint random_point(Dice& dice, QWidget& widget) {
    if (const auto* view = qobject_cast<DiagramView*>(&widget))
        return widget.mapToGlobal(point_in_diagram(dice, *view));
    if (const auto* view = qobject_cast<QAbstractItemView*>(&widget))
        return view->viewport()->mapToGlobal(point_in_items(dice, *view));
    return widget.mapToGlobal(dice.inside(widget.rect()));
}

QAction* random_entry(Dice& dice, const QMenu& menu) { return random_of(dice, menu.actions()); }

QAction* random_command(Dice& dice, const QWidget& window) {
    const auto* bar = window.findChild<QMenuBar*>(QString(), Qt::FindDirectChildrenOnly);
    QAction* action = bar ? random_of(dice, bar->actions()) : nullptr;
    while (action && action->menu()) {
        emit action->menu()->aboutToShow();
        action = random_entry(dice, *action->menu());
    }
    return action;
}

QString describe(const QWidget* widget) {
    if (!widget) return "nothing";
    QString text = widget->metaObject()->className();
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) text += " '" + button->text() + "'";
    while (widget->objectName().isEmpty() && !widget->isWindow()) widget = widget->parentWidget();
    return text + " in " + (widget->objectName().isEmpty() ? widget->windowTitle() : widget->objectName());
}

}  // namespace studio::test
