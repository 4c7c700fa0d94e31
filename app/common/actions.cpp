#include "app/common/actions.hpp"

#include <QApplication>
#include <QLineEdit>
#include <QPointer>

#include "app/common/icons.hpp"

namespace studio {

QAction* make_action(QObject* parent, const ActionSpec& spec, std::function<void()> act) {
    auto* action = new QAction(spec.text, parent);
    if (!spec.icon.isEmpty()) action->setIcon(icon(spec.icon));
    action->setShortcuts(spec.keys);
    action->setStatusTip(spec.tip);
    const QString tip = spec.tip.isEmpty() ? action->iconText() : spec.tip;
    action->setToolTip(spec.keys.isEmpty() ? tip
                                           : tip + " (" + spec.keys.front().toString(QKeySequence::NativeText) + ")");
    QObject::connect(action, &QAction::triggered, parent, std::move(act));
    return action;
}

void commit_open_field() {
    const QPointer<QLineEdit> field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (!field) return;
    field->clearFocus();
    if (field && field->isVisible()) field->setFocus();
}

}  // namespace studio
