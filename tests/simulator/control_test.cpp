// Running, stepping, breakpoints, interventions and faults.
#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QProgressBar>
#include <QSlider>
#include <QStatusBar>
#include <QTextBrowser>
#include <random>

#include "app/simulator/window/timeline_slider.hpp"
#include "codegen/file/load.hpp"
#include "codegen/project/text.hpp"
#include "tests/simulator/simulator_fixture.hpp"

namespace studio::test {
namespace {

devs::ModelOptions with_trouble(const char* kind) { return {.settings = {{"source.trouble", kind}}}; }

TEST_F(Simulator, StepsRunsAndResets) {
    EXPECT_EQ(label("activity"), "Ready. The next step is at time 2.");
    click_button(*window, "Step");
    rest();
    EXPECT_EQ(label("time"), "Time 2");
    EXPECT_EQ(value_of("sent"), "1 (was 0)");
    click_button(*window, "Run");
    rest();
    EXPECT_EQ(label("activity"), "Finished: the end time 10 is reached.");
    EXPECT_THAT(label("events_made"), testing::StartsWith("15 events"));
    EXPECT_EQ(child<QProgressBar>(*window).text(), "100%");
    click_button(*window, "Reset");
    rest();
    EXPECT_EQ(label("step"), "step 0");
    EXPECT_EQ(value_of("sent"), "0");
    EXPECT_THAT(drawn("line.server.queue.size"), ElementsAre(std::pair(0, 0)));
}

TEST_F(Simulator, TakesStartAndEndTimeAndRefusesBadOnes) {
    for (const char* bad : {"soon", "1,5", "nan", "-1"}) {
        fill_in("until", bad);
        EXPECT_EQ(child<QLineEdit>(*window, "until").text(), "10") << bad;
        EXPECT_NE(window->statusBar()->currentMessage(), "") << bad;
    }
    fill_in("start", "1");
    hit("F5");
    EXPECT_THAT(value_of("sent"), testing::StartsWith("4"));
    fill_in("until", "21");
    hit("F5");
    EXPECT_THAT(value_of("sent"), testing::StartsWith("10"));
    EXPECT_EQ(std::pair(saved().start, saved().until), std::pair(1.0, 21.0));
    fill_in("until", "4");
    hit("F5");
    EXPECT_EQ(label("time"), "Time 4");
}

TEST_F(Simulator, OpensTheManual) {
    press("F1");
    EXPECT_THAT(child<QTextBrowser>(*window).toPlainText().toStdString(), HasSubstr("DEVS Studio manual"));
}

TEST_F(Simulator, GivesNoReadingOfACurveUntilItsJumpIsRecorded) {
    workspace = load_workspace(source_path("resources/examples/bouncing_ball.devs")).workspace;
    load("hybrid");
    window->workbench().session().run_to_event_of("ball");
    rest();
    const double time = window->workbench().status().time;
    const auto reading = [&](const char* variable) {
        return reading_of({.series = window->workbench().recording()->find(variable), .end = time}, time,
                          Instant::unfinished);
    };
    EXPECT_EQ(reading("ball.velocity"), "…");
    EXPECT_EQ(reading("ball.bounces"), "1");
}

TEST_F(Simulator, RunsAHybridModelWithANewEndAsItIsSaved) {
    workspace = load_workspace(source_path("resources/examples/bouncing_ball.devs")).workspace;
    const auto heights = [&] {
        Points points;
        const Series& series = *window->workbench().recording()->find("ball.height");
        for (std::uint64_t k = 0; k < series.size(); ++k) points.emplace_back(series[k].time, series[k].value);
        return points;
    };
    saved().until = 5;
    load("hybrid");
    hit("F5");
    const Points expected = heights();
    for (const double other_end : {2, 200}) {
        window->workbench().close();
        saved().until = other_end;
        load("hybrid");
        hit("F5");
        click(child<QLineEdit>(*window, "until"));
        press("Ctrl+A");
        type("5");
        hit("F5");
        EXPECT_EQ(status().time, 5) << other_end;
        // A pause adds a point to the curve.
        EXPECT_TRUE(std::ranges::includes(heights(), expected)) << other_end;
    }
}

TEST_F(Simulator, RunToTimeOffersTheVeryPresent) {
    load("day", devs::ModelOptions{.settings = {{"source.gap", "0.123456712"}}});
    hit("F10");
    with_dialog([] { press("Ctrl+T"); }, [](QWidget& /*dialog*/) { press("Return"); });
    rest();
    EXPECT_EQ(status().time, 0.123456712);
    EXPECT_EQ(status().position.step, 1);
}

TEST_F(Simulator, StepsByPhaseAndByInstant) {
    Words steps;
    for (int phase = 0; phase < 4; ++phase) {
        hit("F11");
        steps.push_back(label("step"));
    }
    EXPECT_THAT(steps,
                ElementsAre("step 1: imminents chosen", "step 1: outputs made", "step 1: messages routed", "step 1"));
    hit("Shift+F7");
    EXPECT_EQ(value_of("sent"), "0");
    EXPECT_EQ(value_of("out"), "{id = 1, born = 2}");
    hit("F10");
    hit("Ctrl+F10");
    EXPECT_EQ(label("time"), "Time 4");
}

TEST_F(Simulator, RunsToATimeAStepAndAComponentsEvent) {
    select({"line", "packer"});
    hit("Ctrl+F5");
    EXPECT_EQ(label("time"), "Time 5");
    answer([] { press("Ctrl+T"); }, "8.2");
    EXPECT_EQ(status().position.step, 6);
    answer([] { press("Ctrl+T"); }, "4.5");
    EXPECT_EQ(status().position.step, 2);
    answer([] { press("Ctrl+G"); }, "4");
    EXPECT_EQ(label("step"), "step 4 of 6");
}

TEST_F(Simulator, PacesARunAndPausesIt) {
    fill_in("until", "inf");
    child<QSlider>(*window, "speed").setFocus();
    press("Home");
    EXPECT_EQ(label("pace"), "0.1 a second");
    press("PgUp");
    press("PgUp");
    EXPECT_EQ(label("pace"), "10 a second");
    QElapsedTimer clock;
    clock.start();
    press("F5");
    // The plot grows during the run.
    ASSERT_TRUE(wait_until([&] { return drawn("line.server.queue.size").size() > 3; }));
    click_button(*window, "Pause");
    rest();
    EXPECT_LE(status().time, 10 * static_cast<double>(clock.elapsed() + 100) / 1000);
    EXPECT_THAT(label("activity"), testing::StartsWith("Paused."));
}

TEST_F(Simulator, StepsBackAndFollowsTheTimeline) {
    hit("F10", 8);
    click_button(*window, "Step Back");
    rest();
    EXPECT_EQ(label("step"), "step 7 of 8");
    auto& timeline = child<TimelineSlider>(*window);
    drag(timeline, {timeline.x_of(7), 8}, {timeline.x_of(2), 8});
    rest();
    EXPECT_EQ(label("time"), "Time 4");
    EXPECT_EQ(value_of("sent"), "2 (was 1)");
    hit("Right");
    EXPECT_EQ(label("time"), "Time 5");
    hit("Home");
    EXPECT_EQ(value_of("sent"), "0");
}

TEST_F(Simulator, GoesToTheLastChangeOfAValue) {
    hit("F5");
    click(variables(), item(variables(), "remark"));
    context_menu(*variables().viewport(), {20, 20}, {"Go to the Last Change"});
    EXPECT_EQ(label("time"), "Time 4");
    EXPECT_EQ(value_of("remark"), "second (was =1+1)");
}

TEST_F(Simulator, BreaksOnAConditionForwardsAndBackwards) {
    add_breakpoint("line.server.queue.sise > 1");
    EXPECT_THAT(label("breakpoint_error"), HasSubstr("queue.size"));
    EXPECT_EQ(child<QLineEdit>(*window, "new_breakpoint").text(), "line.server.queue.sise > 1");
    EXPECT_THAT(saved().breakpoints, IsEmpty());
    add_breakpoint("line.server.queue.size > 1");
    hit("F5");
    EXPECT_EQ(banner(), "Breakpoint at time 4: line.server.queue.size > 1");
    EXPECT_EQ(label("inspected"), "line.server");
    hit("F5");
    EXPECT_EQ(label("time"), "Time 6");
    hit("Ctrl+F7");
    EXPECT_EQ(label("time"), "Time 4");

    auto& list = child<QTreeWidget>(*window, "breakpoints");
    tick(list, list.model()->index(0, 0));
    EXPECT_THAT(saved().breakpoints, ElementsAre(SavedBreakpoint{"line.server.queue.size > 1", true}));
    hit("F5");
    EXPECT_EQ(label("time"), "Time 10");
    EXPECT_EQ(banner(), "");
    click(list, list.model()->index(0, 0));
    hit("Del");
    EXPECT_THAT(saved().breakpoints, IsEmpty());
}

TEST_F(Simulator, BreaksOnATransitionAndOnAMessage) {
    select({"line", "server"});
    context_menu(*components().viewport(), components().visualRect(components().currentIndex()).center(),
                 {"Break On", "Confluent Transition"});
    select({"packer"});
    click(variables(), item(variables(), "out"));
    context_menu(*variables().viewport(), {20, 20}, {"Break on a Message"});
    hit("F5");
    EXPECT_EQ(banner(), "Breakpoint at time 5.5: message: line.packer.y.out");
    hit("F5");
    EXPECT_EQ(banner(), "Breakpoint at time 8: confluent: line.server");
    EXPECT_EQ(label("doing"), "delta_conf");

    // They come back with the experiment.
    window->close();
    show(*window);
    load();
    hit("F5");
    EXPECT_EQ(label("time"), "Time 5.5");
}

TEST_F(Simulator, EditsAStateAndReplaysTheEdit) {
    hit("F10");
    double_click(variables(), item(variables(), "sent").siblingAtColumn(1));
    fill_in("new_value", "many");
    EXPECT_THAT(label("value_error"), HasSubstr("many"));
    EXPECT_THAT(status().interventions, IsEmpty());
    fill_in("new_value", "40");
    hit("F10");
    EXPECT_EQ(value_of("sent"), "41 (was 40)");
    hit("F7", 2);
    EXPECT_EQ(value_of("sent"), "1 (was 0)");
    hit("F5");
    EXPECT_THAT(value_of("sent"), testing::StartsWith("44"));
    EXPECT_EQ(status().interventions.size(), 1);
}

TEST_F(Simulator, EditsAnyComponentAtABreakpointAndKeepsTheEditUnderAnEarlierEnd) {
    add_breakpoint("event: line.packer");
    hit("F5");
    select({"source"});
    double_click(variables(), item(variables(), "table").siblingAtColumn(1));
    rest();
    EXPECT_EQ(label("inspected"), "source");
    EXPECT_EQ(child<QLineEdit>(*window, "new_value").text(), "");
    fill_in("new_value", "[1, 2]");
    hit("F10", 4);
    fill_in("until", "7");
    select({"source"});
    EXPECT_EQ(value_of("table"), "size 2 [1, 2]");
}

TEST_F(Simulator, InjectsAMessage) {
    set_level(1);
    hit("F10");
    select({"line", "packer"});
    click(variables(), item(variables(), "in"));
    hit("Return");
    EXPECT_EQ(child<QLineEdit>(*window, "new_value").text(), "{id = 0, born = 0}");
    fill_in("new_value", "{id = 99, born = 1}");
    EXPECT_THAT(value_of("queue"), HasSubstr("id = 99"));
    EXPECT_THAT(rows("trace"), Contains(HasSubstr("intervention")));
    hit("F10");
    EXPECT_EQ(label("time"), "Time 2.5");
}

TEST_F(Simulator, RebuildsReturnsToTheTimeAndOverlaysTheEarlierRun) {
    hit("F10", 5);
    click_button(*window, "Keep to Compare");
    tick("odd");
    tick("odd");
    EXPECT_EQ(window->workbench().earlier(), nullptr);
    find_named(workspace.main.project.atomics, "Source")->ta = "return 1;";
    hit("Ctrl+B");
    EXPECT_EQ(label("time"), "Time 6");
    EXPECT_THAT(value_of("sent"), testing::StartsWith("6"));
    const std::vector<Curve>& curves = plots().figure().placed().at(0).picture.curves;
    ASSERT_EQ(curves.size(), 2);
    EXPECT_EQ(reading_of(curves[0].track, 6), "5");
    EXPECT_EQ(reading_of(curves[1].track, 6), "2");

    // A failed build in between does not lose the time.
    window->unload();
    EXPECT_EQ(label("activity"), "No model is loaded.");
    EXPECT_ANY_THROW(click_button(*window, "Run"));
    hit("Ctrl+B");
    EXPECT_EQ(label("time"), "Time 6");
}

TEST_F(Simulator, ShowsAnExceptionAndACrashAndStepsBackFromThem) {
    for (const auto& [kind, cause] : {std::pair("1", "out of <b>jobs</b>"), {"2", "egmentation"}}) {
        load("day", with_trouble(kind));
        select({"line"});
        hit("F5");
        EXPECT_THAT(banner(), testing::AllOf(HasSubstr("source failed in delta_int at time 6"), HasSubstr(cause)));
        EXPECT_EQ(label("inspected"), "source");
        EXPECT_EQ(value_of("sent"), "2");
        click_button(*window, "Show the Code");
        EXPECT_EQ(places.back().owner + '.' + places.back().key, "Source.delta_int");
        hit("F7", 2);
        EXPECT_LT(status().time, 6);
    }
}

TEST_F(Simulator, StopsAnEndlessTransition) {
    load("day", with_trouble("4"));
    hit("F10", 4);
    press("F10");
    ASSERT_TRUE(wait_until([&] { return label("activity").starts_with("Waiting for the model"); }));
    click_button(*window, "Stop");
    rest();
    EXPECT_THAT(banner(), testing::AllOf(HasSubstr("source"), HasSubstr("delta_int")));
    hit("F7", 2);
    EXPECT_LT(status().time, 6);
}

TEST_F(Simulator, NamesTheCulpritOfAZeroTimeLoop) {
    load("day", with_trouble("3"));
    press("F5");
    rest();
    EXPECT_THAT(banner(), testing::AllOf(HasSubstr("zero-time loop"), HasSubstr("source")));
    const std::uint64_t step = status().position.step;
    hit("F7", 2);
    EXPECT_LT(status().position.step, step);
    EXPECT_EQ(label("time"), "Time 4");
}

TEST_F(Simulator, FindsTheLineOfACrash) {
    load("day", with_trouble("2"));
    hit("F5");
    click_button(*window, "Find the Line");
    ASSERT_TRUE(wait_until([&] { return !banner().starts_with("Building"); }));
    settle();
    EXPECT_THAT(banner(), HasSubstr("Source.delta_int, line 2"));
    click_button(*window, "Show the Code");
    EXPECT_EQ(places.at(0).line, 2);
}

// Nothing waits for the answer to what went before.
TEST_F(Simulator, EndsInTheSameRunWhateverAnImpatientUserDoes) {
    fill_in("until", "60");
    hit("F5");
    const Points expected = drawn("line.server.queue.size");
    std::mt19937 random(3);
    const auto any_of = [&](const QStringList& choices) { return choices[random() % choices.size()]; };
    const QStringList keys = QString(
                                 "F5 F6 Shift+F5 F10 F10 F11 Ctrl+F10 Ctrl+F5 F7 Shift+F7 Ctrl+F7 Ctrl+R Ctrl+B "
                                 "Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+6")
                                 .split(' ');
    Workbench& bench = window->workbench();
    for (int move = 0; move < 300; ++move) {
        press(any_of(keys));
        const std::string path = any_of({"", "source", "line", "line.packer", "spare[140]"}).toStdString();
        const auto kind = random() % 12;
        if (kind < 2) bench.select(path);
        if (kind == 2) bench.set_level(path, random() % 4);
        if (kind == 3) bench.observe({any_of({"source.sent", "source.y.out", "line.packer.phase"}).toStdString()});
        if (kind == 4) bench.unobserve({any_of({"source.sent", "source.y.out"}).toStdString()});
        if (kind == 5) bench.add_breakpoint("event: " + path);
        if (kind == 6) click(child<TimelineSlider>(*window), {1 + int(random() % 400), 8});
        if (kind == 7) click(plots(), {100 + int(random() % 300), 80});
        if (kind == 8) click(*child<QAbstractItemView>(*window, "trace").viewport(), {50, 20});
        if (kind == 9) rest();
    }
    rest();
    bench.set_breakpoints({});
    while (bench.highest_level() > 0) {
        const std::string glob = bench.experiment().debug.back().glob;
        bench.set_level(glob == "*" ? "" : glob, std::nullopt);
    }
    hit("F5");
    EXPECT_EQ(banner(), "");
    EXPECT_EQ(label("activity"), "Finished: the end time 60 is reached.");
    EXPECT_EQ(drawn("line.server.queue.size"), expected);
}

TEST_F(Simulator, ChangesLevelsBesideARuleThatMatchesNothing) {
    saved().debug = {{"spare[999]", 1}};
    load();
    set_level(2);
    hit("F5");
    EXPECT_EQ(label("step"), "step 1");
}

TEST_F(Simulator, SaysWhyAModelIsRefused) {
    load("day", devs::ModelOptions{.replication = 7, .settings = {{"source.nothing", "1"}}});
    EXPECT_THAT(window->windowTitle().toStdString(), HasSubstr("replication 7, source.nothing=1"));
    EXPECT_THAT(banner(), HasSubstr("nothing"));
    load();
    EXPECT_EQ(banner(), "");
    hit("F10");
    EXPECT_EQ(label("time"), "Time 2");
}

}  // namespace
}  // namespace studio::test
