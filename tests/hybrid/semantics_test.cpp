#include <cmath>
#include <numbers>

#include "tests/hybrid/runs.hpp"

namespace studio {
namespace {

const std::string cases = "tests/hybrid/cases.devs";

TEST(StateEvents, TwoInOneStepHappenInOrderAndTwoAtOnceTogether) {
    const Ended apart = run_well(cases, "two in a step");
    EXPECT_NEAR(apart.final_number("any_time"), 50.00001, 1e-12);
    EXPECT_NEAR(apart.final_number("up_time"), 50.00002, 1e-12);
    EXPECT_EQ(apart.final_number("together"), 0);

    const Ended together = run_well(cases, "two at once");
    EXPECT_EQ(together.final_number("together"), 1);
    EXPECT_EQ(together.json()["transitions"].toObject()["external"].toInt(), 1);
}

TEST(StateEvents, ACrossingThereAndBackIsFoundIfItIsWiderThanTheWidth) {
    for (const auto& [experiment, end] : {std::pair("blip", 61.288), std::pair("narrow blip", 61.23751)}) {
        const Ended ended = run_well(cases, experiment);
        EXPECT_EQ(ended.final_number("anys"), 2) << experiment;
        EXPECT_NEAR(ended.final_number("any_time"), end, 1e-10) << experiment;
    }
}

TEST(StateEvents, StartingOnZeroIsNoCrossingAndTheDirectionCounts) {
    const Ended ended = run_well(cases, "sine");
    EXPECT_EQ(ended.final_number("anys"), 3);
    EXPECT_EQ(ended.final_number("ups"), 1);
    EXPECT_NEAR(ended.final_number("up_time"), 2 * std::numbers::pi, 1e-7);
}

TEST(StateEvents, ACrossingMayReadTheTimeOrJump) {
    EXPECT_NEAR(run_well(cases, "late").final_number("any_time"), 1000003.5, 1e-9);
    const Ended square = run_well(cases, "square");
    EXPECT_EQ(square.final_number("ups"), 5);
    EXPECT_NEAR(square.final_number("up_time"), 9, 1e-12);
}

TEST(StateEvents, AnotherTransitionsJumpAcrossZeroIsAnEventButItsOwnResetIsNot) {
    const Ended jump = run_well(cases, "jump");
    EXPECT_EQ(jump.final_number("ups"), 1);
    EXPECT_EQ(jump.final_number("up_time"), 2);
    EXPECT_NEAR(jump.final_number("u"), 12.5, 1e-12);

    const Ended sawtooth = run_well(cases, "sawtooth");
    EXPECT_EQ(sawtooth.final_number("anys"), 10);
    EXPECT_NEAR(sawtooth.final_number("u"), 0.5, 1e-12);
}

TEST(StateEvents, OneThatTiesWithATimeEventGoesFirstAndKeepsTheTie) {
    const Ended ended = run_well(cases, "tie");
    EXPECT_EQ(ended.final_number("ticks"), 3);
    EXPECT_EQ(ended.final_number("ups_at_tick"), 1);
}

TEST(StateEvents, InterruptionsNeitherLoseNorMoveThem) {
    const Ended ended = run_well(cases, "crowd");
    for (int index = 0; index < 40; ++index) {
        const std::string ball = "ball[" + std::to_string(index) + "].";
        const double restitution = 0.9 + 0.002 * index;
        const auto bounces = static_cast<int>(ended.final_number(ball + "bounces"));
        EXPECT_NEAR(ended.final_number(ball + "last_bounce"), bounce_time(bounces, restitution), 1e-9) << ball;
        EXPECT_GT(bounce_time(bounces + 1, restitution), 30) << ball;
    }
}

TEST(Accumulation, IsReportedWithTheBallStillOnTheFloor) {
    for (const char* experiment : {"ball", "stiff ball"}) {
        for (const double floor : {0.0, 1.0, -1000.0}) {
            for (const double restitution : {0.95, 0.5, 0.01, 0.0}) {
                SCOPED_TRACE(testing::Message() << experiment << ", floor " << floor << ", keeps " << restitution);
                const Ended ended = run_experiment(
                    cases, experiment,
                    {"--set", "floor=" + std::to_string(floor), "--set", "restitution=" + std::to_string(restitution)});
                EXPECT_EQ(ended.status, 1);
                EXPECT_THAT(ended.err, AllOf(HasSubstr("cases.devs:"), HasSubstr("state event 'bounce' accumulates")));
                EXPECT_NEAR(ended.json()["time"].toDouble(), bounce_time(10'000, restitution),
                            floor == 0 ? 1e-6 : 1e-2);
                EXPECT_NEAR(ended.final_number("height"), floor, 1e-9);
            }
        }
    }
}

TEST(Accumulation, OfASwitchWithoutHysteresisIsReported) {
    const Ended ended = run_experiment(cases, "relay");
    EXPECT_THAT(ended.err, HasSubstr("accumulates"));
    EXPECT_NEAR(ended.json()["time"].toDouble(), 1, 1e-6);
}

TEST(Accumulation, IsAvoidedByComingToRestWhichIsPassive) {
    const Ended rests = run_well(cases, "ball", {"--set", "rest_below=1", "--until", "inf"});
    EXPECT_EQ(rests.json()["reason"].toString(), "passive");
    EXPECT_EQ(rests.final_number("bounces"), 59);

    // Leaving zero later is no crossing, in either direction.
    const Ended falls = run_well(cases, "ball", {"--set", "rest_below=100", "--set", "pause=1", "--until", "6"});
    EXPECT_NEAR(falls.final_number("height"), -9.81 / 2 * std::pow(5 - bounce_time(1), 2), 1e-9);
}

TEST(ContinuousWires, CrossLevelsAndArraysInTheOrderOfTheirDependencies) {
    const Ended ended = run_well(cases, "spring", {"--final", "force.last.y.out[0]"});
    EXPECT_NEAR(ended.final_number("position.value"), std::cos(20), 1e-6);
    EXPECT_NEAR(ended.final_number("force.last.y.out[0]"), -4 * ended.final_number("position.value"), 1e-14);
}

TEST(ContinuousWires, AnAlgebraicLoopOrASecondSourceIsRefusedByName) {
    const Ended loop = run_experiment(cases, "spring", {"--set", "wiring=1"});
    EXPECT_EQ(loop.status, 2);
    EXPECT_THAT(loop.err,
                AllOf(HasSubstr("cases.devs:"), HasSubstr("algebraic loop: force.last.y.out[0] -> spare.y.out[0] -> "
                                                          "force.link[2].y.out[1] -> force.link[1].y.out[1] -> "
                                                          "force.link[0].y.out[1] -> force.last.y.out[0]")));
    const Ended twice = run_experiment(cases, "spring", {"--set", "wiring=2"});
    EXPECT_EQ(twice.status, 2);
    EXPECT_THAT(twice.err, HasSubstr("force.link[2].x.in[0] has two sources, position.y.out and spare.y.out[0]"));
}

TEST(ContinuousWires, TransitionsSeeTheValuesFromBeforeTheirStep) {
    const Ended parallel = run_well(cases, "swap");
    EXPECT_EQ(parallel.final_number("a.value"), 2);
    EXPECT_EQ(parallel.final_number("b.value"), 1);
    const Ended classic = run_well(cases, "classic swap");
    EXPECT_EQ(classic.final_number("a.value"), 2);
    EXPECT_EQ(classic.final_number("b.value"), 2);
}

TEST(Solvers, SystemsOfEverySizeFollowTheirWires) {
    for (int count = 1; count <= 12; ++count) {
        const int last = count - 1;
        const Ended ended = run_well(cases, "cascade", {"--set", "count=" + std::to_string(count)});
        EXPECT_NEAR(ended.final_number("tank[" + std::to_string(last) + "].level"),
                    std::pow(10, last) * std::exp(-10) / std::tgamma(count), 1e-8);
    }
}

TEST(Solvers, AStateWithoutADerivativeStaysConstant) {
    // Fills fresh memory, which would show as a rate.
    qputenv("MALLOC_PERTURB_", "191");
    const Ended ended = run_well(cases, "fed");
    qunsetenv("MALLOC_PERTURB_");
    EXPECT_EQ(ended.final_number("reservoir.level"), 1);
    EXPECT_NEAR(ended.final_number("tank.level"), 1 - std::exp(-1), 1e-8);
}

TEST(ContinuousWires, AnOutputThatAMethodReadsIsUpToDateOrRefused) {
    EXPECT_NEAR(run_well(cases, "indirect").final_number("level"), std::exp(-2), 1e-8);
    EXPECT_THAT(run_experiment(cases, "indirect", {"--set", "reads_later=true"}).err,
                HasSubstr("reads another output"));
}

TEST(StateEvents, OneThatATieMovesEarlierHappensOnce) {
    const Ended ended =
        run_well(cases, "appointments", {"--set", "b.crossing=0.30000000000000004", "--set", "c.due=0.3"});
    EXPECT_EQ(ended.final_number("b.crossings"), 1);
    EXPECT_EQ(ended.final_number("b.seen"), 0.3);
}

TEST(StateEvents, AnotherSolversStepDoesNotMoveATie) {
    // The steps of `a` end between these two times.
    const Ended ended = run_well(cases, "appointments",
                                 {"--set", "b.crossing=0.3984375000000002", "--set", "c.due=0.3984374999999997"});
    EXPECT_EQ(ended.final_number("b.seen"), 0.3984374999999997);
    EXPECT_EQ(ended.final_number("c.seen"), 0.3984374999999997);
}

TEST(Solvers, TheTolerancesAreTheExperiments) {
    const double error = std::abs(run_well(cases, "coarse spring").final_number("position.value") - std::cos(20));
    EXPECT_GT(error, 1e-5);
    EXPECT_LT(error, 1e-2);
}

TEST(Solvers, TheStiffOneKeepsItsOrderWhenTheEquationsReadTheTime) {
    const ScratchFolder folder;
    const Ended ended = run_well(cases, "forced", {"--observe", "u", "--csv", folder.path("rows.csv")});
    EXPECT_NEAR(ended.final_number("u"), std::sin(10), 1e-7);
    EXPECT_LT(rows_of(file_text(folder.path("rows.csv")), "u").size(), 100'000);  // without its order, over a million
}

TEST(Solvers, AFailureIsReportedWhereTheModelReachesIt) {
    const Ended drain = run_experiment(cases, "drain");
    EXPECT_EQ(drain.status, 1);
    EXPECT_THAT(drain.err, AllOf(HasSubstr("failed in derivative"), HasSubstr("der.u is NaN")));
    EXPECT_NEAR(drain.json()["time"].toDouble(), 2 - 0.02 * std::log(101), 1e-5);

    EXPECT_NEAR(run_well(cases, "guarded drain").final_number("any_time"), 1, 1e-8);

    const Ended explosion = run_experiment(cases, "explosion");
    EXPECT_THAT(explosion.err, HasSubstr("s.u may grow without bound"));
    EXPECT_NEAR(explosion.json()["time"].toDouble(), 1, 1e-6);
}

TEST(Curves, LookingChangesNothingAndRowsAreInOrder) {
    const ScratchFolder folder;
    const std::string csv = folder.path("rows.csv");
    for (const char* experiment : {"crowd", "spring"}) {
        const auto fingerprint = [&](Words more) {
            more.insert(more.end(), {"--fingerprint", "--until", "5"});
            return run_well(cases, experiment, more).json()["fingerprint"].toString();
        };
        const QString plain = fingerprint({});
        EXPECT_EQ(fingerprint({"--debug", "3", "--trace", folder.path("trace.txt")}), plain);
        EXPECT_EQ(fingerprint({"--observe", "*", "--csv", csv}), plain);

        std::istringstream lines(file_text(csv));
        std::vector<double> times;
        for (std::string line; std::getline(lines, line);) times.push_back(std::atof(line.c_str()));
        EXPECT_TRUE(std::is_sorted(times.begin(), times.end()));
        EXPECT_EQ(times.back(), 5);
    }
}

TEST(Curves, LieOnTheSolutionCloseTogetherWithBothSidesOfAJump) {
    const ScratchFolder folder;
    run_well(cases, "ball", {"--until", "5", "--observe", "*", "--csv", folder.path("rows.csv")});
    const std::string csv = file_text(folder.path("rows.csv"));
    double last = 0;
    for (const auto [time, height] : rows_of(csv, "height")) {
        const bool has_bounced = time > bounce_time(1);
        const double flown = has_bounced ? time - bounce_time(1) : time;
        EXPECT_NEAR(height, (has_bounced ? 19 : 20) * flown - 9.81 / 2 * flown * flown, 1e-11) << time;
        EXPECT_LE(time - std::exchange(last, time), 0.1 + 1e-12);
    }
    EXPECT_EQ(last, 5);
    std::vector<double> at_bounce;
    for (const auto [time, velocity] : rows_of(csv, "velocity"))
        if (std::abs(time - bounce_time(1)) < 1e-9) at_bounce.push_back(velocity);
    EXPECT_THAT(at_bounce, testing::ElementsAre(DoubleNear(-20, 1e-11), DoubleNear(19, 1e-11)));
}

TEST(StateEvents, TurningBackAtZeroIsACrossingWhateverTheRounding) {
    for (const char* setting : {"resets=true", "resets=false"}) {
        const Ended ended = run_well(cases, "counted", {"--set", setting});
        EXPECT_EQ(ended.final_number("downs"), 25) << setting;
        EXPECT_EQ(ended.final_number("ups"), 25) << setting;
    }
}

TEST(StateEvents, LeavingZeroAfterStayingThereIsNoCrossing) {
    EXPECT_EQ(run_well(cases, "clamp").final_number("ups"), 0);
}

TEST(Solvers, ADerivativeMayReadTheTimeThroughASysparam) {
    EXPECT_NEAR(run_well(cases, "driven").final_number("u"), 1 - std::cos(3), 1e-7);
}

TEST(Solvers, EquationsNeedNotHoldBeyondTheEndOrASwitch) {
    EXPECT_NEAR(run_well(cases, "root").final_number("u"), 2 * std::sqrt(3), 1e-6);
    EXPECT_NEAR(run_well(cases, "root", {"--set", "period=1"}).final_number("u"), 2 * std::sqrt(3), 1e-6);
    EXPECT_NEAR(run_well(cases, "table").final_number("u"), 6, 1e-4);
    EXPECT_NEAR(run_well(cases, "table", {"--set", "off_at=3", "--until", "5"}).final_number("u"), 6, 1e-4);

    for (const char* experiment : {"root", "table"}) {
        const Ended beyond = run_experiment(cases, experiment, {"--until", "5"});
        EXPECT_THAT(beyond.err, HasSubstr("failed in derivative"));
        EXPECT_NEAR(beyond.json()["time"].toDouble(), 3, 1e-12);
    }
}

TEST(Solvers, ASlidingModeIsReportedButStiffnessIsNot) {
    const Ended slide = run_experiment(cases, "slide");
    EXPECT_THAT(slide.err, AllOf(HasSubstr("der.u keeps jumping"), HasSubstr("sliding mode")));
    EXPECT_NEAR(slide.json()["time"].toDouble(), 1, 0.1);
    EXPECT_NEAR(run_well(cases, "quick decay").final_number("u"), 1, 1e-6);
}

TEST(Solvers, TheStiffOneStartsOnTheEdgeOfTheDomain) {
    EXPECT_NEAR(run_well(cases, "edge").final_number("u"), 2 - std::numbers::e, 1e-6);
}

}  // namespace
}  // namespace studio
