#include "tests/monkey/monkey.hpp"

#include <gtest/gtest.h>

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHelpEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTextBrowser>
#include <QTimer>

#include "app/diagram/diagram_view.hpp"
#include "app/simulator/session/workbench.hpp"
#include "app/simulator/simulator_window.hpp"
#include "tests/gui_support/markup.hpp"
#include "tests/monkey/targets.hpp"
#include "tests/monkey/witness.hpp"

namespace studio::test {
namespace {

// None of these names a file outside the folder, or makes code that touches one.
const QStringList words{"0",
                        "1",
                        "2",
                        "3",
                        "7",
                        "0.5",
                        "-1",
                        "12",
                        "0,5",
                        "1e308",
                        "inf",
                        "nan",
                        "a",
                        "b",
                        "in",
                        "out",
                        "x",
                        "i",
                        "p.",
                        "s.",
                        "y.",
                        "int",
                        "double",
                        "Job",
                        "Queue",
                        "Server",
                        "parent",
                        "sigma",
                        "*",
                        "[",
                        "a[0]",
                        "{",
                        "}",
                        "(",
                        ";",
                        "//",
                        "/*",
                        "\"",
                        "'''",
                        "\\",
                        "%1",
                        "#",
                        " ",
                        "é",
                        "模型",
                        "🙂",
                        "1:1:3",
                        "now > 3",
                        "99999999999999999999",
                        "source.sent > 2",
                        "\u2028",
                        markup_sample};

const QStringList keys{"Return", "Return",     "Return",     "Tab",    "Tab",        "Shift+Tab",  "Esc",
                       "Del",    "Del",        "Backspace",  "Up",     "Down",       "Down",       "Left",
                       "Right",  "Home",       "End",        "PgUp",   "PgDown",     "Space",      "F2",
                       "Ins",    "Shift+Down", "Shift+Left", "Ctrl+A", "Ctrl+C",     "Ctrl+X",     "Ctrl+V",
                       "Ctrl+D", "Ctrl+Z",     "Ctrl+Z",     "Ctrl+Y", "Ctrl+Space", "Ctrl+Return"};

const QStringList model_names{"saved.devs",     "saved.devs", "library.devs", "sub folder/\"é\" 模型.devs",
                              "missing/x.devs", "broken.devs"};

bool takes_text(const QWidget* widget) { return widget && widget->testAttribute(Qt::WA_InputMethodEnabled); }

}  // namespace

Monkey::Monkey(Dice& dice, Journal& journal, Witness& witness, QWidget& modeler, const QDir& folder,
               int modeler_percent)
    : dice_(dice),
      journal_(journal),
      witness_(witness),
      modeler_(modeler),
      folder_(folder),
      modeler_percent_(modeler_percent) {
    qApp->installEventFilter(this);
}

// Painting after each action would take ten times as long as all the rest, so it happens when the monkey looks.
bool Monkey::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || type == QEvent::ShowToParent) witness_.notice_shown(*watched);
    if (type == QEvent::Polish)
        if (auto* browser = qobject_cast<QTextBrowser*>(watched)) browser->setOpenExternalLinks(false);
    return !painting_ && (type == QEvent::UpdateRequest || type == QEvent::Paint);
}

void Monkey::act(int actions) {
    QEventLoop loop;
    loop_ = &loop;
    last_action_ = journal_.actions() + actions;
    QTimer::singleShot(0, Qt::PreciseTimer, this, &Monkey::step);
    loop.exec();
}

void Monkey::step() {
    const bool is_over = journal_.actions() >= last_action_ || testing::Test::HasFailure() || !modeler_.isVisible();
    QWidget* open =
        QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::activeModalWidget();
    if (is_over && !open && hands_.is_idle()) return loop_->quit();
    // First, because this step may not return before a dialog is answered.
    const bool waits = hands_.is_idle() && awaits_worker() && patience_-- > 0;
    QTimer::singleShot(waits ? 1 : 0, Qt::PreciseTimer, this, &Monkey::step);
    if (waits) return;

    // No stray key may reach a file dialog, where it could choose or delete any file.
    if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) return answer(*dialog);
    // There is no window manager to do this.
    if (QWidget& window = window_in_use();
        window.isVisible() && !QApplication::activePopupWidget() && QApplication::activeWindow() != &window)
        return window.activateWindow();
    if (hands_.is_idle()) {
        open ? witness_.forget_typed() : witness_.check();
        if (is_over) return void(open->close());
        choose_action();
    }
    if (!hands_.is_idle()) hands_.deliver_next();
}

bool Monkey::awaits_worker() const {
    auto* simulator = qobject_cast<SimulatorWindow*>(window_);
    if (!simulator) return false;
    const Activity activity = simulator->workbench().status().activity;
    return activity == Activity::loading ||
           (activity != Activity::running && simulator->workbench().session().is_moving());
}

QWidget& Monkey::window_in_use() {
    if (QWidget* dialog = QApplication::activeModalWidget()) return *dialog;
    if (window_ && window_->isVisible()) return *window_;
    QWidgetList others = QApplication::topLevelWidgets();
    others.removeIf([this](const QWidget* window) {
        return window == &modeler_ || !window->isVisible() || window->windowFlags().testFlag(Qt::Popup);
    });
    std::ranges::sort(others, {}, &QWidget::windowTitle);
    window_ = others.isEmpty() || dice_.below(100) < modeler_percent_ ? &modeler_ : dice_.pick(others);
    return *window_;
}

void Monkey::choose_action() {
    patience_ = dice_.one_in(5) ? 0 : 200;
    QWidget* popup = QApplication::activePopupWidget();
    QWidget& window = popup ? *popup : window_in_use();
    if (dice_.one_in(150)) return look_at(window);
    if (auto* menu = qobject_cast<QMenu*>(popup)) return use_menu(*menu);
    if (popup) return use_popup(*popup);
    if (window.isModal()) return use_dialog(window);
    if (dice_.one_in(40)) return window_.clear();
    journal_.reached(std::string("in ") + window.metaObject()->className());
    use_window(window);
}

void Monkey::use_window(QWidget& window) {
    const int choice = dice_.below(100);
    auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    // A field that has just opened is mostly answered.
    const bool is_fresh = std::exchange(last_field_, field) != field && field;
    if (is_fresh && choice >= 30) return type_word();
    if (choice < 6 && field && witness_.edits_document(*field)) return fill_in(*field, window);
    if (choice < 25 && takes_text(QApplication::focusWidget())) return type_word();
    if (choice < 1) return type_word();
    if (choice >= 25 && choice < 42) return press(dice_.pick(keys));
    if (choice >= 42 && choice < 60) return give_command(window);
    use_mouse(window);
}

void Monkey::use_mouse(QWidget& window) {
    const auto [widget, point] = random_spot(dice_, window);
    const QPoint local = widget->mapFromGlobal(point);
    const QString where = describe(widget) + QString(" at %1, %2").arg(local.x()).arg(local.y());
    const Qt::KeyboardModifiers modifiers = dice_.pick_weighted(
        std::array{std::pair(Qt::NoModifier, 12), std::pair(Qt::ShiftModifier, 1), std::pair(Qt::ControlModifier, 1)});
    const int choice = qobject_cast<QAbstractButton*>(widget) ? 0 : dice_.below(100);
    if (choice < 38) {
        journal_.action("click", where);
        hands_.click(window, point, Qt::LeftButton, modifiers);
    } else if (choice < 60) {
        journal_.action("double click", where);
        hands_.double_click(window, point);
    } else if (choice < 67) {
        journal_.action("right click", where);
        hands_.click(window, point, Qt::RightButton);
    } else if (choice < 72) {
        journal_.action("wheel", where);
        hands_.wheel(window, point, dice_.below(7) - 3, modifiers);
    } else {
        auto* diagram = window.findChild<DiagramView*>();
        const bool drops = diagram && diagram->isVisible() && qobject_cast<QAbstractItemView*>(widget);
        const QPoint to = dice_.one_in(10) ? window.mapToGlobal(dice_.inside(window.rect()))
                                           : random_point(dice_, drops ? *diagram : *widget);
        const QString midway = dice_.one_in(8) ? dice_.pick(keys) : QString();
        journal_.action(drops ? "drop" : "drag",
                        where + QString(" by %1, %2 ").arg((to - point).x()).arg((to - point).y()) + midway);
        hands_.drag(window, point, to, dice_.one_in(15) ? Qt::MiddleButton : Qt::LeftButton, modifiers, midway);
    }
}

void Monkey::use_menu(QMenu& menu) {
    QAction* entry = random_entry(dice_, menu);
    if (!entry) return press("Esc");
    journal_.action("menu entry", entry->text());
    menu.setActiveAction(entry);
    if (!entry->menu()) hands_.press("Return");
}

void Monkey::use_popup(QWidget& popup) {
    const int choice = dice_.below(10);
    if (choice < 2) return type_word();
    if (choice < 7) return press(dice_.pick(QStringList{"Down", "Down", "Return", "Return", "Esc", dice_.pick(keys)}));
    const Spot spot = random_spot(dice_, popup);
    journal_.action("click", describe(spot.widget));
    hands_.click(popup, spot.point);
}

void Monkey::use_dialog(QWidget& dialog) {
    const int choice = dice_.below(10);
    const auto* box = dialog.findChild<QDialogButtonBox*>();
    if (choice < 3 && takes_text(QApplication::focusWidget())) return type_word();
    if (choice < 5) return press(dice_.one_in(3) ? dice_.pick(keys) : "Return");
    if (choice < 6 || !box) return use_mouse(dialog);
    const QAbstractButton* button = dice_.pick(box->buttons());
    journal_.action("answer", describe(button));
    hands_.click(dialog, button->mapToGlobal(button->rect().center()));
}

void Monkey::answer(QFileDialog& dialog) {
    hands_.let_go();
    const QString suffix = dialog.defaultSuffix();
    QString name = suffix.isEmpty() || suffix == "devs" ? dice_.pick(model_names)
                   : suffix == "svg"                    ? "export." + dice_.pick(QStringList{"svg", "png", "pdf"})
                                                        : "export." + suffix;
    if (dice_.one_in(4)) name.clear();
    journal_.action("file dialog", dialog.windowTitle() + ": " + name);
    if (name.isEmpty()) return dialog.reject();
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(folder_.filePath(name));
    static_cast<QDialog&>(dialog).accept();
}

void Monkey::give_command(QWidget& window) {
    const QPointer<QAction> action = random_command(dice_, window);
    if (!action) return;
    const bool by_key = !action->shortcut().isEmpty() && dice_.one_in(2);
    journal_.action(by_key ? "shortcut" : "command", action->text());
    by_key ? hands_.press(action->shortcut()[0]) : hands_.then([action] { action->trigger(); });
}

void Monkey::press(const QString& key) {
    journal_.action("key", key + " to " + describe(QApplication::focusWidget()));
    hands_.press(key);
}

void Monkey::type_word() {
    const QString word = dice_.one_in(3) ? QString::number(dice_.below(20)) : dice_.pick(words);
    const bool is_line = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    journal_.action("word", word + " to " + describe(QApplication::focusWidget()));
    if (is_line && !dice_.one_in(3)) hands_.press("Ctrl+A");
    hands_.type(word);
    if (is_line && dice_.below(5) < 3) hands_.press("Return");
}

// Types a name that is nowhere else and leaves the field in some way. The name must then be taken, or refused aloud.
void Monkey::fill_in(QLineEdit& field, QWidget& window) {
    const QString name = "q" + QString::number(journal_.actions(), 36);
    const Spot elsewhere = random_spot(dice_, window);
    const QString key = dice_.pick(QStringList{"Return", "Tab", "Ctrl+B", "Alt+Left", "F4", "", "", ""});
    journal_.action("fill in",
                    name + " to " + describe(&field) + ", then " + (key.isEmpty() ? describe(elsewhere.widget) : key));
    hands_.press("Ctrl+A");
    hands_.type(name);
    hands_.then([this, name, field = QPointer(&field)] {
        if (field && field->text() == name) witness_.expect_taken(*field);
    });
    key.isEmpty() ? hands_.click(window, elsewhere.point) : hands_.press(key);
}

void Monkey::look_at(QWidget& window) {
    const auto [widget, point] = random_spot(dice_, window);
    journal_.action("look", describe(widget));
    QWidget* below = window.childAt(window.mapFromGlobal(point));
    QHelpEvent help(QEvent::ToolTip, below ? below->mapFromGlobal(point) : QPoint(), point);
    if (below) QApplication::sendEvent(below, &help);
    painting_ = true;
    window.grab();
    painting_ = false;
    for (const QString& fault : markup_faults(window)) ADD_FAILURE() << fault.toStdString();
}

}  // namespace studio::test
