#include <cmath>
#include <numbers>
#include <random>

#include "devs/blocks/segment.hpp"
#include "tests/hybrid/runs.hpp"

namespace studio {
namespace {

const std::string qss_cases = "tests/hybrid/qss.devs";

struct Method {
    const char* name;
    double order;
    double quanta_off;  // the bound on the output's error
};

// For x' = -x, theory bounds the state's error by the distance between state and output. The output adds that again.
TEST(Qss, EachMethodKeepsItsErrorBoundAndItsStepsGrowWithItsOrder) {
    for (const auto& [name, order, quanta_off] :
         {Method{"qss1", 1, 2}, {"qss2", 2, 2}, {"qss3", 3, 2}, {"liqss1", 1, 2}}) {
        std::vector<double> steps;
        const double coarse = order == 1 ? 1e-2 : 1e-6;
        for (const double quantum : {coarse, coarse / 1000}) {
            SCOPED_TRACE(testing::Message() << name << " with " << quantum);
            const Ended ended = run_well(
                qss_cases, "decay",
                {"--set", std::string("method=") + name, "--set", "quantum=" + QString::number(quantum).toStdString()});
            EXPECT_LE(std::abs(ended.final_number("state.value") - std::exp(-3)), quantum);
            EXPECT_LE(ended.final_number("gauge.error"), quanta_off * quantum);
            EXPECT_GE(ended.final_number("gauge.error"), quantum / 4);
            steps.push_back(ended.final_number("state.steps"));
        }
        EXPECT_NEAR(std::log(steps[1] / steps[0]) / std::log(1000), 1 / order, 0.03) << name;
    }
}

TEST(Qss, TheOtherBlocksStayWithinTheirQuanta) {
    const Ended ended = run_well(qss_cases, "blocks");
    EXPECT_LE(ended.final_number("of_sine.error"), 1e-4);
    EXPECT_LE(ended.final_number("of_sum.error"), 1e-13);
    EXPECT_LE(ended.final_number("of_cube.error"), 1e-4);
    EXPECT_LE(ended.final_number("of_root.error"), 2e-4);
    EXPECT_LT(ended.final_number("of_root.messages"), 300);
    EXPECT_NEAR(ended.final_number("area.value"), 1000.0 / 3, 1e-8);
    // Up at 2 from time 4, and from -3 again at time 7.
    EXPECT_NEAR(ended.final_number("saw.value"), 3, 1e-12);
    EXPECT_EQ(ended.final_number("top.crossings"), 3);
    EXPECT_EQ(ended.final_number("middle.crossings"), 10);
    EXPECT_EQ(ended.final_number("start.crossings"), 0);
    // High from a twelfth of each period to seven twelfths.
    EXPECT_NEAR(ended.final_number("on_time.value"), 5, 1e-3);
}

TEST(Qss, BadParametersEndTheRun) {
    EXPECT_THAT(run_experiment(qss_cases, "decay", {"--set", "quantum=0"}).err, HasSubstr("quantum must be"));
    EXPECT_THAT(run_experiment(qss_cases, "blocks", {"--set", "relay.lower=2"}).err, HasSubstr("lower level must"));
}

TEST(Qss, APolynomialRisesAtItsFirstRootFromBelow) {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> number(-1, 1);
    for (int trial = 0; trial < 3000; ++trial) {
        devs::Cubic c{};
        for (double& coefficient : c)
            coefficient = random() % 4 == 0 ? 0 : number(random) * std::pow(10, 2 * number(random));
        const auto at = [&](double t) { return c[0] + t * (c[1] + t * (c[2] + t * c[3])); };
        const double time = devs::time_to_rise(c);
        SCOPED_TRACE(testing::PrintToString(c));
        if (time != devs::inf) {
            ASSERT_GT(at(time * (1 + 1e-7) + 1e-12), 0);
        }
        for (double earlier = 1e-6; earlier < std::min(time * (1 - 1e-7), 1e6); earlier *= 1.2)
            ASSERT_LE(at(earlier), 0);
    }
}

TEST(Qss, AFunctionKeepsFeaturesThatComeAfterALongCalm) {
    const Ended ended = run_well(qss_cases, "pulses");
    EXPECT_NEAR(ended.final_number("under_tent.value"), 1, 1e-3);
    EXPECT_NEAR(ended.final_number("under_bell.value"), std::sqrt(std::numbers::pi), 1e-3);
}

TEST(Qss, DetectorsSeeOnlyWhatAnInstantSettlesOn) {
    for (const char* experiment : {"instants", "classic instants"}) {
        SCOPED_TRACE(experiment);
        const Ended ended = run_well(qss_cases, experiment);
        EXPECT_EQ(ended.final_number("calm_detector.crossings"), 0);
        EXPECT_EQ(ended.final_number("detector.crossings"), 1);
        EXPECT_EQ(ended.final_number("under_calm_relay.value"), 0);
        EXPECT_NEAR(run_well(qss_cases, experiment, {"--until", "3"}).final_number("under_relay.value"), 1, 1e-12);
    }
}

TEST(Qss, AFunctionStartsFromZeroAndIsUndefinedOnlyIfThatLasts) {
    const Ended ended = run_well(qss_cases, "instants");
    EXPECT_EQ(ended.final_number("under_cosine.value"), 2);
    EXPECT_EQ(ended.final_number("under_inverse.value"), 2);
    EXPECT_THAT(run_experiment(qss_cases, "instants", {"--set", "step.before=0"}).err,
                HasSubstr("no finite number for 0"));
}

TEST(Qss, ACurvesFirstValueIsNoJumpButALaterOneIs) {
    EXPECT_EQ(run_well(qss_cases, "instants").final_number("alarm.count"), 0);
    EXPECT_EQ(run_well(qss_cases, "instants", {"--set", "step.before=0.25"}).final_number("alarm.count"), 1);
}

}  // namespace
}  // namespace studio
