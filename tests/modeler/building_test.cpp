// The background compile, the Problems list and the way to the Simulator.
#include <QComboBox>
#include <QTabBar>
#include <QTableWidget>
#include <QToolButton>

#include "tests/modeler/modeler_fixture.hpp"

namespace studio::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Modeler, AnOpenedProjectIsCheckedButNotCompiled) {
    window->open(write("shop.devs", QByteArray(shop_text).replace("server.in", "server.door")));
    ASSERT_TRUE(wait_until([&] { return problems().join('\n').contains("door"); }));
    go_to("Server");
    window->document().edit_coupled("Shop", "Move", [](CoupledClass& shop) { shop.components[0].position = {40, 40}; });
    EXPECT_EQ(window->build().state(), LiveBuild::State::not_built);
    press("F8");
    EXPECT_EQ(shown(), "Shop");
    go_to("Server");
    edit_code("ta");
    type(" ");
    EXPECT_EQ(window->build().state(), LiveBuild::State::building);
}

TEST_F(Modeler, CompilerErrorsAreUnderlinedAndListedAtTheUsersLine) {
    open_shop();
    edit_code("delta_int");
    type("\ns.sigma += delay;");
    wait_for_build();
    ASSERT_EQ(problems().size(), 1);
    EXPECT_THAT(problems()[0].toStdString(),
                AllOf(HasSubstr("Server.delta_int, line 3: "), HasSubstr("delay"), Not(HasSubstr(".cpp"))));
    EXPECT_TRUE(code("delta_int").is_underlined(3, 13));
    EXPECT_FALSE(code("delta_int").is_underlined(3, 3));

    go_to("Job");
    auto& list = child<QAbstractItemView>(*window, "problems");
    click(list, list.model()->index(0, 1));
    EXPECT_EQ(shown(), "Server");
    type("0;//");
    EXPECT_THAT(atomic("Server").delta_int, HasSubstr("s.sigma += 0;//delay;"));
    wait_for_build();
    EXPECT_TRUE(problems().isEmpty());
    EXPECT_FALSE(code("delta_int").is_underlined(3, 17));
    EXPECT_EQ(child<QToolButton>(*window, "build_status").text(), "Ready to simulate");
}

TEST_F(Modeler, BuildJumpsToAWrongTypeInItsTable) {
    open_shop();
    add_row("states", "load\tdoubel");
    go_to("Shop");
    press("Ctrl+B");
    wait_for_build();
    EXPECT_EQ(shown(), "Server");
    EXPECT_EQ(table("states").currentRow(), 3);
    EXPECT_THAT(table("states").currentItem()->toolTip().toStdString(), HasSubstr("doubel"));
    EXPECT_FALSE(table("states").currentItem()->icon().isNull());
}

TEST_F(Modeler, TheGeneratedClassIsOneTabAway) {
    open_shop();
    edit_code("init");
    type("s.sigma = 17;");
    auto& views = child<QTabBar>(*window, "views");
    click(views, views.tabRect(1).center());
    const auto& generated = child<CodeEditor>(*window, "generated");
    EXPECT_TRUE(generated.isVisible() && generated.isReadOnly());
    ASSERT_TRUE(wait_until([&] { return generated.length() > 0; }));
    EXPECT_THAT(generated.code(), HasSubstr("s.sigma = 17;"));
    press("F4");
    EXPECT_TRUE(code("init").isVisible());
}

}  // namespace
}  // namespace studio::test
