#include "codegen/edit/symbol.hpp"

#include "codegen/edit/class_templates.hpp"
#include "codegen/edit/unique_names.hpp"
#include "codegen/project/rooms.hpp"
#include "tests/project/support.hpp"

namespace studio {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using enum Symbol::Kind;

const std::vector<Symbol> sample_symbols{
    {model_class, "", "Station"},   {model_class, "", "Line"},   {message, "", "Job"},
    {enumeration, "", "Phase"},     {input, "Station", "in"},    {output, "Station", "out"},
    {input, "Line", "in"},          {output, "Line", "out"},     {sysparam, "Station", "mean"},
    {sysparam, "Line", "k"},        {state, "Station", "queue"}, {state, "Station", "oldest"},
    {component, "Line", "station"}, {component, "Line", "last"}, {field, "Job", "born"},
    {enum_value, "Phase", "idle"}};

TEST(Rename, LeavesNoOldReferenceAndCanBeTakenBack) {
    for (const Symbol& symbol : sample_symbols) {
        SCOPED_TRACE(symbol.name);
        Workspace workspace = every_key();
        const Project before = workspace.main.project;
        const std::size_t uses = uses_of(workspace, symbol).size();
        EXPECT_GT(uses, 0);
        const Symbol renamed{symbol.kind, symbol.owner, "fresh"};
        ASSERT_EQ(rename_symbol(workspace, symbol, "fresh"), std::nullopt);
        EXPECT_EQ(errors_in(workspace), "");
        EXPECT_EQ(uses_of(workspace, symbol).size(), 0);
        EXPECT_EQ(uses_of(workspace, renamed).size(), uses);
        ASSERT_EQ(rename_symbol(workspace, renamed, symbol.name), std::nullopt);
        EXPECT_EQ(workspace.main.project, before);
    }
}

TEST(Rename, FollowsIntoTheSweep) {
    Workspace workspace = every_key();
    rename_symbol(workspace, {sysparam, "Station", "mean"}, "service");
    rename_symbol(workspace, {sysparam, "Line", "k"}, "length");
    rename_symbol(workspace, {component, "Line", "last"}, "end");
    rename_symbol(workspace, {state, "Station", "queue"}, "jobs");
    const Sweep& sweep = workspace.main.project.experiments.at(0).sweep;
    EXPECT_THAT(sweep.vary, ElementsAre(Assignment{"length", "2:1:4"}, Assignment{"end.service", "0.4, 0.8"}));
    EXPECT_THAT(sweep.finals, ElementsAre("end.oldest"));
    EXPECT_THAT(sweep.means, ElementsAre("station[0].jobs.size"));
}

std::string renamed_code(const Symbol& symbol, const std::string& code) {
    Workspace workspace = every_key();
    workspace.main.project.messages.push_back({"Car", "", {{"id", "int"}, {"load", "Job"}}});
    workspace.main.project.atomics[0].methods = code;
    EXPECT_EQ(rename_symbol(workspace, symbol, "N"), std::nullopt);
    return workspace.main.project.atomics[0].methods;
}

TEST(Rename, ChangesOnlyTheTokensThatMeanIt) {
    EXPECT_EQ(
        renamed_code({sysparam, "Station", "mean"},
                     R"(p . mean + s.mean + a.p.mean + mean; "p.mean"; for (P p : v) f(p.mean); p.mean; // p.mean)"),
        R"(p . N + s.mean + a.p.mean + mean; "p.mean"; for (P p : v) f(p.mean); p.N; // p.mean)");
    EXPECT_EQ(renamed_code({message, "", "Job"}, "std::pair<const Job, x::Job> a = s.Job;\n#define J Job"),
              "std::pair<const N, x::Job> a = s.Job;\n#define J N");
    EXPECT_EQ(renamed_code({enum_value, "Phase", "idle"}, "Phase::idle, Other::idle, idle"),
              "Phase::N, Other::idle, idle");
    EXPECT_EQ(renamed_code({field, "Job", "id"},
                           "Car c; c.id; c.load.id; s.id; s.queue.front().id; for (auto& j : x.in) j.id; "
                           "Job{.id = 1}; Car{.id = 1}; const Job* q = f(); q->id; x.in[0].id;"),
              "Car c; c.id; c.load.N; s.id; s.queue.front().N; for (auto& j : x.in) j.N; "
              "Job{.N = 1}; Car{.id = 1}; const Job* q = f(); q->N; x.in[0].N;");
}

TEST(Rename, KeepsTheMeaningOfALeftOutTa) {
    Workspace workspace = load_test_file("models/tandem.devs");
    rename_symbol(workspace, {state, "Station", "sigma"}, "left");
    rename_symbol(workspace, {state, "Sink", "total"}, "sigma");
    EXPECT_EQ(workspace.find_class("Station").atomic->ta, "return s.left;");
    EXPECT_EQ(workspace.find_class("Sink").atomic->ta, "return inf;");

    workspace.main.project.atomics.push_back({{.name = "New"}, {{"state", "double"}}});
    rename_symbol(workspace, {state, "New", "state"}, "sigma");
    EXPECT_EQ(workspace.find_class("New").atomic->ta, "");
}

std::vector<std::string> renamed_globs(const Symbol& symbol, const std::vector<std::string>& globs) {
    Workspace workspace = load_test_file("models/tandem.devs");
    workspace.main.project.experiments[0].observe = globs;
    EXPECT_EQ(rename_symbol(workspace, symbol, "N"), std::nullopt);
    return workspace.main.project.experiments[0].observe;
}

TEST(Rename, GlobsKeepMatchingTheSameThings) {
    EXPECT_THAT(
        renamed_globs({component, "Tandem", "station"}, {"station[2].queue.size", "sta*", "*.sigma", "no.such"}),
        ElementsAre("N[2].queue.size", "N*", "*.sigma", "no.such"));
    EXPECT_THAT(renamed_globs({state, "Station", "sigma"}, {"*.sigma", "source.sigma", "station[*].*"}),
                ElementsAre("*.sigma", "*.N", "source.sigma", "station[*].*"));
    EXPECT_THAT(renamed_globs({output, "Source", "out"}, {"source.y.out.id"}), ElementsAre("source.y.N.id"));
    EXPECT_THAT(renamed_globs({field, "Job", "id"}, {"*.x.in.id"}), ElementsAre("*.x.in.N"));
}

TEST(Rename, PlotsFollow) {
    Workspace workspace = every_key();
    rename_symbol(workspace, {component, "Line", "station"}, "N");
    EXPECT_THAT(workspace.main.project.experiments[0].plots.at(1).variables,
                ElementsAre("N[0].queue.size", "N[1].queue.size"));
}

TEST(Rename, PlotsAndBreakpointsFollowAlsoWhenAllIsObserved) {
    Workspace workspace = every_key();
    Experiment& before = workspace.main.project.experiments[0];
    before = {.name = before.name, .model = before.model, .observe = {"*"}, .plots = before.plots};
    for (const char* when : {"event: station[*]", "message: station[0].y.out", "change: station[1].queue",
                             "station[*].s.queue.size*2 > station[0].p.mean and last.phase == idle",
                             R"(station[0].queue[0].id == 1e3 or last.name == "station[0].queue")"})
        before.breakpoints.push_back({when});
    rename_symbol(workspace, {component, "Line", "station"}, "N");
    rename_symbol(workspace, {state, "Station", "queue"}, "line");
    rename_symbol(workspace, {sysparam, "Station", "mean"}, "mu");
    rename_symbol(workspace, {enum_value, "Phase", "idle"}, "free");

    const Experiment& after = workspace.main.project.experiments[0];
    EXPECT_THAT(after.plots.at(1).variables, ElementsAre("N[0].line.size", "N[1].line.size"));
    std::vector<std::string> breakpoints;
    for (const SavedBreakpoint& breakpoint : after.breakpoints) breakpoints.push_back(breakpoint.when);
    EXPECT_THAT(breakpoints, ElementsAre("event: N[*]", "message: N[0].y.out", "change: N[1].line",
                                         "N[*].s.line.size*2 > N[0].p.mu and last.phase == free",
                                         R"(N[0].line[0].id == 1e3 or last.name == "station[0].queue")"));
    remove_symbol(workspace, {component, "Line", "N"});
    EXPECT_THAT(workspace.main.project.experiments[0].breakpoints, testing::IsEmpty());
}

TEST(Rename, APortTakesItsBlockingPartnerAlong) {
    Workspace workspace = workspace_of("");
    workspace.main.project.atomics.push_back(*workspace.find_class("Server").atomic);
    ASSERT_EQ(rename_symbol(workspace, {output, "Server", "out"}, "done"), std::nullopt);
    const AtomicClass& server = workspace.main.project.atomics[0];
    EXPECT_NE(room_partner(server, "done", true), nullptr);
    EXPECT_EQ(errors_in(workspace), "");
}

TEST(Uses, OfAMessageInTheOrderOfItsFieldsAreFound) {
    const Workspace workspace = workspace_of(R"(
[[atomic]]
name = "A"
outputs = [{ name = "out", type = "Job" }]
lambda = """
y.out.send({1, 2});
y.out.send(Job{.id = 1});
Job job{3, 4};
"""
)");
    EXPECT_THAT(positional_uses(workspace, "Job"),
                ElementsAre(testing::Field(&Place::line, 1), testing::Field(&Place::line, 3)));
}

TEST(Rename, KeepsRandomStreamsApart) {
    Workspace workspace = every_key();
    rename_symbol(workspace, {component, "Line", "station"}, "server");
    CoupledClass& line = workspace.main.project.coupleds[0];
    EXPECT_EQ(line.components[0].stream, "station");
    EXPECT_EQ(unique_component_name(workspace, line, "Station"), "station2");
    line.components.push_back({"gain", "Gain"});
    rename_symbol(workspace, {component, "Line", "gain"}, "twice");
    EXPECT_EQ(workspace.main.project.coupleds[0].components.back().stream, "gain");
    workspace.main.project.coupleds[0].components.push_back({"station", "Station"});
    EXPECT_THAT(messages(workspace, check(workspace)), HasSubstr("share the stream 'station'"));
}

TEST(Rename, RefusesWithNothingChanged) {
    Workspace workspace = every_key();
    workspace.main.project.coupleds[0].components.push_back({"gain", "Gain"});
    const Project before = workspace.main.project;
    EXPECT_THAT(rename_symbol(workspace, {state, "Station", "queue"}, "sigma").value_or(""), HasSubstr("taken"));
    EXPECT_THAT(rename_symbol(workspace, {state, "Station", "queue"}, "new").value_or(""), HasSubstr("keyword"));
    EXPECT_THAT(rename_symbol(workspace, {model_class, "", "Line"}, "Job").value_or(""), HasSubstr("taken"));
    EXPECT_THAT(rename_symbol(workspace, {model_class, "", "Line"}, "Gain").value_or(""), HasSubstr("hide"));
    EXPECT_THAT(rename_symbol(workspace, {model_class, "", "Gain"}, "G").value_or(""), HasSubstr("not defined"));
    EXPECT_EQ(workspace.main.project, before);
}

TEST(Rename, MendsADuplicateWithoutTakingItsUses) {
    Workspace workspace = every_key();
    Project expected = workspace.main.project;
    workspace.main.project.atomics[0].states.push_back({"queue", "int"});
    rename_symbol(workspace, {state, "Station", "queue"}, "other");
    expected.atomics[0].states.push_back({"other", "int"});
    EXPECT_EQ(workspace.main.project, expected);
}

TEST(Uses, NameTheirPlaces) {
    const Workspace workspace = every_key();
    std::vector<std::string> places;
    for (const Place& place : uses_of(workspace, {input, "Station", "in"}))
        places.push_back(describe_place(workspace, place) + ":" +
                         std::to_string(file_line(workspace.main.lines, place)));
    EXPECT_THAT(places, ElementsAre("Station.delta_ext:61", "Line.couplings.to:87", "Line.couplings.to:88",
                                    "Line.couplings.to:89"));
}

TEST(Remove, TakesAlongWhatHasNoMeaningWithoutIt) {
    Workspace workspace = every_key();
    const Project& project = workspace.main.project;
    remove_symbol(workspace, {component, "Line", "last"});
    EXPECT_EQ(project.coupleds[0].couplings.size(), 2);
    EXPECT_THAT(project.coupleds[0].select, ElementsAre("station"));
    EXPECT_THAT(project.experiments[0].observe, ElementsAre("station[*].queue.size"));
    EXPECT_EQ(project.experiments[0].debug.size(), 1);
    remove_symbol(workspace, {input, "Line", "in"});
    EXPECT_EQ(project.coupleds[0].couplings.size(), 1);
    EXPECT_EQ(errors_in(workspace), "");

    remove_symbol(workspace, {sysparam, "Station", "mean"});
    EXPECT_THAT(project.coupleds[0].components[0].sysparams, testing::IsEmpty());
    EXPECT_THAT(errors_in(workspace), HasSubstr("Station.methods: Station has no sysparam 'mean'"));
    remove_symbol(workspace, {model_class, "", "Station"});
    EXPECT_THAT(project.coupleds[0].components, testing::IsEmpty());
    EXPECT_EQ(errors_in(workspace), "");
}

TEST(UniqueNames, AreValidAndFree) {
    EXPECT_EQ(unique_name("queue", {"queue", "queue2"}), "queue3");
    EXPECT_EQ(unique_name("in7", std::vector<std::string_view>{"in7"}), "in8");
    EXPECT_EQ(unique_name("2 b", std::vector<std::string_view>{}), "item2_b");
    const Workspace workspace = every_key();
    EXPECT_EQ(unique_type_name(workspace, "Job"), "Job2");
    EXPECT_EQ(unique_component_name(workspace, {}, "SampleHold"), "sample_hold");
    EXPECT_EQ(unique_component_name(workspace, {}, "CPUCore"), "cpu_core");
    EXPECT_EQ(unique_component_name(workspace, {}, "And"), "and1");
}

TEST(ClassTemplates, PassTheChecks) {
    Workspace workspace;
    for (const AtomicTemplateInfo& info : atomic_templates)
        workspace.main.project.atomics.push_back(make_atomic(info.id, std::string(info.name)));
    EXPECT_EQ(messages(workspace, check(workspace)), "");
}

}  // namespace
}  // namespace studio
