// What is refused before a run, and how it is told.
#include <gmock/gmock.h>

#include "tests/support/command.hpp"

namespace studio {
namespace {

const std::string good_model = R"(format = 1
[[atomic]]
name = "Clock"
inputs = [{ name = "in", type = "int" }]
outputs = [{ name = "out", type = "int" }, { name = "text", type = "std::string" }]
sysparams = [{ name = "period", type = "double", value = "1" }]
states = [{ name = "count", type = "int" }]
ta = "return p.period;"
lambda = "y.out.send(s.count);"
delta_int = '''
// one more
s.count += 1;
'''
[[coupled]]
name = "Pair"
components = [
  { name = "clock", class = "Clock", count = "2" },
]
couplings = [
  { from = "clock[0].out", to = "clock[1].in" },
]
[[experiment]]
name = "default"
model = "Pair"
until = 3
)";

std::string changed_model(const std::string& from, const std::string& to) {
    std::string text = good_model;
    return text.replace(text.find(from), from.size(), to);
}

struct Mistake {
    const char* name;
    const char* from;
    const char* to;
    int line;
    const char* cause;
};

class Refusing : public testing::TestWithParam<Mistake> {};

TEST_P(Refusing, NamesLineAndCause) {
    const Mistake& mistake = GetParam();
    const ScratchFolder folder;
    const std::string file = folder.write("m.devs", changed_model(mistake.from, mistake.to));
    const Ended ended = run_devs({"check", file});
    EXPECT_EQ(ended.status, 2);
    const std::size_t place = ended.err.find("m.devs:" + std::to_string(mistake.line) + ": error");
    ASSERT_NE(place, std::string::npos) << ended.err;
    EXPECT_THAT(ended.err.substr(place, ended.err.find('\n', place) - place), testing::HasSubstr(mistake.cause));
}

INSTANTIATE_TEST_SUITE_P(
    Mistakes, Refusing,
    testing::Values(Mistake{"NewerFormat", "format = 1", "format = 99", 1, "newer"},
                    Mistake{"BrokenFile", "name = \"Pair\"", "name = \"Pair", 15, "string"},
                    Mistake{"MisspeltState", "s.count += 1", "s.cuont += 1", 12, "no state 'cuont'"},
                    Mistake{"Syntax", "s.count += 1;", "s.count += ;", 12, "expected"},
                    Mistake{"StateWithoutPrefix", "s.count += 1", "count += 1", 12, "write s.count"},
                    Mistake{"ChangeInLambda", "send(s.count)", "send(++s.count)", 9, "may not change the state"},
                    Mistake{"ChangeOfSysparam", "s.count += 1", "p.period = 2", 12, "constant"},
                    Mistake{"TaWithoutReturn", "return p.period;", "if (s.count) return 1;", 8, "return"},
                    Mistake{"IntegerDivision", "value = \"1\"", "value = \"1/3\"", 6, "1.0"},
                    Mistake{"TypesDiffer", "clock[0].out", "clock[0].text", 20, "std::string"},
                    Mistake{"UnknownPort", "clock[1].in", "clock[1].inn", 20, "inn"},
                    Mistake{"IndexOutOfRange", "clock[1].in", "clock[1 + 1].in", 20, "index"},
                    Mistake{"CouplingToItself", "clock[1].in", "clock[1 - 1].in", 20, "itself"},
                    Mistake{"EndlessNesting", "count = \"2\" },",
                            "count = \"2\" }, { name = \"more\", class = \"Pair\", count = \"1 + 0\" },", 17, "nest"}),
    [](const auto& info) { return info.param.name; });

TEST(Building, NeverRunsTheOldPluginAfterAFailure) {
    const ScratchFolder folder;
    const auto run = [&](const std::string& text) {
        return run_devs({"run", folder.write("m.devs", text), "--json", "--final", "clock[0].count"});
    };
    EXPECT_EQ(run(good_model).final_number("clock[0].count"), 3);
    const Ended broken = run(changed_model("s.count += 1;", "s.count += ;"));
    EXPECT_EQ(broken.status, 2);
    EXPECT_EQ(broken.out, "");
    EXPECT_EQ(run(changed_model("+= 1", "+= 2")).final_number("clock[0].count"), 6);
}

TEST(Building, CompilesOnlyWhatChanged) {
    const ScratchFolder folder;
    const std::string calls = folder.path("calls");
    const std::string compiler = "CXX=sh " + folder.write("cxx", "echo \"$@\" >> " + calls + "; exec g++ \"$@\"");
    const auto compiled = [&](const std::string& text, const std::string& period) {
        folder.write("calls", "");
        EXPECT_EQ(run_devs({"run", folder.write("m.devs", text), "--set", "clock[0].period=" + period},
                           {compiler, "XDG_CACHE_HOME=" + folder.path("cache")})
                      .status,
                  0);
        return QString::fromStdString(file_text(calls)).count(" -c ");
    };
    EXPECT_GT(compiled(good_model, "1"), 1);
    EXPECT_EQ(compiled(good_model, "2"), 0);
    EXPECT_EQ(compiled(changed_model("count = \"2\"", "count = \"2\", position = [40, 80]"), "1"), 0);
    EXPECT_EQ(compiled(changed_model("+= 1", "+= 2"), "1"), 1);
}

TEST(Building, SeesAChangeInAnIncludedHeader) {
    const ScratchFolder folder;
    const std::string file = folder.write(
        "m.devs", changed_model("+= 1", "+= STEP").insert(sizeof "format = 1", "prelude = '#include \"step.hpp\"'\n"));
    for (const int step : {4, 5}) {
        folder.write("step.hpp", "#define STEP " + std::to_string(step));
        EXPECT_EQ(run_devs({"run", file, "--json", "--final", "*"}).final_number("clock[0].count"), 3 * step);
    }
}

TEST(Building, WithoutACompilerSaysWhatToInstall) {
    const ScratchFolder folder;
    const Ended ended = run_devs({"run", folder.write("m.devs", good_model)}, {"CXX=", "PATH=" + folder.path("")});
    EXPECT_EQ(ended.status, 2);
    EXPECT_THAT(ended.err, testing::HasSubstr("apt install g++"));
}

TEST(Usage, MistakesEndWithStatusTwo) {
    const ScratchFolder folder;
    const std::string file = folder.write("m.devs", good_model);
    for (const Words& words : std::vector<Words>{{},
                                                 {"run"},
                                                 {"run", folder.path("absent.devs")},
                                                 {"run", file, "--experiment", "other"},
                                                 {"run", file, "--until", "soon"},
                                                 {"run", file, "--replication", "0"},
                                                 {"run", file, "--csv", folder.path("no/folder.csv")},
                                                 {"run", file, "--csv", file}}) {
        const Ended ended = run_devs(words);
        EXPECT_EQ(ended.status, 2) << testing::PrintToString(words);
        EXPECT_NE(ended.err, "");
    }
    EXPECT_EQ(file_text(file), good_model);
}

}  // namespace
}  // namespace studio
