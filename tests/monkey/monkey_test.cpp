// 100,000 random actions in all. MONKEY_SEED and MONKEY_ACTIONS replace the seed and the length of each test.
#include "tests/monkey/monkey.hpp"

#include <gtest/gtest.h>

#include <QApplication>
#include <QScopeGuard>

#include "app/common/actions.hpp"
#include "app/modeler/window/editor_area.hpp"
#include "app/modeler/window/modeler_window.hpp"
#include "app/simulator/session/workbench.hpp"
#include "app/simulator/simulator_window.hpp"
#include "tests/gui_support/input.hpp"
#include "tests/monkey/witness.hpp"
#include "tests/support/command.hpp"

namespace studio::test {
namespace {

int setting(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

template <class Window>
Window* open_window() {
    for (QWidget* widget : QApplication::topLevelWidgets())
        if (auto* window = qobject_cast<Window*>(widget); window && window->isVisible()) return window;
    return nullptr;
}

class RandomUse : public testing::TestWithParam<int> {
protected:
    void SetUp() override {
        QApplication::setQuitOnLastWindowClosed(false);
        ASSERT_TRUE(QDir::setCurrent(folder.path()));
        folder.mkdir("sub folder");
        scratch.write("broken.devs", "format = 1\n[[atomic]\n");
        scratch.write("library.devs", "format = 1\n[[atomic]]\nname = 'Spare'\n[[message]]\nname = 'Part'\n");
    }

    void TearDown() override { QDir::setCurrent(start_folder_); }

    // A fresh copy of a model in a new window, for up to that many actions, or until `prepare` fails.
    void sitting(const QString& model, int actions, int modeler_percent,
                 const std::function<bool(ModelerWindow&)>& prepare) {
        const std::string source = source_path(model.toStdString());
        ModelerWindow window;
        Witness witness(window, journal);
        Monkey monkey(dice, journal, witness, window, folder, modeler_percent);
        window.setWindowState({});
        window.resize(1366, 740);
        show(window);
        window.open(QString::fromStdString(scratch.write(std::filesystem::path(source).filename(), file_text(source))));
        const int start = journal.actions();
        const int end = std::min(start + actions, total);
        while (journal.actions() < end && window.isVisible() && !HasFailure()) {
            if (!prepare(window)) break;
            monkey.act(std::min(end - journal.actions(), 100));
        }
        EXPECT_GT(journal.actions(), start) << "The model does not run";
        if (!HasFailure()) window.isVisible() ? witness.check_history() : witness.check_nothing_unsaved();
    }

    // A run that gets stuck in some corner proves nothing.
    void expect_reached(const std::map<std::string, int>& least_in_10000) const {
        if (HasFailure()) return;
        for (const auto& [what, least] : least_in_10000)
            EXPECT_GE(journal.count(what), static_cast<long>(least) * total / 10'000) << what;
    }

    const unsigned seed = setting("MONKEY_SEED", GetParam());
    const int total = setting("MONKEY_ACTIONS", 12'500);
    Dice dice{seed};
    Journal journal{seed};
    ScratchFolder scratch;
    QDir folder{QString::fromStdString(scratch.path(""))};

private:
    QString start_folder_ = QDir::currentPath();
};

using Modelling = RandomUse;
using Simulating = RandomUse;

TEST_P(Modelling, LosesNoEdit) {
    // Compiling each random edit would take all the time.
    const auto restore = qScopeGuard([compiler = qgetenv("CXX")] { qputenv("CXX", compiler); });
    qputenv("CXX", "false");
    const QStringList models{"bank",           "line_with_breakdowns", "thermostat", "generator_processor_transducer",
                             "shift_register", "traffic_light",        "mm1_queue"};
    // Many ways lead away from a diagram and few lead back.
    const auto return_to_canvas = [this](ModelerWindow& window) {
        const std::vector<CoupledClass>& classes = window.document().project().coupleds;
        if (!classes.empty() && dice.one_in(2))
            child<EditorArea>(window).show_owner({Section::coupled, dice.pick(classes).name});
        return true;
    };
    while (journal.actions() < total && !HasFailure())
        sitting("resources/examples/" + dice.pick(models) + ".devs", 1250, 90, return_to_canvas);
    expect_reached({{"edits", 1000},
                    {"edits of atomic", 100},
                    {"edits of coupled", 100},
                    {"edits of experiment", 20},
                    {"undone or redone", 300},
                    {"files compared", 10},
                    {"fields taken", 10},
                    {"click", 1000},
                    {"double click", 200},
                    {"drag", 200},
                    {"drop", 5},
                    {"wheel", 50},
                    {"key", 500},
                    {"word", 500},
                    {"menu entry", 30},
                    {"answer", 20},
                    {"file dialog", 3}});
}

TEST_P(Simulating, LosesNoEdit) {
    const auto count_moves = [this, last = DebugStatus()](const DebugStatus& status) mutable {
        if (status.position > last.position) journal.reached("moves forward");
        if (status.position < last.position) journal.reached("moves back");
        if (status.interventions.size() > last.interventions.size()) journal.reached("states edited");
        if (status.halt == Halt::breakpoint && last.halt != status.halt) journal.reached("breakpoints hit");
        if (status.halt == Halt::end && last.halt != status.halt) journal.reached("ends");
        last = status;
    };
    QPointer<SimulatorWindow> simulator;
    // Takes back the edits that keep the model from running, and opens the Simulator.
    const auto simulate = [&](ModelerWindow& window) {
        if (simulator && simulator->isVisible() && simulator->workbench().is_ready()) return true;
        commit_open_field();
        window.document().undo_stack().setIndex(0);
        show(window);
        press("F5");
        EXPECT_TRUE(wait_until([&] { return !window.build().is_requested(); }));
        SimulatorWindow* opened = open_window<SimulatorWindow>();
        if (std::exchange(simulator, opened) != opened && opened)
            QObject::connect(&opened->workbench().session(), &DebugSession::status_changed, count_moves);
        return opened != nullptr;
    };
    const QStringList models{"tests/simulator/shop.devs", "tests/simulator/shop.devs", "resources/examples/bank.devs",
                             "resources/examples/bouncing_ball.devs"};
    while (journal.actions() < total && !HasFailure()) sitting(dice.pick(models), 1250, 5, simulate);
    expect_reached({{"in studio::SimulatorWindow", 5000},
                    {"moves forward", 80},
                    {"moves back", 40},
                    {"ends", 5},
                    {"breakpoints hit", 1},
                    {"states edited", 1},
                    {"edits of experiment", 30}});
}

INSTANTIATE_TEST_SUITE_P(Monkey, Modelling, testing::Values(1, 2, 3, 4));
INSTANTIATE_TEST_SUITE_P(Monkey, Simulating, testing::Values(5, 6, 7, 8));

}  // namespace
}  // namespace studio::test
