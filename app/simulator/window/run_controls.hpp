#pragma once

#include <QObject>

#include "app/common/actions.hpp"

class QMenu;
class QToolBar;

namespace studio {

class Workbench;

// The actions that move the run.
class RunControls : public QObject {
    Q_OBJECT

public:
    RunControls(Workbench& bench, QWidget& window);

    void fill(QMenu& menu) const;
    void fill(QToolBar& bar) const;

private:
    void add(QList<QAction*>& group, const ActionSpec& spec, std::function<void()> act);
    void ask_for_time();
    void ask_for_step();
    void enable();

    Workbench& bench_;
    QWidget& window_;
    QAction* run_;
    QAction* reset_;
    QList<QAction*> halts_;
    QList<QAction*> forward_;
    QList<QAction*> backward_;
    QList<QAction*> jumps_;
};

}  // namespace studio
