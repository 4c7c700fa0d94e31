#include "app/modeler/window/editor_area.hpp"
#include "tests/modeler/modeler_fixture.hpp"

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

TEST_F(Modeler, AnExampleBringsItsDataFile) {
    click_button(*window, "Line with breakdowns");
    EXPECT_TRUE(exists(window->document().workspace().data_folder() / "line_with_breakdowns.csv"));
    choose_file([] { press("Ctrl+S"); }, "mine.devs");
    EXPECT_TRUE(read("line_with_breakdowns.csv").startsWith("Orders"));
}

}  // namespace
}  // namespace studio::test
