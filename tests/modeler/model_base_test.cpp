#include "app/modeler/window/editor_area.hpp"
#include "tests/modeler/running_fixture.hpp"

namespace studio::test {
namespace {

TEST_F(Modeler, ABuiltInBlockIsReadOnlyUntilItIsCopied) {
    open_shop();
    window->findChild<EditorArea*>()->show_owner({Section::atomic, "Gate"});
    EXPECT_TRUE(code("ta").isReadOnly());
    with_dialog([&] { menu({"Model", "Copy into Project…"}); }, [](QWidget&) { press("Return"); });
    EXPECT_THAT(atomic("Gate").generic, testing::ElementsAre("T"));
    EXPECT_EQ(shown(), "Gate");
    EXPECT_FALSE(code("ta").isReadOnly());
}

TEST_F(Running, ANewLineOfBlocksPlotsOneVariableOfEachStation) {
    window->open(write("line.devs", R"(format = 1
[[coupled]]
name = "Line"
components = [{ name = "source", class = "Generator" }, { name = "queue", class = "Queue" },
              { name = "server", class = "Server" }, { name = "sink", class = "Sink" }]
couplings = [{ from = "source.out", to = "queue.in" }, { from = "queue.out", to = "server.in" },
             { from = "server.out", to = "sink.in" }]
)"));
    press("F5");
    auto& simulator = front<SimulatorWindow>();
    rest(simulator);
    press("F5");
    EXPECT_EQ(rest(simulator).time, 100);
    EXPECT_THAT(project().experiments.at(0).observe,
                testing::ElementsAre("queue.length.value", "server.utilisation.mean", "sink.count"));
    EXPECT_TRUE(wait_until([&] { return child<PlotView>(simulator).frames().size() == 3; }));
}

TEST_F(Modeler, AnExampleBringsItsDataFile) {
    click_button(*window, "Line with breakdowns");
    EXPECT_TRUE(exists(window->document().workspace().data_folder() / "line_with_breakdowns.csv"));
    choose_file([] { press("Ctrl+S"); }, "mine.devs");
    EXPECT_TRUE(read("line_with_breakdowns.csv").startsWith("Orders"));
}

}  // namespace
}  // namespace studio::test
