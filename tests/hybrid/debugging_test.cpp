#include <cmath>

#include "tests/debugger/support/driver.hpp"
#include "tests/hybrid/runs.hpp"

namespace studio {
namespace {

class DebuggingABall : public testing::Test {
protected:
    DebuggingABall() { session.open(ball); }

    double number(const std::string& variable) { return std::stod(session.value(variable)); }

    const std::string file = "resources/examples/bouncing_ball.devs";
    Debuggable ball{file, 0};
    Driver session;
};

TEST_F(DebuggingABall, StepsShowTheSameStatesForwardsAndBackwards) {
    std::vector<std::pair<double, std::string>> seen;
    while (number("ball.bounces") < 2) {
        seen.emplace_back(session.status().time, session.value("ball.height"));
        session.step();
        session.wait();
    }
    EXPECT_NEAR(session.status().time, bounce_time(2), 1e-9);
    for (; !seen.empty(); seen.pop_back()) {
        session.step_back();
        EXPECT_EQ(session.wait().time, seen.back().first);
        EXPECT_EQ(session.value("ball.height"), seen.back().second);
    }

    session.run();
    session.wait();
    const ScratchFolder folder;
    run_well(file, "hybrid", {"--csv", folder.path("rows.csv")});
    EXPECT_EQ(session.csv(), file_text(folder.path("rows.csv")));
}

TEST_F(DebuggingABall, AnUnwatchedRunCountsTheSameStepsAsSingleOnes) {
    session.try_observe({});
    session.run_to_time(9);
    const std::uint64_t steps = session.wait().position.step;
    const std::string height = session.value("ball.height");
    session.reset();
    session.wait();
    while (session.status().next_time <= 9) {
        session.step();
        session.wait();
    }
    EXPECT_EQ(session.status().position.step, steps);
    session.run_to_time(9);
    session.wait();
    EXPECT_EQ(session.value("ball.height"), height);
}

TEST_F(DebuggingABall, CurvesReachTheClockAndNeverGoBack) {
    const auto expect_curve_up_to = [&](double time) {
        session.wait();
        session.wait_until([&] {
            return trajectories(session.csv())["ball.height"].find(QString::number(time).toStdString() + ":") !=
                   std::string::npos;
        });
        const std::vector<Observed> rows = rows_of(session.csv(), "ball.height");
        EXPECT_TRUE(std::ranges::is_sorted(rows, {}, &Observed::time));
        EXPECT_EQ(rows.back().time, time);
    };
    session.run_to_time(2.625);
    expect_curve_up_to(2.625);
    session.step_back();
    session.run_to_time(3.625);
    expect_curve_up_to(3.625);
    session.try_observe({"ball.height"});
    expect_curve_up_to(3.625);
    session.go_to_time(3.125);
    session.wait();
    ASSERT_EQ(session.try_edit("ball.velocity", "5"), "");
    session.run_to_time(3.375);
    expect_curve_up_to(3.375);
}

TEST_F(DebuggingABall, BreakpointsSeeStateEventsAndContinuousStates) {
    session.set_levels({{"ball", 1}});
    ASSERT_THAT(session.try_breakpoints({"external: ball", "ball.height > 15"}), testing::Each(""));
    session.run();
    const double time = session.wait().time;
    EXPECT_EQ(session.status().hits.at(0).index, 1);
    EXPECT_GT(number("ball.height"), 15);
    EXPECT_NEAR(number("ball.height"), 20 * time - 9.81 / 2 * time * time, 1e-9);
    session.run();
    EXPECT_NEAR(session.wait().time, bounce_time(1), 1e-9);
    EXPECT_THAT(session.trace_text(), testing::ContainsRegex("delta_state.e = 4.077[0-9]*. for bounce"));
    EXPECT_EQ(session.view("ball").transition, devs::Function::delta_state);
}

TEST_F(DebuggingABall, AConditionThatHoldsOnlyWithinAStepIsFound) {
    // Only the first flight gets that high, from 1.91 to 2.16.
    ASSERT_THAT(session.try_breakpoints({"ball.height > 20.3"}), testing::Each(""));
    session.run();
    EXPECT_EQ(session.wait().halt, Halt::breakpoint);
    EXPECT_LT(number("ball.height"), 20.3);
    EXPECT_THAT(session.status().time, AllOf(testing::Gt(2.16), testing::Lt(bounce_time(1))));
    session.run();
    EXPECT_EQ(session.wait().halt, Halt::end);
}

TEST_F(DebuggingABall, BetweenStepsAStateIsShownAndEditedAtTheClock) {
    session.run_to_time(1);
    session.wait();
    EXPECT_NEAR(number("ball.velocity"), 20 - 9.81, 1e-9);
    ASSERT_EQ(session.try_edit("ball.velocity", "0"), "");
    session.run_to_event_of("ball");
    EXPECT_NEAR(session.wait().time, 1 + std::sqrt(2 * (20 - 9.81 / 2) / 9.81), 1e-9);
}

}  // namespace
}  // namespace studio
