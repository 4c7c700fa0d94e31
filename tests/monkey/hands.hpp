#pragma once

#include <QEvent>
#include <QKeyCombination>
#include <QPoint>
#include <QPointer>
#include <QWidget>
#include <deque>
#include <functional>

namespace studio::test {

// A mouse and a keyboard whose events enter where the window system's do, so that focus, grabs, shortcuts, popups and
// modal dialogs work as for a user. Gestures are queued and delivered one event at a time, because any event may open a
// dialog, whose own loop then delivers the rest. Points are global.
class Hands {
public:
    void hover(QWidget& window, QPoint point);
    void click(QWidget& window, QPoint point, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void double_click(QWidget& window, QPoint point);
    // `midway` is pressed with the button still down.
    void drag(QWidget& window, QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers,
              const QString& midway = {});
    void wheel(QWidget& window, QPoint point, int notches, Qt::KeyboardModifiers modifiers);
    void press(QKeyCombination key);
    void press(const QString& key);
    void type(const QString& text);
    void then(std::function<void()> step) { queue_.push_back(std::move(step)); }

    bool is_idle() const { return queue_.empty(); }
    void deliver_next();
    void let_go() { queue_.clear(); }

private:
    void mouse(QWidget& window, QEvent::Type type, QPoint point, Qt::MouseButton button,
               Qt::KeyboardModifiers modifiers);
    void key(int code, Qt::KeyboardModifiers modifiers, const QString& text);

    std::deque<std::function<void()>> queue_;
    int clock_ = 0;  // in milliseconds; it decides what is a double click
};

}  // namespace studio::test
