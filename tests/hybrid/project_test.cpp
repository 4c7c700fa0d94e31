#include "codegen/check/couplings.hpp"
#include "codegen/edit/grouping.hpp"
#include "codegen/edit/symbol.hpp"
#include "codegen/project/endpoint.hpp"
#include "codegen/project/hybrid.hpp"
#include "codegen/project/text.hpp"
#include "tests/hybrid/runs.hpp"
#include "tests/project/support.hpp"

namespace studio {
namespace {

Workspace thermostat_example() { return load_test_file("../resources/examples/thermostat.devs"); }

TEST(HybridProject, EveryKeyIsWrittenAndReadBack) {
    const Project project = load_test_file("hybrid/cases.devs").main.project;
    EXPECT_EQ(read_project(write_project(project)).project, project);
}

TEST(HybridProject, MistakesAreExplained) {
    using Change = std::function<void(AtomicClass&)>;
    const std::vector<std::pair<Change, std::string>> mistakes{
        {[](AtomicClass& room) { room.states[0].type = "int"; }, "its type must be double"},
        {[](AtomicClass& room) { room.outputs[0].value.clear(); }, "'temperature' needs a value"},
        {[](AtomicClass& room) { room.inputs[0].value = "1"; }, "Only a continuous output"},
        {[](AtomicClass& room) { room.outputs[0].value = "y.temperature"; }, "cannot read an output"},
        {[](AtomicClass& room) { room.outputs[0].value = "rng.uniform()"; }, "rng cannot be used"},
        {[](AtomicClass& room) { room.derivative = "der.temperatur = 1;"; }, "no continuous state 'temperatur'"},
        {[](AtomicClass& room) { room.derivative.clear(); }, "temperature stays constant"},
        {[](AtomicClass& room) { room.states[0].continuous = false; }, "needs a continuous state"},
        {[](AtomicClass& room) { room.ta = "return x.heating;"; }, "ta cannot read a continuous port"},
        {[](AtomicClass& room) { room.lambda = "y.temperature.send(1);"; }, "can only be read"},
        {[](AtomicClass& room) { room.delta_int = "x.heating = 1;"; }, "can only be read"},
        {[](AtomicClass& room) { room.delta_state = "stop();"; }, "never runs"},
        {[](AtomicClass& room) {
             room.events = {{"hot", ""}};
         },
         "A crossing is missing"},
        {[](AtomicClass& room) {
             room.events = {{"hot", "1"}, {"hot", "s.t"}};
         },
         "already a state event 'hot'"},
        {[](AtomicClass& room) {
             room.events = {{"hot", "s.t"}};
         },
         "no state 't'"},
        {[](AtomicClass& room) { room.inputs[0].continuous = false; }, "'room.heating' carries messages"},
    };
    for (const auto& [change, words] : mistakes) {
        Workspace workspace = thermostat_example();
        change(*find_named(workspace.main.project.atomics, "Room"));
        EXPECT_THAT(messages(workspace, check(workspace)), HasSubstr(words));
    }
    Workspace workspace = thermostat_example();
    EXPECT_EQ(messages(workspace, check(workspace)), "");
    workspace.main.project.experiments[0].solver = {
        .relative_tolerance = 0, .absolute_tolerance = NAN, .crossing_width = -1};
    EXPECT_THAT(errors_in(workspace), AllOf(HasSubstr("relative tol"), HasSubstr("absolute tol"), HasSubstr("width")));
}

TEST(HybridProject, AConditionIsNoCrossing) {
    Workspace workspace = thermostat_example();
    find_named(workspace.main.project.atomics, "Thermostat")->events[0].crossing = "x.temperature > 21";
    const ScratchFolder folder;
    const Ended ended = run_devs({"check", folder.write("m.devs", write_project(workspace.main.project))});
    EXPECT_THAT(ended.err, testing::ContainsRegex("m.devs:[0-9]+: .*write a - b for a > b"));
}

TEST(HybridProject, AContinuousInputTakesOneContinuousWire) {
    const Workspace workspace = thermostat_example();
    const auto problem = [&](const char* from, const char* to) {
        return WireRules(workspace, workspace.main.project.coupleds[0])
            .new_wire_problem(parse_endpoint(from), parse_endpoint(to))
            .value_or("");
    };
    EXPECT_THAT(problem("radiator.heating", "thermostat.temperature"), HasSubstr("already has its value from 'room."));
    EXPECT_THAT(problem("room.temperature", "radiator.on"), HasSubstr("needs two continuous ports"));
}

TEST(HybridProject, AnOutputReadsTheInputsThatItOrItsMethodsName) {
    AtomicClass atomic{.methods = "double twice() const { return 2 * x.b; }"};
    atomic.inputs = {{.name = "a", .continuous = true}, {.name = "b", .continuous = true}};
    using testing::ElementsAre;
    EXPECT_THAT(inputs_read_by({}, atomic, {.value = "s.a + std::abs(s.b)"}), ElementsAre());
    EXPECT_THAT(inputs_read_by({}, atomic, {.value = "x.a"}), ElementsAre("a"));
    const Workspace with_macro{.main = {.project = {.prelude = "#define FIRST x.a"}}};
    EXPECT_THAT(inputs_read_by(with_macro, atomic, {.value = "FIRST"}), ElementsAre("a"));
    EXPECT_THAT(inputs_read_by({}, atomic, {.value = "twice()"}), ElementsAre("b"));
    EXPECT_THAT(inputs_read_by({}, atomic, {.value = "sum_of(x)"}), ElementsAre("a", "b"));
}

TEST(HybridProject, RenamingAndGroupingKeepTheRun) {
    Workspace workspace = thermostat_example();
    using enum Symbol::Kind;
    for (const Symbol& symbol : std::vector<Symbol>{{state, "Room", "temperature"},
                                                    {input, "Thermostat", "temperature"},
                                                    {output, "Radiator", "heating"},
                                                    {sysparam, "Radiator", "power"},
                                                    {sysparam, "Thermostat", "band"},
                                                    {event, "Thermostat", "cold"}})
        EXPECT_EQ(rename_symbol(workspace, symbol, "new_" + symbol.name), std::nullopt);
    group_part(workspace, "Heating", {{"room"}}, "House");
    EXPECT_TRUE(find_named(workspace.main.project.coupleds, "House")->inputs.at(0).continuous);

    const ScratchFolder folder;
    const Ended ended =
        run_devs({"run", folder.write("m.devs", write_project(workspace.main.project)), "--json", "--fingerprint"});
    EXPECT_EQ(ended.err, "");
    EXPECT_EQ(ended.json()["fingerprint"],
              run_well("resources/examples/thermostat.devs", "default", {"--fingerprint"}).json()["fingerprint"]);
}

TEST(HybridProject, ACallThatCannotBeFollowedMayReadTheTime) {
    Workspace workspace;
    workspace.main.project.helpers = "double twice(double u) { return 2 * u; }";
    const auto reads = [&](const char* rate) {
        AtomicClass atomic;
        atomic.sysparams = {{.name = "force", .type = "std::function<double()>"}};
        atomic.derivative = std::string("der.z = ") + rate + ";";
        return reads_time(workspace, atomic);
    };
    for (const char* rate : {"p.force()", "ns::helper()", "s.object.method()", "p.forces[0]()", "call(p.force)"})
        EXPECT_TRUE(reads(rate)) << rate;
    for (const char* rate : {"-p.gain * (s.z + 1)", "std::sin(s.z)", "s.queue.size()", "twice(s.z)"})
        EXPECT_FALSE(reads(rate)) << rate;
}

}  // namespace
}  // namespace studio
