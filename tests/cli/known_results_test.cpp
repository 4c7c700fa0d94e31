#include <gmock/gmock.h>

#include "tests/support/command.hpp"

namespace studio {
namespace {

TEST(KnownResults, TheBankAgreesWithQueueingTheory) {
    // M/M/2 with a load of 3/4: Erlang's C formula gives the chance of waiting.
    constexpr double service = 1.5;
    constexpr double load = 0.75;
    constexpr double wait = 2 * load * load / (1 + load) * service / (2 * (1 - load));
    const Ended ended = run_devs({"run", source_path("resources/examples/bank.devs"), "--until", "2000000", "--json",
                                  "--final", "frame.transducer.*"});
    EXPECT_NEAR(ended.final_number("frame.transducer.mean_wait"), wait, 0.03 * wait);
    EXPECT_NEAR(ended.final_number("frame.transducer.mean_time"), wait + service, 0.03 * (wait + service));
}

TEST(KnownResults, EveryTieIsKept) {
    for (const char* experiment : {"tenths", "thirds", "picoseconds", "interrupted"}) {
        const Ended ended = run_devs({"run", source_path("tests/models/ties.devs"), "--experiment", experiment,
                                      "--json", "--final", "timer.m*"});
        EXPECT_EQ(ended.final_number("timer.met"), 1000) << experiment;
        EXPECT_EQ(ended.final_number("timer.missed"), 0) << experiment;
    }
}

}  // namespace
}  // namespace studio
