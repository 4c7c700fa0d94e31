#include <QElapsedTimer>

#include "tests/debugger/shop_fixture.hpp"

namespace studio {
namespace {

using Moving = Shop;

TEST_F(Moving, StepsByPhaseStepAndInstant) {
    session.open(shop({"line.server[1].service=0"}));
    EXPECT_EQ(status.position, Position{0});
    EXPECT_EQ(status.next_time, 1);
    for (const Phase phase : {Phase::imminents, Phase::output, Phase::route, Phase::transitions}) {
        session.step_phase();
        EXPECT_EQ(session.wait().position, (Position{1, phase}));
        EXPECT_EQ(status.time, 1);
        EXPECT_TRUE(session.view("source").is_imminent);
        EXPECT_EQ(session.view("source").outputs[0].text, phase >= Phase::output ? "{id = 1, born = 1}" : "");
        EXPECT_EQ(session.view("line.server[0]").inputs[0].child_count, phase >= Phase::route ? 1 : 0);
        EXPECT_EQ(session.value("source.sent"), phase == Phase::transitions ? "1" : "0");
    }
    session.step();
    session.step();
    EXPECT_EQ(session.wait().position, Position{3});
    session.step_instant();
    EXPECT_EQ(session.wait().position, Position{5});
    EXPECT_EQ(status.time, 3.5);
    session.step_phase_back();
    EXPECT_EQ(session.wait().position, (Position{5, Phase::route}));
    EXPECT_EQ(session.value("sink.count"), "0");
    session.step_back();
    EXPECT_EQ(session.wait().position, Position{4});
}

TEST_F(Moving, RunsToATimeToAnEventAndToTheEnd) {
    session.open(shop());
    EXPECT_EQ(run_to(3.25).position, Position{3});
    EXPECT_EQ(status.time, 3.25);
    EXPECT_EQ(session.view("line.server[0]").elapsed, 0.25);
    session.run_to_event_of("sink");
    EXPECT_EQ(session.wait().position, Position{5});
    EXPECT_EQ(status.halt, Halt::arrived);

    EXPECT_EQ(run().halt, Halt::end);
    EXPECT_EQ(status.outcome.value_or(devs::Outcome()).reason, devs::Reason::until);
    EXPECT_EQ(session.value("sink.closed"), "true");
    const Position end = status.position;
    session.step_back();
    EXPECT_EQ(session.wait().position, Position{end.step});
    EXPECT_EQ(session.value("sink.closed"), "false");
    EXPECT_EQ(go_to(end).halt, Halt::end);

    session.set_until(30);
    EXPECT_EQ(run().time, 30);
    EXPECT_EQ(session.value("source.sent"), "30");
}

TEST_F(Moving, AnEarlierEndCutsTheTimelineAndTheRows) {
    session.open(shop({}, {"source.sent"}));
    run();
    EXPECT_EQ(session.answer_to<Done>([&](auto reply) { session.set_until(2.5, reply); }).error, "");
    EXPECT_EQ(session.wait().furthest_step, 2);
    EXPECT_EQ(trajectories(session.csv())["source.sent"], "0:0 1:1 2:2 ");
    EXPECT_THAT(session.answer_to<Done>([&](auto reply) { session.set_until(-1, reply); }).error,
                HasSubstr("before the start"));
    EXPECT_EQ(run().time, 2.5);
}

TEST_F(Moving, AMoveThatGoesNowhereSaysWhy) {
    session.open(shop());
    session.step_back();
    session.run_to_event_of("nobody");
    session.go_to_last_change("source.nothing");
    EXPECT_EQ(session.wait().position, Position{0});
    run_to(2);
    EXPECT_EQ(run_to(1).time, 2);
    EXPECT_THAT(session.notices,
                ElementsAre(HasSubstr("start"), HasSubstr("'nobody'"), HasSubstr("start"), HasSubstr("in the past")));
}

TEST_F(Moving, GoesToAnyEarlierStepOrTimeAndPrintsNothingTwice) {
    session.open(shop({"source.talks=true"}));
    run_to(5);
    EXPECT_EQ(go_to({2}).time, 2);
    EXPECT_EQ(session.view("source").states[1].previous, "1");
    EXPECT_EQ(status.furthest_step, 7);
    session.go_to_time(3.6);
    EXPECT_EQ(session.wait().position, Position{4});
    EXPECT_EQ(go_to({1000}).position, Position{7});
    go_to({0});
    session.set_until(7);
    run();
    session.step_back();
    session.step();
    session.wait();
    session.wait_until([&] { return session.output.ends_with("finished\n"); });
    EXPECT_EQ(session.output, "sent 1\nsent 2\nsent 3\nsent 4\nsent 5\nsent 6\nsent 7\nfinished\n");
}

TEST_F(Moving, FindsTheLastChangeFarBack) {
    session.open(endless_shop());
    run_to(10);
    session.try_edit("sink.closed", "true");
    const Position edit = status.position;
    run_to(50'000);
    session.go_to_last_change("sink.count");
    EXPECT_EQ(session.wait().time, 49'999.75);
    session.go_to_last_change("sink.closed");
    EXPECT_EQ(session.wait().position, edit);
    session.go_to_last_change("sink.closed");
    EXPECT_EQ(session.wait().position, edit);
    EXPECT_THAT(session.notices, ElementsAre("no earlier step changed sink.closed"));
}

TEST_F(Moving, ARunAnswersQuestionsAndTakesSettings) {
    session.open(endless_shop());
    session.run();
    session.wait_until([&] { return status.position.step > 1000 && status.transitions_per_second > 0; });
    EXPECT_EQ(status.activity, Activity::running);
    const int sent = std::stoi(session.value("source.sent"));
    EXPECT_TRUE(session.is_moving());
    session.set_levels({{"sink", 2}});
    EXPECT_EQ(session.wait().halt, Halt::level);
    EXPECT_GE(std::stoi(session.value("source.sent")), sent);
    EXPECT_EQ(session.view("sink").transition, devs::Function::delta_ext);

    session.set_levels({});
    session.run();
    session.wait_until([&] { return status.activity == Activity::running; });
    session.pause();
    EXPECT_EQ(session.wait().halt, Halt::request);
}

TEST_F(Moving, APacedRunIsNeverAheadOfTheClock) {
    session.open(shop());
    session.set_pace(20);
    QElapsedTimer timer;
    timer.start();
    QObject::connect(&session, &DebugSession::status_changed, &session, [&](const DebugStatus& now) {
        EXPECT_LE(now.time, 20 * 1e-9 * static_cast<double>(timer.nsecsElapsed()));
    });
    EXPECT_EQ(run_to(6.1).position, Position{8});
}

TEST_F(Moving, InterventionsAreMarkedReplayedAndUndone) {
    session.open(shop({}, {"sink.count"}));
    session.set_levels({{"*", 1}});
    run_to(9);
    session.go_to_time(1.5);
    EXPECT_EQ(session.try_inject("sink.x.in", "{id = 70}"), "");
    EXPECT_EQ(status.time, 1.5);
    EXPECT_EQ(session.try_edit("source.sigma", "inf"), "");
    EXPECT_EQ(status.furthest_step, 3);
    EXPECT_EQ(status.interventions.size(), 2);
    EXPECT_THAT(session.trace_text(), HasSubstr("#2 t=1.5  sink: injected: in = {id = 70, born = 0}"));
    EXPECT_THAT(session.trace_text(), HasSubstr("edited: source.sigma = inf"));

    EXPECT_EQ(go_to({2}).next_time, 1.5);
    EXPECT_EQ(session.value("source.sigma"), "1");
    go_to({0});
    EXPECT_EQ(run().outcome.value_or(devs::Outcome{devs::Reason::error}).reason, devs::Reason::passive);
    EXPECT_EQ(trajectories(session.csv())["sink.count"], "0:0 1.5:1 3.75:2 ");

    session.reset();
    EXPECT_THAT(session.wait().interventions, IsEmpty());
    EXPECT_EQ(status.furthest_step, 0);
    EXPECT_EQ(trajectories(session.csv())["sink.count"], "0:0 ");
}

TEST_F(Moving, ContainersAndTheirElementsCanBeEdited) {
    session.open(shop());
    run_to(2);
    const devs::VariableView id = session.view("line.server[0]").states.at(2).children.at(1).children.at(0);
    EXPECT_TRUE(id.is_editable);
    EXPECT_FALSE(id.is_observable);
    EXPECT_EQ(session.try_edit(id.path, "7"), "");
    EXPECT_EQ(session.value("line.server[0].queue"), "[{id = 1, born = 1}, {id = 7, born = 2}]");
    EXPECT_EQ(session.try_edit("line.server[0].queue", "[{id = 9}]"), "");
    EXPECT_EQ(session.value("line.server[0].queue"), "[{id = 9, born = 0}]");
}

TEST_F(Moving, AMessageInjectedIntoACoupledModelIsObservedAndHitsBreakpoints) {
    session.open(shop({}, {"line.x.in.id"}));
    run_to(1.5);
    session.try_breakpoints({"message: line.x.in"});
    EXPECT_EQ(session.try_inject("line.x.in", "{id = 70}"), "");
    EXPECT_EQ(status.halt, Halt::breakpoint);
    EXPECT_EQ(session.value("line.server[0].queue[1].id"), "70");
    EXPECT_EQ(trajectories(session.csv())["line.x.in.id"], "1:1 1.5:70 ");
}

TEST_F(Moving, ABadInterventionChangesNothing) {
    session.open(shop({"sink.flaw=crash", "sink.at=1"}));
    run_to(3);
    go_to({2});
    EXPECT_THAT(session.try_edit("line.server[0].queue", "[{id = 1}, {id = x}]"), HasSubstr("not a whole number"));
    EXPECT_THAT(session.try_edit("line.server[0].queue[2].id", "1"), HasSubstr("does not exist"));
    EXPECT_THAT(session.try_edit("line.server[0].queue.size", "1"), HasSubstr("whole container"));
    EXPECT_THAT(session.try_edit("source.sigma", "-3"), HasSubstr("negative"));
    EXPECT_THAT(session.try_edit("sink.p.at", "1"), HasSubstr("sysparam"));
    EXPECT_THAT(session.try_inject("source.y.out", ""), HasSubstr("output"));
    EXPECT_THAT(session.try_inject("sink.x.in", ""), HasSubstr("null pointer"));
    EXPECT_EQ(status.position, Position{2});
    EXPECT_EQ(status.furthest_step, 3);
    EXPECT_EQ(session.value("line.server[0].queue"), "[{id = 1, born = 1}, {id = 2, born = 2}]");
}

TEST_F(Moving, AReloadReturnsToTheSameTime) {
    session.open(shop({}, {"sink.count"}));
    run_to(2.5);
    session.try_edit("sink.count", "100");
    run_to(6.1);
    const Position position = status.position;
    const std::string rows = session.csv();
    Debuggable model = shop({}, {"sink.count"});
    session.unload();
    session.reload(model.plugin, model.request);
    EXPECT_EQ(session.wait().position, position);
    EXPECT_EQ(status.time, 6.1);
    EXPECT_EQ(session.csv(), rows);

    model = shop({"line.server[0].service=0.5"});
    session.reload(model.plugin, model.request);
    EXPECT_EQ(session.wait().time, 6.1);
    EXPECT_EQ(session.value("sink.count"), "104");
}

}  // namespace
}  // namespace studio
