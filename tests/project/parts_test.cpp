#include <random>

#include "codegen/edit/clipboard.hpp"
#include "codegen/edit/diagram_parts.hpp"
#include "codegen/edit/grouping.hpp"
#include "codegen/project/endpoint.hpp"
#include "codegen/project/streams.hpp"
#include "codegen/project/text.hpp"
#include "tests/project/support.hpp"

namespace studio {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const CoupledClass& coupled_in(const Workspace& workspace, std::string_view name) {
    return *workspace.find_class(name).coupled;
}

std::multiset<std::string> wires_of(const CoupledClass& coupled) {
    std::multiset<std::string> wires;
    for (const Coupling& wire : coupled.couplings)
        wires.insert(to_string(wire.from) + " > " + to_string(wire.to) +
                     (wire.count.empty() ? "" : " x " + wire.count));
    return wires;
}

Workspace empty_diagram() { return workspace_of("[[coupled]]\nname = 'Top'"); }

TEST(Clipboard, PastesIntoAnotherProjectWithAllThatItNeeds) {
    const std::string text = copy_part(every_key(), "Line", {{"station", "last"}, {0}});
    Workspace workspace = empty_diagram();
    const EditOutcome outcome = paste_part(workspace, "Top", text, {10, 20});
    const Project& project = workspace.main.project;
    EXPECT_EQ(errors_in(workspace), "");
    EXPECT_EQ(outcome.added, (DiagramPart{{"station", "last"}, {0}}));
    EXPECT_EQ(project.atomics, every_key().main.project.atomics);
    EXPECT_EQ(project.enums.size() + project.messages.size(), 2);
    EXPECT_THAT(project.prelude, testing::AllOf(HasSubstr("#include <complex>"), HasSubstr("lanes = 2;"),
                                                testing::Not(HasSubstr("splitmix"))));
    EXPECT_THAT(project.helpers, HasSubstr("double age("));
    const CoupledClass& top = coupled_in(workspace, "Top");
    EXPECT_THAT(names_of(top.sysparams), ElementsAre("k"));
    EXPECT_EQ(top.couplings.size(), 2);
    EXPECT_EQ(top.couplings[1].route[0], (Point{250, 80}));
    EXPECT_THAT(priority_order(top), ElementsAre("last", "station"));
    EXPECT_EQ(top.components[1].stream, "end");
}

TEST(Clipboard, ADuplicateReusesClassesAndHasStreamsOfItsOwn) {
    Workspace workspace = every_key();
    Project before = workspace.main.project;
    const EditOutcome outcome = paste_part(workspace, "Line", copy_part(workspace, "Line", {{"station", "last"}}), {});
    EXPECT_THAT(outcome.added.components, ElementsAre("last2", "station2"));
    EXPECT_THAT(outcome.notices, IsEmpty());
    const CoupledClass& line = coupled_in(workspace, "Line");
    EXPECT_TRUE(wires_of(line).contains("station2[p.k - 1].out[i] > last2.in x lanes"));
    EXPECT_EQ(stream_of(line.components[3]), "last2");
    before.coupleds[0] = line;
    EXPECT_EQ(workspace.main.project, before);
}

TEST(Clipboard, AClashingTypeIsRenamedOnce) {
    Workspace workspace = load_test_file("models/tandem.devs");
    const std::string text = copy_part(every_key(), "Line", {{"last"}});
    EXPECT_EQ(paste_part(workspace, "Tandem", text, {}).notices.size(), 2);
    EXPECT_THAT(paste_part(workspace, "Tandem", text, {}).notices, IsEmpty());
    EXPECT_THAT(names_of(workspace.main.project.atomics), ElementsAre("Source", "Station", "Sink", "Station2"));
    EXPECT_EQ(workspace.find_class("Station2")->inputs[0].type, "Job2");
    EXPECT_THAT(workspace.main.project.helpers, HasSubstr("const Job2& job"));
    EXPECT_EQ(coupled_in(workspace, "Tandem").components.back().class_name, "Station2");
    EXPECT_EQ(errors_in(workspace), "");
}

TEST(Clipboard, ABuiltInBlockStaysItself) {
    const std::string text =
        copy_part(workspace_of("[[coupled]]\nname = 'A'\ncomponents = [{ name = 'g', class = 'Gain' }]"), "A", {{"g"}});
    Workspace plain = empty_diagram();
    paste_part(plain, "Top", text, {});
    EXPECT_THAT(plain.main.project.atomics, IsEmpty());
    Workspace hiding = workspace_of("[[atomic]]\nname = 'Gain'\n[[coupled]]\nname = 'Top'");
    paste_part(hiding, "Top", text, {});
    EXPECT_EQ(coupled_in(hiding, "Top").components[0].class_name, "Gain2");
}

TEST(Clipboard, CopiesARecursiveClassAndRefusesOtherText) {
    Workspace workspace = empty_diagram();
    paste_part(workspace, "Top", copy_part(load_test_file("models/devstone.devs"), "RunHO", {{"top"}}), {});
    EXPECT_THAT(names_of(workspace.main.project.coupleds), ElementsAre("Top", "HO"));
    EXPECT_EQ(errors_in(workspace), "");
    EXPECT_FALSE(can_paste("format = 1"));
    EXPECT_TRUE(paste_part(workspace, "Top", "hello", {}).problem);
}

TEST(Group, MakesPortsPassesSysparamsAndKeepsGlobs) {
    Workspace workspace = every_key();
    const EditOutcome outcome = group_part(workspace, "Line", {{"station"}, {0}}, "Row");
    EXPECT_EQ(errors_in(workspace), "");
    EXPECT_THAT(outcome.notices, IsEmpty());
    const CoupledClass& line = coupled_in(workspace, "Line");
    EXPECT_EQ(line.components[0], (Component{.name = "row",
                                             .class_name = "Row",
                                             .sysparams = {{"k", "p.k"}},
                                             .stream = "",
                                             .position = Point{120, 40}}));
    EXPECT_THAT(wires_of(line), ElementsAre("last.out[0] > parent.out", "parent.in > row.in", "row.out > last.in"));
    EXPECT_THAT(wires_of(coupled_in(workspace, "Row")),
                ElementsAre("parent.in > station[0].in", "station[i].out[0] > station[i + 1].in x p.k - 1",
                            "station[p.k - 1].out[i] > parent.out x lanes"));
    EXPECT_THAT(line.select, ElementsAre("last", "row"));
    EXPECT_EQ(workspace.main.project.experiments[0].observe[0], "row.station[*].queue.size");

    ASSERT_EQ(ungroup_component(workspace, "Line", "row").problem, std::nullopt);
    const Workspace original = every_key();
    EXPECT_EQ(workspace.main.project.experiments, original.main.project.experiments);
    EXPECT_EQ(coupled_in(workspace, "Line").components, coupled_in(original, "Line").components);
    EXPECT_EQ(coupled_in(workspace, "Line").notes, coupled_in(original, "Line").notes);
}

TEST(Group, SaysWhereAnOrderChanges) {
    Workspace workspace = workspace_of(R"(
[[coupled]]
name = "Top"
components = [{ name = "a", class = "Gain" }, { name = "b", class = "Gain" }, { name = "c", class = "Gain" },
              { name = "d", class = "Gain" }]
couplings = [{ from = "b.out", to = "d.in" }, { from = "c.out", to = "d.in" }]
select = ["a"])");
    Workspace other = workspace;
    EXPECT_THAT(
        group_part(workspace, "Top", {{"a", "c"}}, "G").notices,
        ElementsAre(HasSubstr("from 'c' now come before those from 'b'"), HasSubstr("'c' now goes before 'b'")));
    EXPECT_TRUE(group_part(other, "Top", {{"b"}}, "Top").problem);
    EXPECT_TRUE(group_part(other, "Top", {}, "G").problem);
    EXPECT_THAT(group_part(other, "Top", {{"b", "c"}}, "G").notices, IsEmpty());
}

TEST(Group, UngroupingAnyGroupGivesTheSameWires) {
    std::mt19937 random(3);
    for (const char* name : {"assembly_line", "devstone", "tandem", "hold", "life"}) {
        const Workspace original = load_test_file("models/" + std::string(name) + ".devs");
        for (const CoupledClass& coupled : original.main.project.coupleds) {
            for (int round = 0; round < 4; ++round) {
                DiagramPart part{{coupled.components[random() % coupled.components.size()].name}};
                for (const Component& component : coupled.components)
                    if (random() % 3 == 0) part.components.insert(component.name);
                Workspace workspace = original;
                const EditOutcome grouped = group_part(workspace, coupled.name, part, "Part");
                ASSERT_EQ(grouped.problem, std::nullopt);
                ASSERT_EQ(errors_in(workspace), "");
                const EditOutcome ungrouped = ungroup_component(workspace, coupled.name, "part");
                ASSERT_EQ(ungrouped.problem, std::nullopt) << write_project(workspace.main.project);
                EXPECT_EQ(ungrouped.added, part);
                const CoupledClass& after = coupled_in(workspace, coupled.name);
                EXPECT_EQ(wires_of(after), wires_of(coupled));
                EXPECT_EQ(after.sysparams, coupled.sysparams);
                EXPECT_THAT(after.components, testing::UnorderedElementsAreArray(coupled.components));
            }
        }
    }
}

TEST(Ungroup, KeepsStreamsAndTheTypesOfSysparams) {
    Workspace workspace = workspace_of(R"(
[[coupled]]
name = "Inner"
inputs = [{ name = "in", type = "double", count = "2" }]
sysparams = [{ name = "a", type = "double" }, { name = "b", type = "double", value = "p.a / 2" }]
components = [{ name = "g", class = "Gain", count = "2", sysparams = { gain = "p.b" } }]
couplings = [{ from = "parent.in[i]", to = "g[1 - i].in", count = "2" }]
[[coupled]]
name = "Top"
sysparams = [{ name = "a", type = "int", value = "1" }]
components = [{ name = "g", class = "Gain" }, { name = "inner", class = "Inner", sysparams = { a = "p.a" } },
              { name = "many", class = "Inner", count = "2" }]
couplings = [{ from = "g.out", to = "inner.in[p.a - 1]" }])");
    EXPECT_THAT(ungroup_component(workspace, "Top", "many").problem.value_or(""), HasSubstr("array"));
    EXPECT_TRUE(ungroup_component(workspace, "Top", "g").problem);

    Workspace tangled = workspace;
    tangled.main.project.coupleds[0].couplings[0].from.port_index = "1 - i";
    const Project before = tangled.main.project;
    EXPECT_THAT(ungroup_component(tangled, "Top", "inner").problem.value_or(""), HasSubstr("cannot be joined"));
    EXPECT_EQ(tangled.main.project, before);

    EXPECT_EQ(ungroup_component(workspace, "Top", "inner").notices.size(), 2);
    const CoupledClass& top = coupled_in(workspace, "Top");
    EXPECT_EQ(top.sysparams,
              (std::vector<Variable>{{"a", "int", "1"}, {"a2", "double", "p.a"}, {"b", "double", "p.a2 / 2"}}));
    EXPECT_EQ(top.components[1].name, "g2");
    EXPECT_EQ(top.components[1].stream, "inner.g");
    EXPECT_THAT(wires_of(top), ElementsAre("g.out > g2[1 - (p.a - 1)].in"));
    EXPECT_EQ(errors_in(workspace), "");
}

}  // namespace
}  // namespace studio
