// Types that come from the wires, and the wires that the blocking protocol implies or forbids.
#include "codegen/check/couplings.hpp"
#include "codegen/edit/grouping.hpp"
#include "codegen/edit/unique_names.hpp"
#include "codegen/project/endpoint.hpp"
#include "tests/project/support.hpp"

namespace studio {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// Wires are written "a.out b.in".
Workspace shop_with(const std::vector<std::string>& wires, const std::string& more = "") {
    Workspace workspace = workspace_of(R"(
[[message]]
name = "Job"
[[coupled]]
name = "Shop"
inputs = [{ name = "jobs", type = "Job" }]
outputs = [{ name = "numbers", type = "int" }]
components = [{ name = "a", class = "Queue" }, { name = "b", class = "Server" }, { name = "c", class = "Server" },
              { name = "batch", class = "Batch" }, { name = "unbatch", class = "Unbatch" },
              { name = "join", class = "Assemble" }, { name = "sink", class = "Sink" }]
)" + more);
    for (const std::string& wire : wires) {
        const std::size_t gap = wire.find(' ');
        workspace.main.project.coupleds[0].couplings.push_back(
            {parse_endpoint(wire.substr(0, gap)), parse_endpoint(wire.substr(gap + 1))});
    }
    return workspace;
}

std::vector<std::string> arguments_in(const Workspace& workspace, const std::string& component) {
    return PortTypes(workspace, workspace.main.project.coupleds[0]).arguments(component);
}

TEST(GenericBlocks, TakeTheirTypesFromWiresInAnyOrder) {
    std::vector<std::string> wires{"a.out batch.in",          "b.out unbatch.in", "batch.out b.in",
                                   "join.out parent.numbers", "parent.jobs a.in", "unbatch.out join.part"};
    for (int turn = 0; turn < 6; ++turn) {
        std::rotate(wires.begin(), wires.begin() + 1, wires.end());
        const Workspace workspace = shop_with(wires);
        EXPECT_EQ(errors_in(workspace), "");
        EXPECT_THAT(arguments_in(workspace, "b"), ElementsAre("std::vector<Job>"));
        EXPECT_THAT(arguments_in(workspace, "join"), ElementsAre("int", "Job"));
        EXPECT_THAT(arguments_in(workspace, "c"), ElementsAre("devs::Entity"));
    }
}

TEST(GenericBlocks, KeepTheStandardEntityApartFromAMessageOfThatName) {
    EXPECT_THAT(arguments_in(shop_with({"batch.out b.in"}), "b"), ElementsAre("std::vector<Entity>"));
    EXPECT_THAT(arguments_in(shop_with({"batch.out b.in"}, "[[message]]\nname = 'Entity'"), "b"),
                ElementsAre("std::vector<devs::Entity>"));
}

TEST(GenericBlocks, ReportAConflictAtItsWire) {
    EXPECT_THAT(errors_in(shop_with({"parent.jobs a.in", "a.out b.in", "b.out parent.numbers"})),
                HasSubstr("'b.out' sends Job, but 'parent.numbers' takes int."));
    EXPECT_THAT(errors_in(shop_with({"parent.jobs unbatch.in"})), HasSubstr("takes std::vector<Entity>."));
    EXPECT_THAT(errors_in(shop_with({"batch.out b.in", "b.out batch.in"})),
                HasSubstr("sends std::vector<Entity>, but"));

    const Workspace workspace = shop_with({"parent.jobs a.in"});
    WireRules rules(workspace, workspace.main.project.coupleds[0]);
    EXPECT_NE(rules.new_wire_problem(parse_endpoint("a.out"), parse_endpoint("parent.numbers")), std::nullopt);
    EXPECT_EQ(rules.new_wire_problem(parse_endpoint("b.out"), parse_endpoint("parent.numbers")), std::nullopt);
}

TEST(GenericBlocks, FeedOneBlockButAnyNumberOfListeners) {
    EXPECT_EQ(errors_in(shop_with({"a.out b.in", "a.out sink.in"})), "");
    EXPECT_THAT(errors_in(shop_with({"a.out b.in", "a.out c.in"})), HasSubstr("'a.out' already feeds 'b.in'"));
}

TEST(GenericBlocks, WarnOnlyOfPortsThatNeedAWire) {
    const Workspace workspace = shop_with({});
    const std::string warnings = messages(workspace, check(workspace));
    EXPECT_THAT(warnings, HasSubstr("'a.out' is not connected"));
    EXPECT_THAT(warnings, testing::Not(testing::AnyOf(HasSubstr("_room"), HasSubstr("rejected"))));
}

TEST(GenericBlocks, KeepTheirTypeAndTheirBlockingWhenGrouped) {
    Workspace workspace = shop_with({"parent.jobs a.in", "a.out b.in", "b.out c.in"});
    ASSERT_EQ(group_part(workspace, "Shop", {{"b"}}, "Cell").problem, std::nullopt);
    const ClassRef cell = workspace.find_class("Cell");
    EXPECT_EQ(cell->inputs.at(0).type, "Job");
    EXPECT_EQ(RoomPorts(workspace).partner(cell, "in", false), "in_room");
    EXPECT_EQ(RoomPorts(workspace).partner(cell, "out", true), "out_room");
}

TEST(GenericBlocks, AskForQuotesAroundText) {
    Workspace workspace = shop_with({});
    workspace.main.project.coupleds[0].components[1].sysparams = {{"time_attribute", "value"},
                                                                  {"time", "exponential(1/3)"}};
    EXPECT_THAT(errors_in(workspace), testing::AllOf(HasSubstr("Write \"value\"."), HasSubstr("exponential(1.0/3)")));
}

TEST(GenericBlocks, YieldTheirNameOnlyWhileUnused) {
    EXPECT_FALSE(is_free_type_name(shop_with({}), "Queue"));
    EXPECT_TRUE(is_free_type_name(shop_with({}), "Generator"));
}

TEST(ModelBase, IsDocumentedAndPassesTheChecksAsAProjectsOwnFile) {
    const Workspace base = workspace_of("");
    for (const ModelFile& file : base.libraries) {
        const Workspace copy = load_test_file("../resources/" + file.path.string());
        EXPECT_EQ(messages(copy, check(copy)), "");
        for (const AtomicClass& block : file.project.atomics) {
            EXPECT_NE(block.doc, "") << block.name;
            if (!block.icon.empty()) {
                EXPECT_TRUE(exists(test_file("../resources/icons/blocks/" + block.icon + ".svg"))) << block.name;
            }
        }
    }
}

}  // namespace
}  // namespace studio
