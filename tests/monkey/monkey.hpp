#pragma once

#include <QDir>

#include "tests/monkey/dice.hpp"
#include "tests/monkey/hands.hpp"
#include "tests/monkey/journal.hpp"

class QFileDialog;
class QLineEdit;
class QMenu;

namespace studio::test {

class Witness;

// Works a Modeler and the windows that it opens at random. An action is one gesture: a click, a drag, a key, a command
// or a typed word. Files are only ever chosen in `folder`.
class Monkey : public QObject {
public:
    // `modeler_percent` of the time goes to the Modeler while there are other windows.
    Monkey(Dice& dice, Journal& journal, Witness& witness, QWidget& modeler, const QDir& folder, int modeler_percent);

    // Returns with no dialog or menu open; early after a failure, or if the Modeler was closed.
    void act(int actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void step();
    bool awaits_worker() const;
    QWidget& window_in_use();
    void choose_action();
    void use_window(QWidget& window);
    void use_mouse(QWidget& window);
    void use_menu(QMenu& menu);
    void use_popup(QWidget& popup);
    void use_dialog(QWidget& dialog);
    void answer(QFileDialog& dialog);
    void give_command(QWidget& window);
    void press(const QString& key);
    void type_word();
    void fill_in(QLineEdit& field, QWidget& window);
    void look_at(QWidget& window);

    Dice& dice_;
    Journal& journal_;
    Witness& witness_;
    QWidget& modeler_;
    QDir folder_;
    int modeler_percent_;
    Hands hands_;
    QPointer<QWidget> window_;
    const QLineEdit* last_field_ = nullptr;
    QEventLoop* loop_ = nullptr;
    int last_action_ = 0;
    bool painting_ = false;
    int patience_ = 0;  // how many milliseconds it will wait for the worker before the next action
};

}  // namespace studio::test
