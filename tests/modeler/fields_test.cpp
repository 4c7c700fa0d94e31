// What happens to text that is typed but not yet confirmed, and tables in odd states.
#include <QLineEdit>
#include <QTableWidget>

#include "app/modeler/canvas/canvas.hpp"
#include "tests/modeler/modeler_fixture.hpp"

namespace studio::test {
namespace {

TEST_F(Modeler, UndoInAFieldReachesTheDocumentUnlessThereIsTypingToUndo) {
    open_shop("Shop");
    child<Canvas>(*window).select({.nodes = {1}});
    settle();
    const auto server = [&] { return project().coupleds[0].components[1]; };
    click(child<QLineEdit>(*window, "elapsed"));
    type("0.25");
    auto& name = child<QLineEdit>(child<QWidget>(*window, "inspector"), "name");
    click(name);
    type("s");
    press("Ctrl+Z");
    EXPECT_EQ(name.text(), "server");
    EXPECT_EQ(server().elapsed, "0.25");
    press("Ctrl+Z");
    EXPECT_EQ(server().elapsed, "");
    EXPECT_FALSE(window->isWindowModified());

    click(child<QLineEdit>(*window, "elapsed"));
    press("Ctrl+Y");
    EXPECT_EQ(server().elapsed, "0.25");
    press("Ctrl+Z");
    type("1");
    press("Ctrl+Z");
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Modeler, TypingInAFormOutlastsOtherChanges) {
    open_shop("day");
    click(child<QLineEdit>(*window, "until"));
    type("0");
    window->document().edit("", [](Project& edited) { edited.experiments[0].seed = 2; });
    press("F4");
    EXPECT_EQ(project().experiments[0].until, 100);
}

TEST_F(Modeler, AButtonThatTakesNoFocusConfirmsTheOpenField) {
    open_shop("Shop");
    click(child<Canvas>(*window));
    press("Ctrl+T");
    auto& couplings = child<QTableView>(*window, "couplings");
    auto& order = child<QAbstractItemView>(*window, "select");
    click(order, item(order, "source"));
    double_click(couplings, couplings.model()->index(0, 3));
    type("1");
    click_button(*window, "Later");
    EXPECT_EQ(project().coupleds[0].couplings[0].count, "1");
}

TEST_F(Modeler, AnUnknownOptionalPortIsRefusedAloud) {
    open_shop();
    child<QLineEdit>(*window, "class_optional").setFocus();
    type("x.in, y.oot\n");
    EXPECT_TRUE(atomic("Server").inputs.at(0).optional);
    EXPECT_EQ(refusal(), "Server has no port y.oot.");
}

TEST_F(Modeler, MoveUpMovesTheSelectedRowWhereverTheCursorIs) {
    open_shop("Phase");
    click(table("values"), table("values").model()->index(1, 0));
    table("values").selectionModel()->setCurrentIndex(table("values").model()->index(0, 0),
                                                      QItemSelectionModel::NoUpdate);
    click_in_table("values", "Move up");
    EXPECT_THAT(project().enums[0].values, testing::ElementsAre("busy", "idle"));
}

// Qt asks a view's model for the current cell even if there is none.
TEST_F(Modeler, CopyInAListWithoutACurrentLineCopiesNothing) {
    open_shop("Shop");
    for (const char* name : {"problems", "couplings"})
        EXPECT_FALSE(child<QAbstractItemView>(*window, name).model()->data({}).isValid());
}

}  // namespace
}  // namespace studio::test
