#include "app/modeler/session/experiment_changes.hpp"

#include "codegen/edit/symbol.hpp"
#include "codegen/file/reader.hpp"
#include "tests/modeler/modeler_fixture.hpp"

namespace studio::test {
namespace {

using testing::ElementsAre;

TEST(SimulatorChanges, KeepTheModelersEntriesOfTheSameLists) {
    const Plot overlay{PlotKind::time, {"a", "b"}};
    const Plot histogram{PlotKind::histogram, {"c"}};
    const Experiment before{
        .observe = {"a", "gone", "undone"}, .debug = {{"line.a", 1}, {"b", 1}}, .breakpoints = {{"a > 1"}}};
    Experiment saved{.observe = {"a", "gone", "b"},
                     .debug = {{"line.a", 3}, {"b", 3}},
                     .plots = {overlay},
                     .breakpoints = {{"a > 1"}, {"b > 1"}}};
    take_changes(saved, before,
                 {.observe = {"a", "undone", "c", "b"},
                  .debug = {{"line", 2}, {"line.a", 1}, {"b", 2}},
                  .plots = {histogram},
                  .breakpoints = {{"a > 1", true}}});
    EXPECT_THAT(saved.observe, ElementsAre("a", "c", "b"));
    EXPECT_THAT(saved.debug, ElementsAre(DebugRule{"line", 2}, DebugRule{"line.a", 3}, DebugRule{"b", 2}));
    EXPECT_THAT(saved.plots, ElementsAre(overlay, histogram));
    EXPECT_THAT(saved.breakpoints, ElementsAre(SavedBreakpoint{"a > 1", true}, SavedBreakpoint{"b > 1"}));
}

TEST(SimulatorChanges, BringNoRenamedPathBack) {
    const Workspace built{.main = {.project = read_project(shop_text).project}};
    const Experiment before{.model = "Shop", .observe = {"server.sigma"}};
    const auto outdated = [&](const Symbol& symbol, const std::string& ticked) {
        Workspace present = built;
        EXPECT_EQ(rename_symbol(present, symbol, "other"), std::nullopt);
        Experiment after = before;
        after.observe.push_back(ticked);
        return outdated_path(built, present, "Shop", before, after) == ticked;
    };
    EXPECT_TRUE(outdated({Symbol::Kind::component, "Shop", "server"}, "server.phase"));
    EXPECT_TRUE(outdated({Symbol::Kind::state, "Server", "queue"}, "server.queue.size"));
    EXPECT_TRUE(outdated({Symbol::Kind::output, "Source", "out"}, "source.y.out"));
    EXPECT_FALSE(outdated({Symbol::Kind::component, "Shop", "server"}, "source.y.out"));
}

}  // namespace
}  // namespace studio::test
