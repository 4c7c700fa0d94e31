#include <unistd.h>

#include <csignal>
#include <fstream>

#include "app/client/run_problems.hpp"
#include "tests/debugger/shop_fixture.hpp"

namespace studio {
namespace {

using devs::Function;

class Faults : public Shop {
protected:
    void open_with(const std::string& flaw) {
        Debuggable model = shop({"sink.flaw=" + flaw}, {"sink.count"});
        model.request.settings.run.most_steps_per_instant = 1000;
        session.open(model);
    }

    devs::Fault fault() const { return status.fault.value_or(devs::Fault()); }

    void expect_culprit(Function function, const std::string& cause, Position position) {
        EXPECT_EQ(status.halt, Halt::fault);
        EXPECT_EQ(fault().path, "sink");
        EXPECT_EQ(fault().function, function);
        EXPECT_THAT(fault().cause, HasSubstr(cause));
        EXPECT_EQ(status.position, position);
    }

    // The sink is about to take its third job.
    void expect_usable_before_step_13() {
        EXPECT_EQ(status.time, 8.75);
        EXPECT_EQ(session.value("sink.count"), "2");
        EXPECT_EQ(session.view("sink").inputs.at(0).text, "{id = 3, born = 3}");
        EXPECT_EQ(trajectories(session.csv())["sink.count"], "0:0 3.75:1 6.25:2 ");
        session.step_back();
        EXPECT_EQ(session.wait().position, Position{12});
        EXPECT_FALSE(status.fault);
        EXPECT_EQ(session.try_edit("sink.count", "10"), "");
        run_to(9);
        EXPECT_EQ(trajectories(session.csv())["sink.count"], "0:0 3.75:1 6.25:2 8.5:10 8.75:11 ");
    }
};

TEST_F(Faults, ACrash) {
    open_with("crash");
    run();
    expect_culprit(Function::delta_ext, "null pointer", {13, Phase::route});
    EXPECT_TRUE(status.crashed);
    session.step();
    session.wait();
    expect_culprit(Function::delta_ext, "null pointer", {13, Phase::route});
    const Debuggable model = shop();
    const auto problem =
        problem_of(session.failure().value_or(RunEnd{devs::Outcome()}), model.workspace, model.plugin, 0);
    EXPECT_EQ(problem.value_or(Diagnostic()).place.owner, "Sink");
    expect_usable_before_step_13();
}

TEST_F(Faults, AnException) {
    open_with("exception");
    run();
    expect_culprit(Function::delta_ext, "too many", {13, Phase::route});
    EXPECT_FALSE(status.crashed);
    go_to({2});
    EXPECT_EQ(go_to({13}).position, (Position{13, Phase::route}));
    expect_usable_before_step_13();
}

TEST_F(Faults, ANegativeTimeAdvance) {
    open_with("bad_ta");
    run();
    expect_culprit(Function::ta, "negative", {13, Phase::route});
    expect_usable_before_step_13();
}

TEST_F(Faults, AnEndlessTransitionIsStopped) {
    open_with("endless");
    session.run();
    session.wait_until([&] { return !session.output.empty(); });
    session.stop();
    session.wait();
    expect_culprit(Function::delta_ext, "did not return", {13, Phase::route});
    expect_usable_before_step_13();
}

TEST_F(Faults, ACrashInLambda) {
    open_with("in_lambda");
    run();
    expect_culprit(Function::lambda, "abort()", {14, Phase::imminents});
    session.step_phase();
    session.wait();
    expect_culprit(Function::lambda, "abort()", {14, Phase::imminents});
    EXPECT_TRUE(session.view("sink").is_imminent);
}

TEST_F(Faults, AZeroTimeLoop) {
    open_with("loop");
    run();
    const Position last{status.furthest_step};
    EXPECT_NEAR(last.step, 1013, 2);
    expect_culprit(Function::ta, "zero-time loop", last);
    session.step_back();
    EXPECT_EQ(session.wait().position, Position{last.step - 1});
    EXPECT_EQ(session.try_edit("sink.sigma", "inf"), "");
    EXPECT_EQ(run().halt, Halt::end);
}

TEST_F(Faults, AtTheStart) {
    open_with("in_init");
    expect_culprit(Function::init, "no start", {0, Phase::imminents});
    EXPECT_EQ(session.value("sink.count"), "0");
    EXPECT_EQ(run().halt, Halt::fault);
    EXPECT_THAT(session.try_edit("sink.count", "1"), HasSubstr("failed at its start"));
    session.reset();
    EXPECT_EQ(session.wait().halt, Halt::fault);
}

TEST_F(Faults, AtTheEnd) {
    open_with("in_finish");
    run();
    expect_culprit(Function::finish, "no end", {status.furthest_step});
    EXPECT_EQ(session.value("sink.closed"), "false");
}

TEST_F(Faults, AProcessThatVanishes) {
    open_with("vanish");
    run_to(7);
    EXPECT_EQ(run().halt, Halt::fault);
    EXPECT_THAT(fault().cause, HasSubstr("process was ended"));
    EXPECT_EQ(status.position, Position{10});
    EXPECT_EQ(trajectories(session.csv())["sink.count"], "0:0 3.75:1 6.25:2 ");
}

TEST_F(Faults, FarIntoATracedRunTheLastRowsLeadToTheCulprit) {
    session.open(endless_shop({"sink.flaw=crash", "sink.at=200000"}));
    session.set_levels({{"*", 1}});
    EXPECT_EQ(run().time, 200'000.75);
    EXPECT_EQ(session.value("sink.count"), "199999");
    EXPECT_THAT(devs::trace_line(session.trace.back()), HasSubstr("t=200000.75  sink: delta_ext"));
}

TEST_F(Faults, AReloadWithTheFixGoesToTheStepThatFailed) {
    open_with("crash");
    run();
    const Debuggable fixed = shop();
    session.reload(fixed.plugin, fixed.request);
    EXPECT_EQ(session.wait().position, (Position{13, Phase::route}));
    EXPECT_EQ(run().halt, Halt::end);
}

TEST_F(Faults, AReloadThatFailsEarlyKeepsItsGoalForTheNext) {
    const Debuggable good = shop();
    const Debuggable bad = shop({"sink.flaw=in_init"});
    session.open(good);
    session.try_edit("sink.count", "100");
    run_to(7);
    session.reload(bad.plugin, bad.request);
    EXPECT_EQ(session.wait().halt, Halt::fault);
    session.reload(good.plugin, good.request);
    EXPECT_EQ(session.wait().time, 7);
    EXPECT_EQ(session.value("sink.count"), "102");
}

TEST_F(Faults, ARefusedModelUnloadsTheSession) {
    EXPECT_THAT([&] { session.open(shop({"sink.nothing=1"})); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("nothing")));
    EXPECT_EQ(status.activity, Activity::unloaded);
    EXPECT_EQ(session.open(shop()).halt, Halt::arrived);
}

bool is_alive(int process) {
    std::string status;
    std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), status);
    return !status.empty() && status.find(") Z") == std::string::npos;
}

TEST_F(Faults, ProcessesStayFewAndNoneOutlivesTheWorker) {
    session.open(endless_shop());
    const int worker = child_processes(getpid()).at(0);
    session.run();
    // Each report comes after a slice of the run, which is long enough for a checkpoint.
    int reports = 0;
    const auto counting = QObject::connect(&session, &DebugSession::status_changed, [&] { ++reports; });
    session.wait_until([&] { return reports > 80; });
    QObject::disconnect(counting);
    session.pause();
    session.wait();
    session.wait_until([&] { return child_processes(worker).size() <= 66; });

    const std::vector<int> runners = child_processes(worker);
    EXPECT_GT(runners.size(), 3);
    kill(worker, SIGKILL);
    session.wait_until([&] { return status.activity == Activity::unloaded; });
    EXPECT_TRUE(session.failure());
    Driver().wait_until([&] { return std::ranges::none_of(runners, is_alive); });
}

}  // namespace
}  // namespace studio
