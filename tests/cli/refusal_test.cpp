// What is refused before a run, and how it is told.
#include <gmock/gmock.h>

#include <filesystem>

#include "tests/cli/small_model.hpp"
#include "tests/support/command.hpp"

namespace studio {
namespace {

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
                    Mistake{"DivisionOfIndex", "count = \"2\"",
                            "count = \"2\", sysparams = { period = \"(i + 1) / 2\" }", 17, "1.0"},
                    Mistake{"WrongMessage", "y.out.send(s.count)", "y.out.send(s.count, 1)", 9,
                            "this port carries int"},
                    Mistake{"AssignedOutput", "y.out.send(s.count)", "y.out = s.count", 9, "sent, not assigned"},
                    Mistake{"TypeWithoutStd", "\"std::string\"", "\"string\"", 5, "std::string"},
                    Mistake{"TypesDiffer", "clock[0].out", "clock[0].text", 20, "std::string"},
                    Mistake{"UnknownPort", "clock[1].in", "clock[1].inn", 20, "inn"},
                    Mistake{"IndexOutOfRange", "clock[1].in", "clock[1 + 1].in", 20, "index"},
                    Mistake{"CouplingToItself", "clock[1].in", "clock[1 - 1].in", 20, "itself"},
                    Mistake{"EndlessNesting", "count = \"2\" },",
                            "count = \"2\" }, { name = \"more\", class = \"Pair\", count = \"1 + 0\" },", 17, "nest"}),
    [](const auto& info) { return info.param.name; });

TEST(Plotting, WarnsOfWhatItCannotDraw) {
    if (!std::filesystem::exists(devs_program() + "-plot")) GTEST_SKIP() << "built without the windows";
    const ScratchFolder folder;
    const std::string plots = R"(plots = [
        { variables = ["clock[0].count", "clock[1].cuont"] },
        { kind = "xy", variables = ["clock[0].count"] }])";
    const Ended ended = run_devs({"run", folder.write("m.devs", good_model + plots), "--plot", folder.path("a.svg")});
    EXPECT_EQ(ended.status, 0);
    EXPECT_THAT(ended.err,
                testing::ContainsRegex(R"(m.devs:27: warning: .*Did you mean 'clock\[1\].count'.*:28: .*too few)"));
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
