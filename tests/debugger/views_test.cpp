#include "devs/observe/rows.hpp"
#include "tests/debugger/shop_fixture.hpp"

namespace studio {
namespace {

using Views = Shop;

TEST_F(Views, TheTreeComesInPages) {
    session.open(shop());
    const auto page = [&](const std::string& path, std::size_t first) {
        return session.answer_to<devs::TreePage>([&](auto reply) { session.children(path, first, 2, reply); });
    };
    const devs::TreePage root = page("", 1).value;
    EXPECT_EQ(root.parent.child_count, 3);
    ASSERT_EQ(root.children.size(), 2);
    EXPECT_EQ(root.children[0].class_name, "Line");
    EXPECT_TRUE(page("line", 0).value.children.at(0).is_array);
    EXPECT_EQ(page("line.server", 1).value.children.at(0).path, "line.server[1]");
    EXPECT_THAT(page("line.server[2]", 0).error, HasSubstr("array of 2"));
}

TEST_F(Views, TheInspectorShowsTheLastStepOfALongRun) {
    session.open(shop());
    session.set_until(1000);
    run_to(501);
    const devs::ComponentView view = session.view("line.server[0]");
    EXPECT_EQ(view.transition, devs::Function::delta_conf);
    EXPECT_EQ(view.tl, 501);
    EXPECT_EQ(view.tn, 503.5);
    EXPECT_EQ(view.inputs.at(0).text, "{id = 501, born = 501}");
    EXPECT_EQ(view.outputs.at(0).text, "{id = 200, born = 200}");
    EXPECT_EQ(view.sysparams.at(0).text, "2.5");
    EXPECT_FALSE(view.states.at(1).changed);
    EXPECT_TRUE(view.states.at(2).changed);
    EXPECT_EQ(view.states.at(2).child_count, 301);
    const auto rest = session.answer_to<devs::VariableView>(
        [&](auto reply) { session.unfold("line.server[0].queue", 300, 10, reply); });
    ASSERT_EQ(rest.value.children.size(), 1);
    EXPECT_EQ(rest.value.children[0].children.at(0).text, "501");
}

TEST_F(Views, TheEventListAndTheDiagramFollowTheStep) {
    const Debuggable model = shop();
    session.open(model);
    run_to(3.5);
    const devs::EventList list =
        session.answer_to<devs::EventList>([&](auto reply) { session.event_list(2, reply); }).value;
    EXPECT_EQ(list.total, 3);
    ASSERT_EQ(list.events.size(), 2);
    EXPECT_EQ(list.events[0].path, "line.server[1]");
    EXPECT_EQ(list.events[0].phase, "busy");
    EXPECT_EQ(list.events[1].time, 4);

    session.step();
    session.wait();
    const devs::DiagramState top = session.diagram_of("");
    EXPECT_TRUE(top.blocks.at(0).is_next);
    EXPECT_EQ(top.blocks.at(0).time_to_next, 0.25);
    EXPECT_TRUE(top.blocks.at(1).is_imminent);
    EXPECT_TRUE(top.blocks.at(2).has_received);
    EXPECT_EQ(coupling_of(*model.workspace.find_class("Shop").coupled, top.hops.at(0)), 1);
    EXPECT_EQ(coupling_of(*model.workspace.find_class("Line").coupled, session.diagram_of("line").hops.at(0)), 2);
}

TEST_F(Views, ObservingAfterTheRunGivesTheRowsOfDevsRun) {
    session.open(shop({}, {"nothing"}));
    EXPECT_THAT(session.notices, ElementsAre(HasSubstr("'nothing' matches no variable")));
    run();
    go_to({3, Phase::output});
    EXPECT_THAT(session.try_observe({"line.*", "line.y.out", "none"}), ElementsAre("", "", HasSubstr("no variable")));
    EXPECT_EQ(session.wait().position, (Position{3, Phase::output}));
    EXPECT_EQ(session.csv(), run_shop({"--observe", "line.*", "--observe", "line.y.out", "--csv", "-"}).out);
}

TEST_F(Views, RowsCatchUpWithALongRunWhileOneStepsAround) {
    session.open(endless_shop());
    run_to(300'000);
    session.observe({"sink.count"});
    QObject::connect(&session, &DebugSession::status_changed, &session, [this] {
        const std::size_t rows = session.row_bytes.size() / sizeof(devs::Row);
        EXPECT_GE(static_cast<double>(rows), status.rows_time);
    });
    session.go_to({0});
    session.step();
    session.go_to_time(300'000);
    session.step_instant();
    session.step_instant();
    EXPECT_EQ(session.wait().time, 300'000.75);
    std::uint64_t count = 0;
    devs::RowReader().read(session.row_bytes,
                           [&](const devs::Row& row, std::string_view) { count += row.bits == count; });
    EXPECT_EQ(count, 300'001);
}

TEST_F(Views, TheObservedTableReachesBackAsFarAsAsked) {
    session.open(endless_shop());
    run_to(2000);
    const auto table = [&](std::uint64_t last_step, std::size_t count) {
        return session
            .answer_to<devs::ObservedTable>(
                [&](auto reply) { session.observed_table("sink", last_step, count, reply); })
            .value;
    };
    const devs::ObservedTable all = table(~0ULL, 2000);
    EXPECT_THAT(all.columns, ElementsAre("sigma", "count", "closed"));
    EXPECT_FALSE(all.has_earlier);
    ASSERT_EQ(all.entries.size(), 2000);
    for (std::size_t index = 0; index < all.entries.size(); ++index) {
        ASSERT_EQ(all.entries[index].values[1], std::to_string(index));
    }
    const devs::ObservedTable some = table(all.entries[1000].step, 300);
    EXPECT_TRUE(some.has_earlier);
    ASSERT_EQ(some.entries.size(), 300);
    EXPECT_EQ(some.entries.front().time, 701.75);
}

TEST_F(Views, MessagesBetweenChosenComponents) {
    session.open(shop());
    run_to(4);
    const auto log = [&](const Words& components) {
        return session.answer_to<devs::MessageLog>(
            [&](auto reply) { session.messages_between(components, 100, 2, reply); });
    };
    const devs::MessageLog last = log({"source", "line", "sink"}).value;
    EXPECT_TRUE(last.has_earlier);
    ASSERT_EQ(last.entries.size(), 2);
    EXPECT_EQ(last.entries[0].from, 1);
    EXPECT_EQ(last.entries[0].to_port, "sink.x.in");
    EXPECT_EQ(last.entries[1].text, "{id = 4, born = 4}");
    EXPECT_THAT(log({"source", "sink"}).value.entries, IsEmpty());
    EXPECT_THAT(log({"nobody"}).error, HasSubstr("no 'nobody'"));
}

TEST_F(Views, TheTraceIsThatOfDevsRunAfterAnyDetour) {
    Debuggable model = shop();
    model.request.levels = {{"*", 1}};
    session.open(model);
    run_to(7);
    session.go_to({4, Phase::output});
    session.step_phase();
    session.step();
    session.step_phase();
    session.step_phase();
    session.step_instant();
    run();
    EXPECT_EQ(session.trace_text(), run_shop({"--debug", "1"}).err);
}

TEST_F(Views, ALongTraceHasABeginningAGapAndAnEnd) {
    session.open(endless_shop());
    session.set_levels({{"*", 1}, {"nobody", 2}});
    run_to(100'000);
    EXPECT_THAT(session.notices, ElementsAre(HasSubstr("'nobody'")));
    EXPECT_LT(session.trace.size(), 30'000);
    EXPECT_EQ(std::ranges::count(session.trace, devs::TraceKind::gap, &devs::TraceRow::kind), 1);
    EXPECT_TRUE(std::ranges::is_sorted(session.trace, {}, &devs::TraceRow::position));
    EXPECT_EQ(session.trace.front().position.step, 1);
    EXPECT_EQ(session.trace.back().position, status.position);
}

}  // namespace
}  // namespace studio
