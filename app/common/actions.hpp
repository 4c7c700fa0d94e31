#pragma once

#include <QAction>
#include <functional>

namespace studio {

struct ActionSpec {
    QString text;
    QString icon;
    QList<QKeySequence> keys;
    QString tip;  // the text is used if there is none
};

QAction* make_action(QObject* parent, const ActionSpec& spec, std::function<void()> act);

// A table cell or a number field passes its text on only when it is left. This has it do so now.
void commit_open_field();

}  // namespace studio
