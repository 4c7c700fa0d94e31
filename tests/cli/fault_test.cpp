#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>

#include "tests/support/command.hpp"

namespace studio {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const std::string faults = source_path("tests/cli/models/faults.devs");

Words with_fault(const std::string& fault, const Words& more = {}, const std::string& who = "machine[1]") {
    Words words{"run", faults, "--json", "--set", "shop." + who + ".fault=" + fault};
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

std::string place_of_text(const std::string& text) {
    const std::string file = file_text(faults);
    const std::string before = file.substr(0, file.find(text));
    return "faults.devs:" + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ':';
}

struct FaultCase {
    const char* name;
    const char* function;
    const char* cause;
    const char* who = "machine[1]";
};

class Fault : public testing::TestWithParam<FaultCase> {};

TEST_P(Fault, NamesPathFunctionAndTimeAndKeepsWhatWasObserved) {
    const FaultCase& fault = GetParam();
    const ScratchFolder folder;
    const Ended ended = run_devs(with_fault(fault.name, {"--no-replay", "--csv", folder.path("rows.csv")}, fault.who));

    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.err, AllOf(HasSubstr(std::string("shop.") + fault.who), HasSubstr(fault.function),
                                 HasSubstr("time 3"), HasSubstr(fault.cause)));
    EXPECT_EQ(ended.json()["reason"], "error");
    EXPECT_EQ(ended.json()["time"], 3);
    EXPECT_THAT(trajectories(file_text(folder.path("rows.csv")))["shop.machine[1].count"], StartsWith("0:0 1:1 2:2 "));
}

INSTANTIATE_TEST_SUITE_P(
    Kinds, Fault,
    testing::Values(FaultCase{"negative", " ta", "negative (-0.5)"}, FaultCase{"nan", " ta", "NaN"},
                    FaultCase{"throw", "delta_int", "out of paper"}, FaultCase{"lambda", "lambda", "exception"},
                    FaultCase{"segfault", "delta_int", "null pointer"}, FaultCase{"abort", "delta_int", "abort()"},
                    FaultCase{"exit", "delta_int", "exit()"}, FaultCase{"stack", "delta_int", "stack overflow"},
                    FaultCase{"pop", "delta_int", "pop_front() on an empty"},
                    FaultCase{"index", "delta_int", "out of range"},
                    FaultCase{"assert", "delta_int", "assert(s.count == 0)"},
                    FaultCase{"rng", "delta_int", "exponential"}, FaultCase{"bag", "delta_ext", "front()", "watcher"}),
    [](const auto& info) { return info.param.name; });

TEST(Faults, InInitAndFinishAreReported) {
    const Ended at_start = run_devs(with_fault("init"));
    EXPECT_EQ(at_start.status, 1);
    EXPECT_THAT(at_start.err, AllOf(HasSubstr("shop.machine[1]"), HasSubstr("init"), HasSubstr("no start")));

    const Ended at_end = run_devs(with_fault("finish"));
    EXPECT_EQ(at_end.status, 1);
    EXPECT_THAT(at_end.err, AllOf(HasSubstr("finish"), HasSubstr("time 5"), HasSubstr("no end")));
}

TEST(Faults, AZeroTimeLoopNamesThoseThatKeepFiring) {
    const Ended ended = run_devs(with_fault("loop"));
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.err, AllOf(HasSubstr("shop.machine[1]"), Not(HasSubstr("shop.machine[0]")), HasSubstr("time 3")));
    EXPECT_GT(ended.json().value("transitions")["internal"].toDouble(), 1e7);

    const Ended sooner = run_devs(with_fault("loop", {"--max-steps-per-instant", "100"}));
    EXPECT_NEAR(sooner.json().value("transitions")["internal"].toDouble(), 105, 2);
}

TEST(Faults, ACrashIsReplayedUnderTheSanitizerToFindItsLine) {
    EXPECT_THAT(run_devs(with_fault("pop")).err, HasSubstr(place_of_text("pop_front")));
    EXPECT_THAT(run_devs(with_fault("segfault")).err, HasSubstr(place_of_text("\"segfault\"")));

    const Ended sanitized = run_devs(with_fault("divide", {"--sanitize"}));
    EXPECT_EQ(sanitized.status, 1);
    EXPECT_THAT(sanitized.err, AllOf(HasSubstr(place_of_text("\"divide\"")), HasSubstr("division by zero")));
}

TEST(Faults, WhatAModelPrintsGoesToStandardError) {
    const Ended ended = run_devs(with_fault("print"));
    EXPECT_EQ(ended.status, 0);
    EXPECT_EQ(ended.json()["reason"], "until");
    EXPECT_THAT(ended.err, HasSubstr("{printf\ncout}\nraw\n"));
}

TEST(Interrupting, KeepsEveryRowSoFar) {
    const ScratchFolder folder;
    Command command(devs_program(), with_fault("long", {"--until", "inf", "--csv", folder.path("rows.csv"), "--observe",
                                                        "*machine[1].count"}));
    command.wait_for_message("running");
    command.send_signal(SIGINT);
    const Ended ended = command.wait();

    EXPECT_EQ(ended.json()["reason"], "interrupted");
    const std::string last = std::to_string(ended.json()["time"].toInteger());
    EXPECT_THAT(file_text(folder.path("rows.csv")), testing::EndsWith(last + ",shop.machine[1],count," + last + "\n"));
}

TEST(Interrupting, EndsAFunctionThatDoesNotReturn) {
    const ScratchFolder folder;
    Command command(devs_program(), with_fault("endless", {"--csv", folder.path("rows.csv")}));
    command.wait_for_message("stuck");
    command.send_signal(SIGINT);
    const Ended ended = command.wait();

    EXPECT_EQ(ended.json()["reason"], "interrupted");
    EXPECT_THAT(ended.err, AllOf(HasSubstr("shop.machine[1]"), HasSubstr("delta_int"), HasSubstr("did not return")));
    EXPECT_EQ(trajectories(file_text(folder.path("rows.csv")))["shop.machine[1].count"], "0:0 1:1 2:2 ");
}

}  // namespace
}  // namespace studio
