// A user's mouse and keyboard. What cannot be found throws, which fails the test.
#pragma once

#include <QWidget>
#include <functional>
#include <ostream>
#include <stdexcept>

class QAbstractItemView;
class QComboBox;
class QMainWindow;
class QModelIndex;
class QTabWidget;

inline void PrintTo(const QString& text, std::ostream* out) { *out << '"' << text.toStdString() << '"'; }

namespace studio::test {

// The descendant with that object name; a visible widget before a hidden one.
template <class T>
T& child(const QObject& parent, const QString& name = {}) {
    const QList<T*> found = parent.findChildren<T*>(name);
    if (found.isEmpty()) throw std::runtime_error("no child named " + name.toStdString());
    for (T* object : found)
        if (const auto* widget = qobject_cast<const QWidget*>(object); widget && widget->isVisible()) return *object;
    return *found.front();
}

// Shows a window and gives it the keyboard.
void show(QWidget& window);
// Handles pending events and deferred deletions.
void settle();
[[nodiscard]] bool wait_until(const std::function<bool()>& condition, int milliseconds = 120'000);

// A null point is the widget's centre.
void click(QWidget& widget, QPoint point = {}, Qt::KeyboardModifiers modifiers = {});
void double_click(QWidget& widget, QPoint point = {});
void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
          Qt::MouseButton button = Qt::LeftButton);
void click(QAbstractItemView& view, const QModelIndex& index);
void double_click(QAbstractItemView& view, const QModelIndex& index);
// The first item, at any depth and in any column, that shows this text.
QModelIndex item(const QAbstractItemView& view, const QString& text);
// Texts are given without `&` and without a shortcut.
void click_button(QWidget& parent, const QString& text);
void click_tab(QTabWidget& tabs, const QString& text);
void choose(QComboBox& box, const QString& text);
void choose_menu(QMainWindow& window, const QStringList& path);
// Clicks an entry of the menu that is open.
void choose_popup(const QString& text);

// Keys go where a keyboard's would: to the open popup, else to the widget with the focus. Shortcuts work.
void type(const QString& text);   // '\n' is Return and '\t' is Tab
void press(const QString& keys);  // "Ctrl+Z", "F5", "Down"

// Runs `open`, and `answer` on the modal dialog that it shows. Fails if there was none.
void with_dialog(const std::function<void()>& open, const std::function<void(QWidget& dialog)>& answer);

}  // namespace studio::test
