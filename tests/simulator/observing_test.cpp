#include "app/simulator/session/observing.hpp"

#include "codegen/file/reader.hpp"
#include "tests/simulator/simulator_fixture.hpp"

namespace studio::test {
namespace {

class Observing : public testing::Test {
protected:
    Observing() {
        devs::RowWriter rows([&](std::span<const char> bytes) { recording.read(bytes); });
        for (const char* name : {"x.n", "x.x.pos", "ball.n", "ball.x.pos", "ball.y.out[0]", "ball.y.out[1]"})
            rows.declare({.variable = name, .kind = devs::Kind::real});
        rows.flush();
    }

    bool takes(const std::string& glob, const std::string& variable) const {
        return is_observed(workspace, {.model = "Top", .observe = {glob}}, variable);
    }

    Words without(const std::string& glob, const std::string& variable) const {
        Experiment experiment{.model = "Top", .observe = {glob}};
        EXPECT_EQ(stop_observing(workspace, experiment, variable, recording), std::nullopt);
        return experiment.observe;
    }

    Recording recording;
    Workspace workspace{.main = {.project = read_project(R"(format = 1
[[atomic]]
name = "Ball"
inputs = [{ name = "in", type = "int" }]
outputs = [{ name = "out", type = "int", count = 2 }]
states = [{ name = "n", type = "int" }, { name = "x", type = "Motion" }]
[[coupled]]
name = "Top"
outputs = [{ name = "done", type = "int" }]
components = [{ name = "x", class = "Ball" }, { name = "ball", class = "Ball" }]
)")
                                                .project}};
};

TEST_F(Observing, AComponentOrStateCalledXIsNoPort) {
    for (const char* state : {"x.n", "x.x.pos", "ball.x.pos"}) EXPECT_TRUE(takes("*", state)) << state;
    for (const char* port : {"y.done", "ball.x.in", "x.y.out[0]"}) EXPECT_FALSE(takes("*", port)) << port;
    EXPECT_FALSE(takes("x.*", "x.x.in"));
    EXPECT_TRUE(takes("y.*", "y.done"));
    EXPECT_THAT(without("*", "ball.n"), ElementsAre("x.n", "x.x.pos", "ball.x.pos"));
}

TEST_F(Observing, APortArraysNameTakesItsPorts) {
    EXPECT_TRUE(takes("ball.y.out", "ball.y.out[1]"));
    EXPECT_THAT(without("ball.y.out", "ball.y.out[0]"), ElementsAre("ball.y.out[1]"));
    EXPECT_THAT(without("ball.y.out[1]", "ball.y.out"), IsEmpty());
}

TEST(DebugLevels, APartsRuleStaysBehindThatOfTheWhole) {
    std::vector<DebugRule> rules;
    set_own_level(rules, "line[1].server", 3);
    set_own_level(rules, "line", 0);
    set_own_level(rules, "", 1);
    EXPECT_THAT(rules, ElementsAre(DebugRule{"*", 1}, DebugRule{"line", 0}, DebugRule{"line[1].server", 3}));
    set_own_level(rules, "line", std::nullopt);
    EXPECT_EQ(own_level(rules, "line"), std::nullopt);
    EXPECT_EQ(own_level(rules, ""), 1);
}

}  // namespace
}  // namespace studio::test
