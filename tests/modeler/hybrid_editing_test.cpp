// The parts of the Modeler that only hybrid classes show.
#include <QTableWidget>

#include "app/modeler/code/completion.hpp"
#include "codegen/edit/class_templates.hpp"
#include "codegen/project/text.hpp"
#include "tests/modeler/modeler_fixture.hpp"

namespace studio::test {
namespace {

TEST_F(Modeler, AContinuousStateBringsOutEventsAndTheDerivative) {
    open_shop();
    menu_with_name({"Model", "New Atomic Model", "Empty…"}, "Ball");
    const auto is_shown = [&](const char* key) {
        return std::ranges::any_of(window->findChildren<QWidget*>(key), &QWidget::isVisible);
    };
    EXPECT_FALSE(is_shown("derivative") || is_shown("events"));

    add_row("states", "height\tcontinuous double");
    add_row("events", "bounce\ts.height\tfalling");
    add_row("outputs", "out\tcontinuous double");
    set_cell("outputs", 0, 3, "2 * s.height");
    edit_code("derivative");
    type("der.height = -1;");
    edit_code("delta_state");
    type("s.height = crossed.bounce;");
    set_cell("states", 0, 0, "level");
    set_cell("events", 0, 0, "low");

    const AtomicClass& ball = atomic("Ball");
    EXPECT_TRUE(ball.states == (std::vector<Variable>{{.name = "level", .type = "double", .continuous = true}}));
    EXPECT_TRUE(ball.events == (std::vector<StateEvent>{{"low", "s.level", CrossingDirection::falling}}));
    EXPECT_EQ(ball.outputs.at(0).value, "2 * s.level");
    EXPECT_EQ(ball.derivative, "der.level = -1;");
    EXPECT_EQ(ball.delta_state, "s.level = crossed.low;");

    set_cell("events", 0, 2, "down");
    EXPECT_EQ(refusal(), "The direction is rising, falling or both.");
    press("Ctrl+Z");
    EXPECT_EQ(atomic("Ball").delta_state, "s.level = crossed.bounce;");
}

TEST(HybridCompletion, OffersRatesEventsAndContinuousPorts) {
    const Workspace workspace;
    const AtomicClass tank = make_atomic(AtomicTemplate::tank, "Tank");
    const auto offers = [&](std::string_view key, const std::string& code) {
        const CodeScope scope{workspace, &tank, std::ranges::find(atomic_functions, key, &AtomicFunction::key)};
        std::string names;
        for (const Member& offer : complete(scope, code).offers) names += offer.name + ' ';
        return names;
    };
    EXPECT_EQ(offers("derivative", "der."), "level ");
    EXPECT_EQ(offers("derivative", "y."), "level ");
    EXPECT_EQ(offers("lambda", "y."), "out level ");
    EXPECT_EQ(offers("delta_state", "crossed."), "full ");
}

}  // namespace
}  // namespace studio::test
