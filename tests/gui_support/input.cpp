#include "tests/gui_support/input.hpp"

#include <gtest/gtest.h>

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QTimer>

namespace studio::test {
namespace {

bool reads(QString label, const QString& text) { return label.remove('&').section('\t', 0, 0) == text; }

[[noreturn]] void missing(const QString& what) { throw std::runtime_error("cannot find " + what.toStdString()); }

QWidget* keyboard_target() {
    QWidget* popup = QApplication::activePopupWidget();
    if (popup) return popup->focusWidget() ? popup->focusWidget() : popup;
    QWidget* window = QApplication::activeModalWidget();
    if (window && !window->isActiveWindow()) show(*window);
    // The offscreen platform leaves the keyboard with a menu whose submenu has closed.
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activeWindow())) {
        QWidget* owner = menu->parentWidget()->window();
        while (qobject_cast<QMenu*>(owner)) owner = owner->parentWidget()->window();
        show(*owner);
    }
    if (QApplication::focusWidget()) return QApplication::focusWidget();
    if (!QApplication::activeWindow()) missing("a window with the keyboard");
    return QApplication::activeWindow();
}

template <class Menu>
void click_entry(Menu& menu, const QString& text) {
    for (QAction* action : menu.actions()) {
        if (!reads(action->text(), text) || !action->isVisible()) continue;
        if (!action->isEnabled()) missing("an enabled " + text);
        const QPointer<QMenu> submenu = action->menu();
        click(menu, menu.actionGeometry(action).center());
        if (submenu && !wait_until([&] { return submenu->isVisible(); }, 10'000)) missing("the menu " + text);
        return;
    }
    missing("the menu entry " + text);
}

QModelIndex search(const QAbstractItemModel& model, const QModelIndex& parent, const QString& text) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column)
            if (const QModelIndex index = model.index(row, column, parent); index.data() == text) return index;
        if (const QModelIndex first = model.index(row, 0, parent); model.hasChildren(first))
            if (const QModelIndex found = search(model, first, text); found.isValid()) return found;
    }
    return {};
}

QPoint centre_of(QAbstractItemView& view, const QModelIndex& index) {
    view.scrollTo(index);
    return (view.visualRect(index) & view.viewport()->rect()).center();
}

}  // namespace

void show(QWidget& window) {
    window.show();
    window.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
    settle();
}

void settle() {
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QApplication::processEvents();
}

bool wait_until(const std::function<bool()>& condition, int milliseconds) {
    return QTest::qWaitFor(condition, milliseconds);
}

void click(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(&widget, Qt::LeftButton, modifiers, point);
    settle();
}

void double_click(QWidget& widget, QPoint point) {
    const QPointer<QWidget> alive = &widget;
    QTest::mouseClick(&widget, Qt::LeftButton, {}, point);
    if (alive) QTest::mouseDClick(&widget, Qt::LeftButton, {}, point);
    if (alive) QTest::mouseRelease(&widget, Qt::LeftButton, {}, point);
    settle();
}

void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    constexpr int steps = 4;
    QTest::mousePress(&widget, button, modifiers, from);
    for (int step = 1; step <= steps; ++step) {
        const QPoint point = from + (to - from) * step / steps;
        QMouseEvent move(QEvent::MouseMove, point, widget.mapToGlobal(point), Qt::NoButton, button, modifiers);
        QApplication::sendEvent(&widget, &move);
    }
    QTest::mouseRelease(&widget, button, modifiers, to);
    settle();
}

void click(QAbstractItemView& view, const QModelIndex& index) { click(*view.viewport(), centre_of(view, index)); }

void double_click(QAbstractItemView& view, const QModelIndex& index) {
    double_click(*view.viewport(), centre_of(view, index));
}

QModelIndex item(const QAbstractItemView& view, const QString& text) {
    const QModelIndex found = search(*view.model(), {}, text);
    if (!found.isValid()) missing("the item " + text);
    return found;
}

void click_button(QWidget& parent, const QString& text) {
    for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
        if (!button->isVisible() || !button->isEnabled() || !reads(button->text(), text)) continue;
        // A check box reacts on its box and label only, not on the space to their right.
        click(*button, {std::min(8, button->width() / 2), button->height() / 2});
        return;
    }
    missing("the button " + text);
}

void click_tab(QTabWidget& tabs, const QString& text) {
    for (int i = 0; i < tabs.count(); ++i)
        if (reads(tabs.tabText(i), text)) return click(*tabs.tabBar(), tabs.tabBar()->tabRect(i).center());
    missing("the tab " + text);
}

void choose(QComboBox& box, const QString& text) {
    const int wanted = box.findText(text);
    if (wanted < 0) missing("the choice " + text);
    box.setFocus();
    QTest::keyClick(&box, Qt::Key_F4);
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int i = 0; i < box.count() && box.view()->currentIndex().row() < wanted; ++i)
        QTest::keyClick(box.view(), Qt::Key_Down);
    QTest::keyClick(box.view(), Qt::Key_Return);
    settle();
}

void choose_menu(QMainWindow& window, const QStringList& path) {
    click_entry(*window.menuBar(), path.front());
    for (const QString& text : path.mid(1)) choose_popup(text);
}

void choose_popup(const QString& text) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    if (!menu) missing("an open menu with " + text);
    click_entry(*menu, text);
}

void type(const QString& text) {
    for (const QChar letter : text) {
        if (letter == '\n' || letter == '\t')
            QTest::keyClick(keyboard_target(), letter == '\n' ? Qt::Key_Return : Qt::Key_Tab);
        else if (letter.unicode() < 128)
            QTest::keyClick(keyboard_target(), letter.toLatin1());
        else
            QTest::sendKeyEvent(QTest::Click, keyboard_target(), Qt::Key_unknown, QString(letter), {});
        settle();
    }
}

void press(const QString& keys) {
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(keyboard_target(), key.key(), key.keyboardModifiers());
    settle();
}

void with_dialog(const std::function<void()>& open, const std::function<void(QWidget&)>& answer) {
    const QPointer<QWidget> window = QApplication::activeWindow();
    const QWidget* outer = QApplication::activeModalWidget();
    bool answered = false;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        const QPointer<QWidget> dialog = QApplication::activeModalWidget();
        if (!dialog || dialog == outer) return;
        poll.stop();
        try {
            show(*dialog);
            answer(*dialog);
        } catch (const std::exception& error) {
            ADD_FAILURE() << error.what();
        }
        if (dialog && dialog->isVisible()) {
            ADD_FAILURE() << "the dialog stayed open";
            dialog->close();
        }
        answered = true;
    });
    poll.start(5);
    open();
    EXPECT_TRUE(wait_until([&] { return answered; }, 10'000)) << "no dialog opened";
    // Without a window manager, nobody hands the keyboard back.
    if (window && window->isVisible() && !QApplication::activeWindow()) show(*window);
}

}  // namespace studio::test
