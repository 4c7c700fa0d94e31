// What can be clicked or triggered in a window. It is found by Qt's classes, so new widgets need no entry here.
#pragma once

#include <QAction>
#include <QWidget>

#include "tests/monkey/dice.hpp"

class QMenu;

namespace studio::test {

struct Spot {
    QWidget* widget;
    QPoint point;  // global
};

// In any enabled widget that is in sight or can be scrolled into it. Those with much to do are likelier.
Spot random_spot(Dice& dice, QWidget& window);
// Mostly on something: an item of a view, or a block, port or wire of a diagram.
QPoint random_point(Dice& dice, QWidget& widget);

// Null if none is enabled. Those that end the work on a project, or are slow, are rare.
QAction* random_entry(Dice& dice, const QMenu& menu);
// The same, from the menu bar at any depth.
QAction* random_command(Dice& dice, const QWidget& window);

// "QToolButton 'Add state' in states"
QString describe(const QWidget* widget);

}  // namespace studio::test
