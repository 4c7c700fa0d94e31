// From the Modeler to the Simulator and to a sweep, by mouse and keyboard.
#include <QCheckBox>
#include <QStatusBar>

#include "app/common/banner.hpp"
#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/sweep/chart_view.hpp"
#include "app/modeler/sweep/sweep_results.hpp"
#include "codegen/edit/symbol.hpp"
#include "tests/modeler/running_fixture.hpp"

namespace studio::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Running, FromAnEmptyProjectToTheRightPointsInThePlot) {
    click_button(*window, "New Project");
    menu_with_name({"Model", "New Atomic Model", "Empty…"}, "Feeder");
    add_row("outputs", "out\tint");
    add_row("states", "sent\tint");
    write_code("ta", "return 2;");
    write_code("lambda", "y.out.send(s.sent + 1);");
    write_code("delta_int", "++s.sent;");

    menu_with_name({"Model", "New Atomic Model", "Empty…"}, "Machine");
    add_row("inputs", "job\tint");
    add_row("sysparams", "service\tdouble\t3");
    add_row("states", "sigma\tdouble\tinf");
    add_row("states", "in_work\tint");
    write_code("delta_ext",
               "if (s.in_work == 0) {\ns.in_work = x.job.front();\ns.sigma = p.service;\n} else {\ns.sigma -= e;\n}");
    write_code("delta_int", "s.in_work = 0;\ns.sigma = inf;");

    go_to("Model");
    Canvas& canvas = child<Canvas>(*window);
    for (const auto& [name, x] : {std::pair("Feeder", 100), {"Machine", 400}}) {
        double_click(canvas, {x, 100});
        type(name + QString("\n"));
    }
    const auto pin = [&](int node, const char* name) {
        const std::vector<Pin>& pins = canvas.diagram().nodes.at(node).pins;
        const auto index = std::ranges::find(pins, name, &Pin::port) - pins.begin();
        return canvas.to_widget(canvas.diagram().position({node, static_cast<int>(index)})).toPoint();
    };
    drag(canvas, pin(0, "out"), pin(1, "job"));
    press("Ctrl+B");
    wait_for_build();
    ASSERT_EQ(window->build().state(), LiveBuild::State::built) << problems().join('\n').toStdString();

    press("F5");
    auto& simulator = front<SimulatorWindow>();
    EXPECT_EQ(rest(simulator).time, 0);
    enter(simulator, "until", "12");
    for (const double time : {2, 4, 5}) {
        choose_menu(simulator, {"Run", "Step"});
        EXPECT_EQ(rest(simulator).time, time);
    }
    press("F5");
    EXPECT_EQ(rest(simulator).time, 12);
    // Jobs come at 2, 4, 6 and so on and take 3, so every second one finds the machine busy.
    EXPECT_THAT(steps_drawn(simulator, "machine.in_work"),
                ElementsAre(QPoint(0, 0), QPoint(2000, 1000), QPoint(5000, 0), QPoint(6000, 3000), QPoint(9000, 0),
                            QPoint(10'000, 5000)));
    EXPECT_EQ(project().experiments.at(0).until, 12);
}

TEST_F(Running, ARebuildReturnsToItsTimeAndAFailedOneLeavesNoOldModel) {
    open_shop("Source");
    press("F5");
    auto& simulator = front<SimulatorWindow>();
    for (int step = 0; step < 3; ++step) {
        rest(simulator);
        choose_menu(simulator, {"Run", "Step"});
    }
    EXPECT_EQ(rest(simulator).time, 4);

    show(*window);
    write_code("ta", "return one;");
    show(simulator);
    press("Ctrl+B");
    front<ModelerWindow>();
    EXPECT_EQ(simulator.workbench().status().activity, Activity::unloaded);
    EXPECT_TRUE(code("ta").is_underlined(1, 9));

    write_code("ta", "return 4;");
    press("F5");
    front<SimulatorWindow>();
    EXPECT_EQ(rest(simulator).time, 4);
    EXPECT_EQ(simulator.workbench().status().transitions.total(), 2);
}

TEST_F(Running, ATickInTheSimulatorKeepsARenameInTheModeler) {
    open_shop("day");
    Document& document = window->document();
    document.edit("Observe", [](Project& edited) { edited.experiments[0].observe = {"server.sigma"}; });
    press("F5");
    auto& simulator = front<SimulatorWindow>();
    rest(simulator);
    document.edit_workspace("Rename", [](Workspace& edited) {
        EXPECT_EQ(rename_symbol(edited, {Symbol::Kind::component, "Shop", "server"}, "clerk"), std::nullopt);
    });
    simulator.workbench().observe({"source.y.out"});
    simulator.workbench().observe({"server.phase"});
    EXPECT_THAT(project().experiments[0].observe, ElementsAre("clerk.sigma", "source.y.out"));
    EXPECT_THAT(simulator.statusBar()->currentMessage().toStdString(), HasSubstr("no longer has server.phase"));
}

TEST_F(Running, WhatTheSimulatorChangesIsSavedAndCanBeUndone) {
    open_shop("day");
    press("F5");
    auto& simulator = front<SimulatorWindow>();
    rest(simulator);
    show(*window);
    enter(*window, "start", "1");
    menu_with_name({"Model", "Rename…"}, "night");
    show(simulator);
    enter(simulator, "until", "25");
    ASSERT_TRUE(wait_until([&] { return project().experiments[0].until == 25; }, 20'000));
    press("Ctrl+S");
    EXPECT_THAT(read("shop.devs").toStdString(),
                AllOf(HasSubstr("name = \"night\""), HasSubstr("start = 1\nuntil = 25\n")));
    show(*window);
    menu({"Edit", "Undo Change Experiment"});
    EXPECT_EQ(project().experiments[0].until, 10);
    window->document().undo_stack().setClean();
    window->close();
    EXPECT_TRUE(std::ranges::none_of(QApplication::topLevelWidgets(), &QWidget::isVisible));
}

TEST_F(Running, ASweepShowsIntervalsAndExportsWhatTheCommandWrites) {
    open_lab("queue");
    set_cell("vary", 0, 1, "0.2:0.2:0.6");
    press("F6");
    auto& sweep = front<SweepWindow>();
    wait_for_status(sweep, "Complete: 30 runs");
    EXPECT_EQ(cell(sweep, "points", 2, 0), "0.6");
    EXPECT_THAT(cell(sweep, "points", 2, 2).toStdString(), testing::MatchesRegex("2\\.[0-9]+ ± 0\\.[0-9]+"));
    const auto mark = [&](int index) { return child<ChartView>(sweep).chart().lines.at(0).marks.at(index); };
    auto& points = child<QTableView>(sweep, "points");
    click(points, points.model()->index(0, 3));
    EXPECT_EQ(mark(2).x, 0.6);
    EXPECT_NEAR(mark(2).mean, 1.5, 2 * mark(2).half_width);
    const double difference = mark(2).mean - mark(0).mean;
    click_button(sweep, "Differences from the first row");
    EXPECT_NEAR(mark(2).mean, difference, 1e-9);
    EXPECT_EQ(cell(sweep, "points", 0, 3), "");

    for (const auto& [entry, name] :
         {std::pair("Export Runs…", "runs"), {"Export Summary…", "summary"}, {"Export Chart…", "chart"}}) {
        show(sweep);
        choose_file([&, entry = entry] { choose_menu(sweep, {"Sweep", entry}); }, name);
    }
    show(*window);
    press("Ctrl+S");
    const std::string model = path("lab.devs").toStdString();
    EXPECT_EQ(read("runs.csv").toStdString(), run_devs({"sweep", model, "--experiment", "queue", "--csv", "-"}).out);
    EXPECT_EQ(read("summary.csv").toStdString(),
              run_devs({"sweep", model, "--experiment", "queue", "--summary", "-"}).out);
    EXPECT_THAT(read("chart.svg").toStdString(), HasSubstr("mean(station.jobs.size)"));

    EXPECT_FALSE(child<Banner>(sweep, "outdated").isVisible());
    enter(*window, "seed", "2");
    EXPECT_TRUE(child<Banner>(sweep, "outdated").isVisible());
}

TEST_F(Running, AnyRunOfASweepOpensInTheSimulator) {
    open_lab("probe");
    press("F6");
    ASSERT_TRUE(wait_until([&] { return banner().contains("needs a result"); }));
    add_row("finals", "draw");
    add_row("observe", "draw");
    add_row("vary", "trouble\tnone, crashes");
    press("F6");
    auto& sweep = front<SweepWindow>();
    wait_for_status(sweep, "Complete: 20 runs, of which");
    EXPECT_THAT(child<Banner>(sweep, "problem").text().toStdString(),
                AllOf(HasSubstr("trouble=crashes"), HasSubstr("abort()")));

    click_tab(child<QTabWidget>(sweep), "Runs");
    auto& runs = child<QTableView>(sweep, "runs");
    click(runs, runs.model()->index(6, 0));
    click_button(sweep, "Open in Simulator");
    auto& simulator = front<SimulatorWindow>();
    rest(simulator);
    press("F5");
    rest(simulator);
    EXPECT_EQ(steps_drawn(simulator, "draw").at(0).y(), qRound(cell(sweep, "runs", 6, 2).toDouble() * 1000));

    show(sweep);
    click_button(sweep, "Only failed runs");
    EXPECT_THAT(cell(sweep, "runs", 0, 2).toStdString(), HasSubstr("abort()"));
    click_button(sweep, "Debug It");
    front<SimulatorWindow>();
    rest(simulator);
    press("F5");
    ASSERT_TRUE(wait_until([&] { return simulator.workbench().problem().has_value(); }));
}

TEST_F(Running, ASweepIsCancelledAndResumed) {
    open_lab("probe");
    add_row("finals", "draw");
    add_row("vary", "trouble\tnone, hangs");
    press("F6");
    auto& sweep = front<SweepWindow>();
    ASSERT_TRUE(wait_until([&] { return sweep.results().rows().size() >= 10; }));
    press("Esc");
    wait_for_status(sweep, "Cancelled");
    EXPECT_EQ(cell(sweep, "points", 0, 1), "10");

    qputenv("PROBE_GOES_ON", "1");
    choose_menu(sweep, {"Sweep", "Resume"});
    wait_for_status(sweep, "Complete: 20 runs");
    qunsetenv("PROBE_GOES_ON");
    EXPECT_EQ(cell(sweep, "points", 1, 2), cell(sweep, "points", 0, 2));
}

}  // namespace
}  // namespace studio::test
