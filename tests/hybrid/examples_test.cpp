#include <cmath>

#include "tests/hybrid/runs.hpp"

namespace studio {
namespace {

const std::string ball_example = "resources/examples/bouncing_ball.devs";

TEST(HybridExamples, TheBallBouncesWhenTheFormulaSays) {
    const ScratchFolder folder;
    const std::string csv = folder.path("rows.csv");
    for (const auto& [experiment, variable] : {std::pair("hybrid", "ball.last_bounce"), {"qss", "floor.last_bounce"}}) {
        run_well(ball_example, experiment, {"--observe", variable, "--csv", csv});
        const std::vector<Observed> bounces = rows_of(file_text(csv), variable);
        ASSERT_EQ(bounces.size(), 1 + 25) << experiment;
        for (int n = 1; n <= 25; ++n) EXPECT_NEAR(bounces[n].value, bounce_time(n), 1e-9) << experiment;
    }
}

TEST(HybridExamples, TheQssBallsCurveHasNoGaps) {
    const ScratchFolder folder;
    run_well(ball_example, "qss", {"--csv", folder.path("rows.csv")});
    double last = 0;
    for (const Observed& row : rows_of(file_text(folder.path("rows.csv")), "curve.value"))
        ASSERT_LT(row.time - std::exchange(last, row.time), 0.1);
    EXPECT_EQ(last, 60);
}

TEST(HybridExamples, NeitherBallGoesThroughTheFloor) {
    const Ended hybrid = run_experiment(ball_example, "hybrid", {"--until", "100"});
    EXPECT_THAT(hybrid.err, HasSubstr("ball failed in events at time 81.549"));
    EXPECT_NEAR(hybrid.final_number("ball.height"), 0, 1e-12);
    const Ended qss = run_well(ball_example, "qss", {"--until", "100"});
    EXPECT_EQ(qss.json()["reason"].toString(), "stop");
    EXPECT_NEAR(qss.final_number("height.value"), 0, 1e-6);
}

TEST(HybridExamples, ASweepAveragesTheCurveItself) {
    const Ended ended =
        run_devs({"sweep", source_path(ball_example), "--experiment", "restitutions", "--vary", "ball.restitution=1",
                  "--warmup", "2.038735983690112", "--until", "8.154943934760448", "--csv", "-"});
    ASSERT_EQ(ended.status, 0) << ended.err;
    // From a peak to the floor, the mean height is two thirds of the peak's.
    EXPECT_THAT(ended.out, HasSubstr("13.5915732"));
}

TEST(HybridExamples, TheCanneryMatchesTheToolbox) {
    const Ended ended = run_well("resources/examples/orange_juice.devs", "one day");
    EXPECT_EQ(ended.final_number("counter.trucks"), 23);
    EXPECT_EQ(ended.final_number("counter.pallets"), 958);
    EXPECT_EQ(ended.final_number("bay.longest_queue"), 2);
    EXPECT_NEAR(ended.final_number("tank.highest"), 6000, 1e-9);
}

TEST(HybridExamples, TheThermostatsCycleIsTheClosedForms) {
    const Ended ended = run_well("resources/examples/thermostat.devs", "default");
    EXPECT_NEAR(ended.final_number("thermostat.cycle"), 2 * std::log(11.0 / 9) + 2 * std::log(16.0 / 14), 1e-7);
}

TEST(HybridExamples, HaresAndLynxesKeepTheirInvariant) {
    const ScratchFolder folder;
    run_well("resources/examples/lotka_volterra.devs", "default", {"--csv", folder.path("rows.csv")});
    const std::string csv = file_text(folder.path("rows.csv"));
    const std::vector<Observed> hares = rows_of(csv, "hares.size");
    const std::vector<Observed> lynxes = rows_of(csv, "lynxes.size");
    const auto invariant = [](double h, double l) { return 0.02 * h - 0.8 * std::log(h) + 0.05 * l - std::log(l); };
    ASSERT_GT(hares.size(), 300);
    ASSERT_EQ(hares.size(), lynxes.size());
    for (std::size_t row = 0; row < hares.size(); ++row)
        ASSERT_NEAR(invariant(hares[row].value, lynxes[row].value), invariant(100, 10), 1e-6);
}

TEST(HybridExamples, EachMethodSolvesTheStiffSystemAndTheImplicitOnesInFewSteps) {
    const std::string file = "resources/examples/stiff_system.devs";
    const double quick = -50 - std::sqrt(2499.0);
    const double lasting = 1 / quick;
    const double exact = 20.2 + (0.2 + 20.2 * quick) / (lasting - quick) * std::exp(500 * lasting);

    const ScratchFolder folder;
    std::map<std::string, std::size_t> rows;
    for (const char* experiment : {"stiff", "explicit"}) {
        EXPECT_NEAR(run_well(file, experiment, {"--csv", folder.path("rows.csv")}).final_number("slow"), exact, 1e-6);
        rows[experiment] = rows_of(file_text(folder.path("rows.csv")), "slow").size();
    }
    EXPECT_LT(30 * rows["stiff"], rows["explicit"]);

    const Ended implicit = run_well(file, "liqss1");
    const Ended plain = run_well(file, "qss1");
    EXPECT_NEAR(implicit.final_number("slow.value"), exact, 0.5);
    EXPECT_NEAR(plain.final_number("slow.value"), exact, 0.25);
    EXPECT_LT(30 * implicit.final_number("fast.steps"), plain.final_number("fast.steps"));
}

}  // namespace
}  // namespace studio
