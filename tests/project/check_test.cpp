#include <QString>

#include "codegen/check/couplings.hpp"
#include "codegen/check/names.hpp"
#include "codegen/check/values.hpp"
#include "codegen/project/endpoint.hpp"
#include "tests/project/support.hpp"

namespace studio {
namespace {

using testing::HasSubstr;
using Cases = std::vector<std::pair<std::string, std::string>>;  // a text, and part of what is said about it

// The class Node ends on line 8, and more of its keys may follow.
const std::string node_class = R"(
[[atomic]]
name = "Node"
inputs = [{ name = "in", type = "int" }, { name = "many", type = "int", count = "2" }]
outputs = [{ name = "out", type = "int" }]
sysparams = [{ name = "mean", type = "double" }]
states = [{ name = "count", type = "int" }]

)";

const std::string net_class = R"([[coupled]]
name = "Net"
inputs = [{ name = "in", type = "int" }]
outputs = [{ name = "out", type = "int" }]
)";

const std::string net_components = R"(components = [
  { name = "first", class = "Node" }, { name = "b", class = "Node" }, { name = "row", class = "Node", count = 3 }]
)";

void expect_said(const std::string& said, const std::string& part, const std::string& subject) {
    if (part.empty()) {
        EXPECT_EQ(said, "") << subject;
    } else {
        EXPECT_THAT(said, HasSubstr(part)) << subject;
    }
}

void expect_errors(const std::string& head, const Cases& cases) {
    for (const auto& [text, part] : cases) expect_said(errors_in(workspace_of(head + text)), part, text);
}

TEST(Check, PassesTheSampleModelsAndTheModelBase) {
    for (const char* folder : {"models", "../resources/modelbase"}) {
        int files = 0;
        for (const auto& entry : std::filesystem::directory_iterator(test_file(folder))) {
            if (entry.path().extension() != ".devs") continue;
            EXPECT_EQ(errors_in(load_test_file(entry.path())), "");
            ++files;
        }
        EXPECT_GE(files, 3);
    }
}

TEST(Check, ReservesOnlyKeywordsMacrosAndParent) {
    for (const char* name : {"Atomic", "Entity", "Timer", "time", "log", "in", "stop", "final", "E", "_a", "MAX"})
        EXPECT_EQ(name_problem(name), std::nullopt);
    for (const char* name : {"", "2a", "a b", "größe", "class", "not", "parent", "EOF", "NULL", "errno", "assert",
                             "NAN", "M_PI", "INT_MAX", "EBUSY", "__LINE__"})
        EXPECT_TRUE(name_problem(name)) << name;
}

TEST(Check, Declarations) {
    expect_errors(
        node_class,
        {
            {"[[message]]\nname = 'Node'", "m.devs:2: error: Node: There is already a message 'Node'"},
            {"[[atomic]]\nname = 'Node'", "m.devs:9: error: Node: There is already a class 'Node'"},
            {"[[atomic]]\nname = 'Gain'", ""},
            {"[[enum]]\nname = 'E'\nvalues = ['a',\n'default']",
             "m.devs:12: error: E.values: 'default' is a C++ keyword"},
            {"[[enum]]\nname = 'E'\nvalues = ['a', 'a']", "already a value 'a'"},
            {"[[message]]\nname = 'M'\nfields = [{ name = 'a' }]", "M.a.type: A type is missing"},
            {"[[atomic]]\nname = 'A'\ninputs = [{ name = 'a', type = 'T' }]\noutputs = [{ name = 'a', type = 'T' }]",
             ""},
            {"[[atomic]]\nname = 'A'\nstates = [{ name = 'a', type = 'T' }, { name = 'a', type = 'T' }]",
             "already a state"},
        });
    Workspace workspace = workspace_of(node_class);
    workspace.libraries.push_back({"lib.devs", workspace.main.project});
    EXPECT_THAT(errors_in(workspace), HasSubstr("already a class 'Node' in lib.devs"));
}

TEST(Check, ComponentsAndExperiments) {
    const auto component = [](const std::string& keys) { return "components = [{ name = 'a', " + keys + " }]\n"; };
    const std::string experiment = "[[experiment]]\nname = 'e'\n";
    expect_errors(
        node_class + net_class,
        {
            {component("class = 'Nod'"),
             "m.devs:13: error: Net.a.class: There is no class 'Nod'. Did you mean 'Node'?"},
            {component("class = 'Node', sysparams = { maen = 1 }"), "no sysparam 'maen'. Did you mean 'mean'?"},
            {component("class = 'Node', states = { cont = 1 }"), "no state 'cont'. Did you mean 'count'?"},
            {component("class = 'Node', states = { count = 2.5 }"), "Write 2 or 3"},
            {component("class = 'Node', sysparams = { mean = '1/3' }"), "Write '1.0/3'"},
            {component("class = 'Node', elapsed = '1/2'"), "Write '1.0/2'"},
            {component("class = 'Node', sysparams = { mean = 'i' }"), "only under a count"},
            {component("class = 'Node', count = 'p.k'"), "Net has no sysparam 'k'"},
            {component("class = 'Net', count = 0, states = { a = 1 }"), "has no states"},
            {component("class = 'Net', count = 0, elapsed = 1"), "Only atomic components"},
            {component("class = 'Net', count = 'depth() > 1'"), ""},
            {component("class = 'Net', count = 2"), "Endless nesting: Net contains Net."},
            {component("class = 'B'") + "[[coupled]]\nname = 'B'\n" + component("class = 'Net'"),
             "Net contains B contains Net"},
            {net_components + "select = ['frist']", "Did you mean 'first'?"},
            {net_components + "select = ['b', 'b']", "named twice"},
            {experiment + "model = 'net'", "m.devs:15: error: experiment 'e'.model: There is no class 'net'. Did you"},
            {experiment + "model = 'Node'\nsysparams = { mean = '1/3' }", "m.devs:16"},
            {experiment + "model = 'Node'\nstart = 5\nuntil = 4", "before the start"},
            {experiment + "model = 'Node'\ndebug = { '*' = 4 }", "debug level"},
            {experiment + "model = 'Node'\n" + experiment, "already an experiment"},
        });
}

TEST(Check, Couplings) {
    const auto wire = [](const std::string& from, const std::string& to) {
        return "couplings = [{ from = '" + from + "', to = '" + to + "', count = 1 }]";
    };
    expect_errors(
        node_class + net_class + net_components,
        {
            {wire("row[i].out", "row[i + 1].many[0]"), ""},
            {wire("frist.out", "b.in"), "m.devs:15: error: Net.couplings.from: There is no component 'frist'. Did you"},
            {wire("first.ot", "b.in"), "Node has no output 'ot'. Did you mean 'out'?"},
            {wire("first", "b.in"), "'first' is not a port"},
            {wire("first.in", "b.in"), "'first.in' is an input"},
            {wire("parent.out", "b.in"), "'out' is an output of this class"},
            {wire("first[0].out", "b.in"), "'first' is not an array"},
            {wire("row.out", "b.in"), "'row' is an array"},
            {wire("first.out", "b.many"), "'many' is an array"},
            {wire("b.out", "b.in"), "coupled to itself"},
            {wire("row[i+1].out", "row[i + 1].in"), "coupled to itself"},
            {wire("parent.in", "parent.out"), "cannot go straight"},
        });
    const Workspace loose = workspace_of(node_class + net_class + net_components + wire("parent.in", "b.in"));
    EXPECT_THAT(messages(loose, check(loose), Severity::warning),
                testing::AllOf(HasSubstr("'first.in' is not connected"), HasSubstr("'out' is not connected inside"),
                               testing::Not(HasSubstr("'b.in'"))));
}

TEST(Check, RefusesANewWireOnlyWhereTypesCertainlyDiffer) {
    Workspace workspace = workspace_of(node_class + "[[message]]\nname = 'Job'\n" + net_class + net_components);
    Project& project = workspace.main.project;
    const auto problem = [&](const char* from, const char* to) {
        project.atomics[0].outputs[0].type = from;
        project.atomics[0].inputs[0].type = to;
        return WireRules(workspace, project.coupleds[0])
            .new_wire_problem(parse_endpoint("first.out"), parse_endpoint("b.in"));
    };
    EXPECT_EQ(problem("int", "Job"), "'first.out' sends int, but 'b.in' takes Job.");
    EXPECT_TRUE(problem("std::int64_t", "double"));
    EXPECT_TRUE(problem("std::vector<int>", "std::vector<double>"));
    EXPECT_FALSE(problem("long", "std::int64_t"));
    EXPECT_FALSE(problem("unsigned", "unsigned int"));
    EXPECT_FALSE(problem("Alias", "Job"));
    EXPECT_FALSE(problem("std::vector<int>", "std::vector< int >"));
    project.coupleds[0].couplings.push_back({parse_endpoint("first.out"), parse_endpoint("b.in")});
    EXPECT_EQ(problem("int", "int"), "These ports are connected already.");
    problem("int", "Job");
    EXPECT_EQ(errors_in(workspace), "");
}

TEST(Check, WhatFunctionsMayUse) {
    expect_errors(
        node_class,
        {
            {"delta_int = '''\n;\nx.in.size();'''", "m.devs:11: error: Node.delta_int: Input can be read only in"},
            {"delta_ext = 'y.out.send(1);'", "Output can be sent only in lambda"},
            {"ta = 'return rng.uniform(0, 1);'", "ta may change nothing"},
            {"lambda = 'stop();'", "stop() cannot be called here"},
            {"finish = 'if (s.count) stop();'", "finish only closes"},
            {"delta_int = '++s.cuont;'", "no state 'cuont'. Did you mean 'count'?"},
            {"methods = 'void f() { y.out.send(x.in.front()); stop(); }'", ""},
            {"delta_int = 'for (const auto& x : list) use(x.in); job.y.out = 1; // x.in'", ""},
            {"delta_int = 'for (auto x : list) { use(x.in); } use(x.in);'", "Input can be read only"},
            {"init = 'Point a, p{1, 2}; use([s = a] { return s.x; }, p.y);'", ""},
            {"ta = 'Mine rng{1}; auto stop = [] {}; stop(); return rng.next();'", ""},
            {"init = 'auto [s, p] = f(); std::pair<int, int> x = g(); use(s.a, p.b, x.in);'", ""},
            {"init = 'std::sort(a, b, [](const Point& p, const Point& s) { return p.x < s.x; });'", ""},
        });
}

TEST(Check, TextCannotSpillIntoGeneratedCode) {
    expect_errors(
        node_class,
        {
            {"init = '''\nif (a) {\n  f();\n'''", "m.devs:10: error: Node.init: This '{' is never closed"},
            {"init = '''\nf();\n} void g() {'''", "m.devs:11: error: Node.init: This '}' has no '{'"},
            {"init = '{ f(a; }'", "This '(' is never closed"},
            {"init = 'f(); /* later'", "comment is never closed"},
            {"init = 'log(\"a);'", "quote is never closed"},
            {"init = 'log(R\"x(a)\");'", "quote is never closed"},
            {"init = '// a \\'", "ends in a backslash"},
            {"init = '#ifdef A'", "no #endif"},
            {"init = '''log(\"}\", '{', R\"(\")\", 1'000); // }\n#if 0\n} don't\n#endif\n'''", ""},
            {"[[message]]\nname = 'M'\nfields = [{ name = 'a', type = 'int b; int' }]", "';' does not belong"},
            {"[[message]]\nname = 'M'\nfields = [{ name = 'a', type = 'int', value = '1 // one' }]", "// comment"},
        });
}

TEST(Check, WarnsOfVariablesThatEscapeReset) {
    for (const auto& [code, part] :
         Cases{{"int counter = 0;", "m.devs:2: warning: prelude: 'counter' is a mutable global"},
               {"namespace a { int f() { return 1; } std::map<int, int> seen; }", "'seen'"},
               {"std::mt19937 engine(42);", "'engine'"},
               {"int next() { static int last; return ++last; }", "'last'"},
               {"struct A { inline static double sum{}; };", "'sum'"},
               {"const int a = 1; constexpr double b[] = {1}; using C = int; struct D { int e; }; enum class F { g };"
                "static int h(int k) { static const int t = 2; const static int u = 1; int v = k; return v; } int w();"
                "template <class T> T twice(T t) { return t; } bool operator==(D, D); typedef int Z;",
                ""}}) {
        const Workspace workspace = workspace_of("prelude = '" + code + "'");
        expect_said(messages(workspace, check(workspace)), part, code);
    }
}

TEST(Check, ADecimalCommaInCodeIsNeverTheCommaOperator) {
    for (const auto& [code, part] :
         Cases{{"double a() { return 0,5; }", "Write 0.5"},
               {"double a(double b) { return (1,5 + b) * 2; }", "Write 1.5"},
               {"void a(double b) { if (b > 2,5) a(b); }", "Write 2.5"},
               {"void a() { int b[] = {1,2}; std::max(1,2); std::ratio<1,2> c; f<int>(1,2); }", ""},
               {"void a(Matrix& m) { m << 1,0, 0,1; m << 1,2,3,4; }", ""},
               {"using A = Matrix<3,3 + 1>; const Pair b{1,2}, c = {{1,2},{3,4}};", ""}}) {
        const Workspace workspace = workspace_of("prelude = '" + code + "'");
        expect_said(errors_in(workspace), part, code);
    }
}

TEST(Check, AFractionThatIsZeroInCodeGetsAWarning) {
    const auto said = [](const std::string& code) {
        const Workspace workspace = workspace_of("prelude = '" + code + "'");
        return messages(workspace, check(workspace));
    };
    EXPECT_THAT(said("double a() { return 1/2; }"), HasSubstr("Write 1.0/2."));
    EXPECT_EQ(said("double a(double b) { return b * 1/2 + 1.0/2 + 4/2 + (double)1/2; }"), "");
}

TEST(Check, ADecimalCommaInTheFileItselfIsNamed) {
    EXPECT_THAT(read_project("format = 1\n[[experiment]]\nuntil = 200,5\n").diagnostics.at(0).message,
                HasSubstr("decimal point"));
}

// In quadratic or exponential time, none of these would end.
TEST(Check, GetsThroughLongAndRepetitiveFiles) {
    const auto repeated = [](const std::string& part, int times) {
        std::string text;
        while (times-- > 0) text += part;
        return text;
    };
    std::string groups = "[[atomic]]\nname = 'G60'\n";
    for (int level = 0; level < 60; ++level) {
        groups += QString("[[coupled]]\nname = 'G%1'\ncomponents = [{ name = 'a', %2 }, { name = 'b', %2 }]\n")
                      .arg(level)
                      .arg(QString("class = 'G%1', stream = ''").arg(level + 1))
                      .toStdString();
    }
    for (const std::string& text :
         {groups, node_class + "init = 'f(" + repeated("a > s, ", 20'000) + "1);'",
          node_class + "init = '" + repeated("static ", 100'000) + "const int a = 1;'",
          "[[message]]\nname = 'M'\nfields = [{ name = 'a', type = 'std::vector<double>', value = '{" +
              repeated("a < 1.0, ", 20'000) + "}' }]"}) {
        EXPECT_EQ(errors_in(workspace_of(text)), "");
    }
    const Workspace one_line =
        workspace_of("[[message]]\nfields = [" + repeated("{ doc = 'δ', value = 1.50, name = 'ü' }, ", 30'000) + "]");
    EXPECT_EQ(one_line.main.project.messages.at(0).fields.back().value, "1.50");
}

TEST(Check, ValuesKeepTheirMeaning) {
    for (const auto& [value, part] : Cases{{"1/3", "Write '1.0/3'"},
                                           {"2 * (1/3)", "'2 * (1.0/3)'"},
                                           {"1/3 + 0.5", "'1.0/3 + 0.5'"},
                                           {"-(1 + 1) / 3", "'-(1 + 1.0) / 3'"},
                                           {"std::pow(8, 1/3)", "1.0/3"},
                                           {"1/2*3.0", "1.0/2"},
                                           {"0,5", "Write 0.5"},
                                           {"10^3", "Write 1e3"},
                                           {"6/3", ""},
                                           {"i / 8", "i * 1.0 / 8"},
                                           {"int(i / 8) * 0.5", ""},
                                           {"height_of(i / 8)", ""},
                                           {"i / p.x", ""},
                                           {"1.0/3", ""},
                                           {"2.0 * 1/3", ""},
                                           {"p.a * 1/3", ""},
                                           {"(double)1/3", ""},
                                           {"static_cast<double>(1)/3", ""},
                                           {"static_cast<int>(7/2)", ""},
                                           {"table[7/2]", ""},
                                           {"1/0", ""},
                                           {"std::max(1,5)", ""}})
        expect_said(value_problem("double", value).value_or(""), part, value);
    for (const auto& [value, part] : Cases{{"2.5", "Write 2 or 3"},
                                           {"-0.5f", "Write -1 or 0"},
                                           {"1e-3", "whole"},
                                           {"7/2", ""},
                                           {"1e3", ""},
                                           {"0x1E", ""},
                                           {"round_up(2.5)", ""},
                                           {"-1", ""}})
        expect_said(value_problem("std::int64_t", value).value_or(""), part, value);
    EXPECT_THAT(value_problem("std::vector<float>", "{1/3, 2/3}").value_or(""), HasSubstr("{1.0/3, 2.0/3}"));
    EXPECT_TRUE(value_problem("std::array<int, 2>", "{1, 2.5}"));
    EXPECT_TRUE(value_problem("std::size_t", "-1"));
    EXPECT_TRUE(value_problem("double", "1 / p.n", {{.name = "n", .type = "int"}}));
    EXPECT_FALSE(value_problem("double", "1 / p.n", {{.name = "n", .type = "double"}}));
}

}  // namespace
}  // namespace studio
