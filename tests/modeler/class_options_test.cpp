#include <QComboBox>
#include <QLineEdit>

#include "app/modeler/document/document.hpp"
#include "tests/modeler/modeler_fixture.hpp"

namespace studio::test {
namespace {

TEST_F(Modeler, IconOptionalPortsAndTypeParametersAreEdited) {
    open_shop();
    const auto fill = [&](const QString& name, const QString& text) {
        child<QLineEdit>(*window, name).setFocus();
        type(text);
    };
    fill("class_optional", "x.in\n");
    fill("class_generic", "T, U\n");
    choose(child<QComboBox>(*window, "class_icon"), "server");

    EXPECT_EQ(atomic("Server").icon, "server");
    EXPECT_TRUE(atomic("Server").inputs.at(0).optional);
    EXPECT_THAT(atomic("Server").generic, testing::ElementsAre("T", "U"));
}

TEST_F(Modeler, OwnConfluentCodeStartsFromTheOrderThatWasChosen) {
    open_shop();
    choose(child<QComboBox>(*window, "confluence"), "External first");
    choose(child<QComboBox>(*window, "confluence"), "Own code");
    EXPECT_THAT(atomic("Server").delta_conf, testing::EndsWith("delta_ext(e);\ndelta_int();"));
    EXPECT_EQ(child<QComboBox>(*window, "confluence").currentText(), "Own code");
}

}  // namespace
}  // namespace studio::test
