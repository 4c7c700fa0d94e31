// The trace, the tree, the inspector, the diagram and the tables.
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QTableView>

#include "app/diagram/diagram_view.hpp"
#include "app/simulator/panels/sequence_chart.hpp"
#include "app/simulator/session/tints.hpp"
#include "app/simulator/session/trace_model.hpp"
#include "tests/simulator/simulator_fixture.hpp"

namespace studio::test {
namespace {

QPoint block_point(const DiagramView& view, const char* name) {
    return view.to_widget(view.diagram().nodes.at(view.diagram().find_block(name).value_or(-1)).box.rect().center())
        .toPoint();
}

TEST_F(Simulator, HasFourDebugLevels) {
    hit("F10");
    EXPECT_THAT(rows("trace"), IsEmpty());
    set_level(1);
    hit("F10");
    EXPECT_THAT(rows("trace"), testing::IsSupersetOf({"2 | 4 | * | root coordinator → Shop | (*, 4)",
                                                      "2 | 4 | y | source → Shop | (y, 4) out = {id = 2, born = 4}",
                                                      "2 | 4 | call | line.server | delta_ext(e = 2)"}));
    auto& table = child<QTableView>(*window, "trace");
    EXPECT_TRUE(
        table.viewport()->rect().intersects(table.visualRect(table.model()->index(table.model()->rowCount() - 1, 0))));
    set_level(2);
    hit("F5");
    EXPECT_EQ(label("step"), "step 3");
    set_level(3);
    hit("F5");
    EXPECT_THAT(rows("trace"), Contains("4 | 5.5 | change | line.packer | * s.phase = idle (was busy)"));
    EXPECT_EQ(label("inspected"), "line.packer");
    EXPECT_EQ(item(variables(), "phase").data(Qt::BackgroundRole), changed_color());
    EXPECT_FALSE(item(variables(), "mean").data(Qt::BackgroundRole).isValid());
    EXPECT_THAT(saved().debug, ElementsAre(DebugRule{"*", 3}));
}

TEST_F(Simulator, GivesOnePartItsOwnLevel) {
    select({"line", "packer"});
    choose_menu(*window, {"Debug", "Selected Component", "Debug Level", "2: trace, pause each step"});
    EXPECT_EQ(components().currentItem()->text(2), "2");
    hit("F5");
    EXPECT_EQ(label("time"), "Time 5");
    EXPECT_THAT(rows("trace"), testing::AllOf(Not(IsEmpty()), testing::Each(HasSubstr("line.packer"))));
    choose_menu(*window, {"Debug", "Selected Component", "Debug Level", "As the Model Around It"});
    hit("F5");
    EXPECT_EQ(label("time"), "Time 10");
}

TEST_F(Simulator, FiltersAndSearchesTheTraceWhoseRowsLeadOn) {
    set_level(1);
    hit("F5");
    choose(child<QComboBox>(*window, "trace_kinds"), "Calls");
    show(*window);
    fill_in("trace_filter", "packer -lambda -finish");
    EXPECT_THAT(
        rows("trace"),
        ElementsAre("3 | 5 | call | line.packer | delta_ext(e = 5)", "4 | 5.5 | call | line.packer | delta_int()",
                    "6 | 8 | call | line.packer | delta_ext(e = 2.5)", "7 | 8.5 | call | line.packer | delta_int()"));
    auto& table = child<QTableView>(*window, "trace");
    hit("Ctrl+F");
    type("DELTA_INT\n\n");
    EXPECT_EQ(table.currentIndex().row(), 3);
    hit("Shift+Return");
    EXPECT_EQ(table.currentIndex().row(), 1);

    click(table, table.model()->index(1, 4));
    rest();
    EXPECT_EQ(label("time"), "Time 5.5");
    EXPECT_EQ(label("inspected"), "line.packer");
    EXPECT_EQ(table.model()->index(2, 4).data(Qt::ForegroundRole), ahead_color());
    double_click(table, table.model()->index(0, 4));
    EXPECT_THAT(places, ElementsAre(Place{"", Section::atomic, "Server", "delta_ext"}));
    // Running through the same steps again does not list them twice.
    hit("F5");
    EXPECT_EQ(rows("trace").size(), 4);
}

TEST_F(Simulator, ShowsOnlyTheChosenComponentInTheTrace) {
    set_level(1);
    hit("F10", 3);
    auto& table = child<QTableView>(*window, "trace");
    const QModelIndex row = item(table, "line → line.server");
    table.scrollTo(row);
    table.setCurrentIndex(row);
    context_menu(*table.viewport(), table.visualRect(row).center(), {"Only This Component"});
    EXPECT_THAT(rows("trace"), testing::AllOf(Not(IsEmpty()), testing::Each(HasSubstr("line.server"))));
    fill_in("trace_filter", "@line");
    EXPECT_THAT(rows("trace"), testing::AllOf(Not(IsEmpty()), testing::Each(Not(HasSubstr("| call |")))));
    fill_in("trace_filter", "@Shop -@source");
    EXPECT_THAT(rows("trace"), testing::AllOf(Not(IsEmpty()), testing::Each(HasSubstr("Shop"))));
}

TEST(TraceModel, TellsAComponentFromThoseWithSimilarNames) {
    TraceModel model;
    for (const char* path : {"counter1", "counter10", "Counter1", "hall.counter1"})
        model.append({{.kind = devs::TraceKind::call, .path = path, .text = "counter1"}});
    model.set_filter("@counter1", TraceModel::Show::everything);
    ASSERT_EQ(model.rowCount(), 1);
    EXPECT_EQ(model.row(0).path, "counter1");
}

TEST(TraceModel, KeepsTheLatestRowsAndSaysSo) {
    TraceModel model(100);
    for (std::uint64_t step = 0; step < 1000; ++step) model.append({{{step}, 0, devs::TraceKind::call, "a"}});
    EXPECT_LE(model.total(), 100);
    EXPECT_EQ(model.row(0).kind, devs::TraceKind::gap);
    EXPECT_EQ(model.row(model.rowCount() - 1).position.step, 999);
    model.cut({990});
    EXPECT_EQ(model.row(model.rowCount() - 1).position.step, 989);
}

TEST_F(Simulator, FoldsLongArraysInTheTree) {
    select({"spare[250]", "[200 … 249]", "spare[249]"});
    EXPECT_EQ(label("inspected"), "spare[249]");
    select({"source"});
    window->workbench().select("spare[130]");
    rest();
    EXPECT_EQ(components().currentItem()->text(0), "spare[130]");
}

TEST_F(Simulator, InspectsTimesPortsAndContainers) {
    hit("F10", 4);
    select({"line", "server"});
    EXPECT_EQ(label("times"), "tl 5    tn 8    elapsed 0.5");
    EXPECT_EQ(value_of("mean"), "3");
    click(variables(), item(variables(), "queue"));
    for (const char* key : {"Right", "Down", "Right"}) hit(key);
    EXPECT_TRUE(variables().isExpanded(item(variables(), "[0]")));
    EXPECT_EQ(value_of("born"), "4");
    hit("F10");
    EXPECT_EQ(value_of("in"), "{id = 3, born = 6}");
    EXPECT_TRUE(variables().isExpanded(item(variables(), "[0]")));

    select({"source"});
    click(variables(), item(variables(), "table"));
    hit("Right");
    for (const char* more : {"250 more", "198 more", "94 more"}) {
        click(variables(), item(variables(), more));
        rest();
    }
    EXPECT_EQ(value_of("[299]"), "7");
}

TEST_F(Simulator, ShowsTheDiagramLiveThroughTheHierarchy) {
    auto& view = child<DiagramView>(*window);
    const Annotations& marks = view.annotations();
    EXPECT_EQ(marks.decorations.at("source"), (Decoration{{}, "next, after 2"}));
    hit("F10");
    EXPECT_EQ(marks.decorations.at("source").highlight, imminent_color());
    EXPECT_EQ(marks.decorations.at("line"), (Decoration{received_color(), "after 3"}));
    ASSERT_EQ(marks.markers.size(), 1);
    EXPECT_EQ(marks.markers[0].text, "{id = 1, born = 2}");
    EXPECT_TRUE(wait_until([&] { return marks.markers.at(0).progress > 0.5; }));

    double_click(view, block_point(view, "line"));
    rest();
    EXPECT_EQ(marks.decorations.at("server").badge, "busy · after 3");
    EXPECT_EQ(marks.decorations.at("packer").badge, "idle · passive");
    EXPECT_EQ(marks.markers.at(0).coupling, 0);
    hit("F10", 2);
    EXPECT_EQ(marks.markers.at(0).coupling, 1);
    click(view, block_point(view, "packer"));
    rest();
    EXPECT_EQ(components().currentItem()->text(0), "packer");
    double_click(view, block_point(view, "packer"));
    EXPECT_EQ(places.at(0).owner, "Server");
    click_button(*window, "Up to the enclosing model");
    rest();
    EXPECT_TRUE(view.diagram().find_block("source"));
}

TEST_F(Simulator, ListsTheEventsToCome) {
    open_tab("Events");
    hit("F10", 3);
    EXPECT_THAT(rows("events"), ElementsAre("5.5 | 0.5 | line.packer | Server | busy", "6 | 1 | source | Source |",
                                            "8 | 3 | line.server | Server | busy"));
    auto& table = child<QTableView>(*window, "events");
    click(table, item(table, "line.server"));
    rest();
    EXPECT_EQ(label("inspected"), "line.server");
}

TEST_F(Simulator, ChartsTheMessagesBetweenChosenComponents) {
    hit("F10", 3);
    open_tab("Sequence");
    auto& chart = child<SequenceChart>(*window);
    EXPECT_EQ(chart.entries().size(), 2);
    select({"line"});
    click_button(*window, "Look Inside");
    rest();
    select({"source"});
    click_button(*window, "Add");
    rest();
    EXPECT_THAT(chart.lifelines(), ElementsAre("line.server", "line.packer", "source"));
    Words arrows;
    for (const auto& entry : chart.entries())
        arrows.push_back(std::to_string(entry.from) + '>' + std::to_string(entry.to));
    EXPECT_THAT(arrows, ElementsAre("2>0", "2>0", "0>1"));
    click(*chart.viewport(), chart.row_rect(1).center());
    rest();
    EXPECT_EQ(label("time"), "Time 4");
    EXPECT_EQ(chart.entries().size(), 3);
}

TEST_F(Simulator, ListsAnAtomicsObservedStates) {
    hit("F5");
    select({"line", "packer"});
    open_tab("Observed");
    EXPECT_THAT(rows("observed"),
                ElementsAre(testing::StartsWith("0 | 0 | init | inf"), testing::StartsWith("3 | 5 | delta_ext | 0.5"),
                            testing::StartsWith("4 | 5.5 | delta_int | inf"), testing::_, testing::EndsWith("idle")));
    auto& table = child<QTableView>(*window, "observed");
    click(table, table.model()->index(1, 0));
    rest();
    EXPECT_EQ(value_of("phase"), "busy (was idle)");
    press("Ctrl+C");
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), testing::StartsWith("3\t5\tdelta_ext\t0.5\t"));
}

TEST_F(Simulator, WeighsStatisticsByTime) {
    open_tab("Statistics");
    hit("F5");
    // 0 for 2, 1 for 3 and 2 for 5 units of time; 3 for none.
    EXPECT_THAT(rows("statistics"), ElementsAre("line.server.queue.size | 1.3 | 0.781025 | 0 | 3 | 6"));
    saved().warmup = 4.5;
    load();
    EXPECT_THAT(rows("statistics"),
                ElementsAre(testing::StartsWith("line.server.queue.size | 1.818182 | 0.3856946 | 1 | 3")));
}

TEST_F(Simulator, AveragesAFieldCalledMeanButNoRunningMean) {
    Project& project = workspace.main.project;
    project.messages.push_back({.name = "Guess", .fields = {{.name = "mean", .type = "double", .value = "4"}}});
    project.atomics.front().states.push_back({.name = "guess", .type = "Guess"});
    project.atomics.front().states.push_back({.name = "load", .type = "TimeAverage"});
    project.experiments.back().observe = {"guess.mean", "load.mean"};
    load("alone");
    open_tab("Statistics");
    hit("F5");
    EXPECT_THAT(rows("statistics"),
                ElementsAre("guess.mean | 4 | 0 | 4 | 4 | 1", testing::StartsWith("load.mean | is a statistic")));
}

TEST_F(Simulator, ShowsWhatTheModelPrintsOnce) {
    open_tab("Output");
    for (const char* key : {"F10", "F10", "F7", "F7", "F5"}) hit(key);
    auto& output = child<QPlainTextEdit>(*window);
    ASSERT_TRUE(wait_until([&] { return !output.toPlainText().isEmpty(); }));
    EXPECT_EQ(output.toPlainText(), "the first job\n");
}

TEST_F(Simulator, HidesPanesAndBringsThemBack) {
    const int width = plots().width();
    choose_menu(*window, {"View", "Diagram"});
    EXPECT_GT(plots().width(), width * 3 / 2);
    hit("F10");
    choose_menu(*window, {"View", "Reset Layout"});
    rest();
    EXPECT_NEAR(plots().width(), width, 10);
    EXPECT_EQ(child<DiagramView>(*window).annotations().decorations.at("source").highlight, imminent_color());
}

TEST_F(Simulator, RunsAModelThatIsOneAtomic) {
    load("alone");
    tick("sent");
    hit("F10");
    EXPECT_EQ(label("inspected"), "Source");
    EXPECT_EQ(drawn("sent"), (Points{{0, 0}, {2, 0}, {2, 1}}));
}

}  // namespace
}  // namespace studio::test
