#include "tests/monkey/hands.hpp"

#include <QApplication>
#include <QTest>
#include <QWindow>

namespace studio::test {
namespace {

constexpr int pause_milliseconds = 2000;

}  // namespace

void Hands::deliver_next() {
    const std::function<void()> step = std::move(queue_.front());
    queue_.pop_front();
    step();
}

void Hands::mouse(QWidget& window, QEvent::Type type, QPoint point, Qt::MouseButton button,
                  Qt::KeyboardModifiers modifiers) {
    then([=, target = QPointer(window.windowHandle()), time = ++clock_] {
        // A release must arrive even if the press has closed its window.
        QWindow* handle = target && target->isVisible() ? target.data() : QGuiApplication::focusWindow();
        if (!handle) return;
        qt_handleMouseEvent(handle, handle->mapFromGlobal(point), point,
                            type == QEvent::MouseButtonRelease ? Qt::NoButton : button,
                            type == QEvent::MouseMove ? Qt::NoButton : button, type, modifiers, time);
    });
}

void Hands::hover(QWidget& window, QPoint point) {
    clock_ += pause_milliseconds;
    mouse(window, QEvent::MouseMove, point, Qt::NoButton, {});
}

void Hands::click(QWidget& window, QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    hover(window, point);
    mouse(window, QEvent::MouseButtonPress, point, button, modifiers);
    mouse(window, QEvent::MouseButtonRelease, point, button, modifiers);
}

void Hands::double_click(QWidget& window, QPoint point) {
    click(window, point);
    mouse(window, QEvent::MouseButtonPress, point, Qt::LeftButton, {});
    mouse(window, QEvent::MouseButtonRelease, point, Qt::LeftButton, {});
}

void Hands::drag(QWidget& window, QPoint from, QPoint to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers,
                 const QString& midway) {
    hover(window, from);
    mouse(window, QEvent::MouseButtonPress, from, button, modifiers);
    mouse(window, QEvent::MouseMove, (from + to) / 2, button, modifiers);
    if (!midway.isEmpty()) press(midway);
    mouse(window, QEvent::MouseMove, to, button, modifiers);
    mouse(window, QEvent::MouseButtonRelease, to, button, modifiers);
}

// Qt has no public way in for the wheel, so it goes to the window.
void Hands::wheel(QWidget& window, QPoint point, int notches, Qt::KeyboardModifiers modifiers) {
    then([=, handle = QPointer(window.windowHandle())] {
        if (!handle) return;
        QWheelEvent event(handle->mapFromGlobal(point), point, {}, {0, notches * QWheelEvent::DefaultDeltasPerStep},
                          Qt::NoButton, modifiers, Qt::NoScrollPhase, false);
        QSpontaneKeyEvent::setSpontaneous(&event);
        qApp->notify(handle, &event);
    });
}

void Hands::key(int code, Qt::KeyboardModifiers modifiers, const QString& text) {
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease})
        then([=] {
            if (QWindow* window = QGuiApplication::focusWindow())
                qt_handleKeyEvent(window, type, code, modifiers, text);
        });
}

void Hands::press(QKeyCombination key) {
    const bool prints = key.key() < 128 && !key.keyboardModifiers();
    this->key(key.key(), key.keyboardModifiers(), prints ? QString(QChar(key.key())).toLower() : QString());
}

void Hands::press(const QString& key) { press(QKeySequence(key)[0]); }

void Hands::type(const QString& text) {
    for (const char32_t letter : text.toUcs4())
        key(letter < 128 ? static_cast<int>(QChar::toUpper(letter)) : Qt::Key_unknown, {},
            QString::fromUcs4(&letter, 1));
}

}  // namespace studio::test
