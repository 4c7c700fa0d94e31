#include "app/simulator/window/run_controls.hpp"

#include <QInputDialog>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

#include "app/common/text.hpp"
#include "app/simulator/session/workbench.hpp"

namespace studio {

RunControls::RunControls(Workbench& bench, QWidget& window)
    : QObject(&window),
      bench_(bench),
      window_(window),
      run_(make_action(this, {tr("&Run"), "run", {Qt::Key_F5}, tr("Run to the end time or a breakpoint")},
                       [this] {
                           commit_open_field();
                           bench_.run();
                       })),
      reset_(make_action(this, {tr("R&eset"), "reset", {QKeySequence("Ctrl+R")}, tr("Start again from the beginning")},
                         [this] {
                             commit_open_field();
                             bench_.reset();
                         })) {
    DebugSession& session = bench.session();
    const auto call = [&session](void (DebugSession::*move)()) { return std::bind_front(move, &session); };
    add(halts_, {tr("&Pause"), "pause", {Qt::Key_F6}, tr("Pause after the present step")}, call(&DebugSession::pause));
    add(halts_, {tr("St&op"), "stop", {QKeySequence("Shift+F5")}, tr("Stop at once, even in code that never returns")},
        call(&DebugSession::stop));
    add(forward_, {tr("&Step"), "step", {Qt::Key_F10}, tr("One step: outputs, messages and transitions")},
        call(&DebugSession::step));
    add(forward_,
        {tr("Step by P&hase"), {}, {Qt::Key_F11}, tr("Choose the imminents, make outputs, route, or make transitions")},
        call(&DebugSession::step_phase));
    add(forward_, {tr("Step by &Instant"), {}, {QKeySequence("Ctrl+F10")}, tr("All the steps at the next time")},
        call(&DebugSession::step_instant));
    add(forward_, {tr("Run to the Selected Component's &Next Event"), {}, {QKeySequence("Ctrl+F5")}},
        [this] { bench_.session().run_to_event_of(bench_.selected()); });
    add(backward_, {tr("Step &Back"), "step-back", {Qt::Key_F7}, tr("Undo one step")}, call(&DebugSession::step_back));
    add(backward_, {tr("Step Back by Ph&ase"), {}, {QKeySequence("Shift+F7")}}, call(&DebugSession::step_phase_back));
    add(backward_, {tr("Run Bac&k to a Breakpoint"), {}, {QKeySequence("Ctrl+F7")}}, call(&DebugSession::run_back));
    add(jumps_, {tr("Run to &Time…"), {}, {QKeySequence("Ctrl+T")}, tr("Run or go back to a time")},
        [this] { ask_for_time(); });
    add(jumps_, {tr("&Go to Step…"), {}, {QKeySequence("Ctrl+G")}}, [this] { ask_for_step(); });
    connect(&bench, &Workbench::activity_changed, this, &RunControls::enable);
    connect(&bench, &Workbench::experiment_changed, this, &RunControls::enable);
    enable();
}

void RunControls::add(QList<QAction*>& group, const ActionSpec& spec, std::function<void()> act) {
    group << make_action(this, spec, [act = std::move(act)] {
        commit_open_field();
        act();
    });
}

void RunControls::fill(QMenu& menu) const {
    for (const QList<QAction*>& group : {QList{run_} + halts_ + QList{reset_}, forward_, backward_, jumps_}) {
        menu.addActions(group);
        menu.addSeparator();
    }
}

void RunControls::fill(QToolBar& bar) const {
    const auto add_with_menu = [&](const QList<QAction*>& group) {
        bar.addAction(group.front());
        auto* button = static_cast<QToolButton*>(bar.widgetForAction(group.front()));
        button->setMenu(new QMenu(button));
        button->menu()->addActions(group + jumps_);
        button->setPopupMode(QToolButton::MenuButtonPopup);
    };
    bar.addActions(QList{run_} + halts_);
    bar.addSeparator();
    add_with_menu(backward_);
    bar.addSeparator();
    add_with_menu(forward_);
    bar.addSeparator();
    bar.addAction(reset_);
}

void RunControls::enable() {
    const bool ready = bench_.is_ready();
    run_->setEnabled(ready);
    reset_->setEnabled(bool(bench_.plugin()));
    for (QAction* action : std::as_const(halts_)) action->setEnabled(bench_.is_busy());
    for (QAction* action : std::as_const(forward_)) action->setEnabled(ready && !bench_.is_at_end());
    for (QAction* action : std::as_const(backward_))
        action->setEnabled(ready && bench_.status().position > devs::Position());
    for (QAction* action : std::as_const(jumps_)) action->setEnabled(ready);
}

void RunControls::ask_for_time() {
    QString label = tr("Run, or go back, to the time:");
    QString text = number_text(bench_.status().time);
    for (bool accepted = false;; label = tr("That is no time. Write a number with a decimal point, such as 12.5:")) {
        text = QInputDialog::getText(&window_, tr("Run to Time"), label, QLineEdit::Normal, text, &accepted);
        if (!accepted || !bench_.is_ready()) return;
        if (const std::optional<double> time = parse_number(text)) return bench_.go_or_run_to(*time);
    }
}

void RunControls::ask_for_step() {
    QString text = QString::number(bench_.status().position.step);
    for (bool good = false;;) {
        const QString label = tr("A step from 0 to %1:").arg(bench_.status().furthest_step);
        text = QInputDialog::getText(&window_, tr("Go to Step"), label, QLineEdit::Normal, text, &good);
        if (!good || !bench_.is_ready()) return;
        const std::uint64_t step = text.simplified().remove(' ').toULongLong(&good);
        if (good && step <= bench_.status().furthest_step) return bench_.session().go_to({step});
    }
}

}  // namespace studio
