// The mouse and the keyboard on the canvas itself.
#include <QApplication>
#include <QScrollBar>
#include <QTest>
#include <QToolTip>

#include "app/common/theme.hpp"
#include "codegen/file/load.hpp"
#include "codegen/file/writer.hpp"
#include "tests/canvas/editor_fixture.hpp"

namespace studio::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

void turn_wheel(QWidget& widget, QPoint position, int notches) {
    QWheelEvent event(position, widget.mapToGlobal(position), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &event);
}

TEST_F(CanvasTest, AMoveSnapsToTheGridChangesOneLineAndIsUndone) {
    const QStringList before = QString::fromStdString(write_project(project())).split('\n');
    drag(canvas(), on("a"), on("a") + QPoint(33, 68));
    EXPECT_EQ(component("a").position, (Point{230, 70}));
    EXPECT_EQ(canvas().diagram().wires[0].path.back(), QPoint(230, 120));
    const QStringList after = QString::fromStdString(write_project(project())).split('\n');
    EXPECT_EQ(std::ranges::count_if(after, [&](const QString& line) { return !before.contains(line); }), 1);
    press("Ctrl+Z");
    EXPECT_EQ(project(), shop().main.project);
    press("Ctrl+Y");
    EXPECT_EQ(node("a").box.corner(), QPoint(230, 70));
}

TEST_F(CanvasTest, EscapeDropsADrag) {
    hold(on("a"), on("a") + QPoint(0, 80));
    EXPECT_EQ(node("a").box.top, 80);
    press("Del");
    press("Esc");
    let_go(on("a") + QPoint(0, 80));
    EXPECT_EQ(node("a").box.top, 0);
    EXPECT_FALSE(window->document.is_modified());
}

TEST_F(CanvasTest, ARubberBandSelectsAndTheSelectionMovesTogether) {
    drag(canvas(), at(-30, -30), at(320, 90));
    EXPECT_THAT(selected(), ElementsAre("gen", "a"));
    click(canvas(), on("meter"), Qt::ShiftModifier);
    click(canvas(), on("gen"), Qt::ControlModifier);
    EXPECT_THAT(selected(), ElementsAre("a", "meter"));
    drag(canvas(), on("a"), on("a") + QPoint(20, 20));
    press("Right");
    press("Shift+Up");
    EXPECT_EQ(component("a").position, (Point{230, -30}));
    EXPECT_EQ(component("meter").position, (Point{230, 170}));
    EXPECT_EQ(component("gen").position, (Point{0, 0}));
    EXPECT_EQ(window->document.undo_stack().count(), 2);
    click(canvas(), at(0, 150));
    EXPECT_THAT(selected(), IsEmpty());
}

TEST_F(CanvasTest, TheFirstEditOfAFileWithoutPositionsMovesNothingElse) {
    open(load_workspace(DEVS_SOURCE_DIR "/tests/models/assembly_line.devs").workspace, "AssemblyLine");
    const Box supply = node("cm_g").box;
    click(canvas(), on("am_t"));
    drag(canvas(), on("am_t"), on("am_t") + QPoint(4, 0));
    enter("name", "not a name");
    EXPECT_FALSE(window->document.is_modified());
    press("Esc");
    press("Del");
    EXPECT_EQ(coupled().components.size(), 4);
    EXPECT_EQ(component("cm_g").position, to_point(supply.corner()));
}

TEST_F(CanvasTest, WiresAreDrawnInEitherDirectionAndOntoBlocks) {
    wire("a.out", "b.in");
    wire("b.in", "gen.out");
    drag(canvas(), pin("b.out"), on("a"));
    EXPECT_THAT(couplings(), ElementsAre("gen.out > a.in", "a.out > b.in", "gen.out > b.in", "b.out > a.in"));
    drag(canvas(), pin("b.out"), at(450, 240));
    EXPECT_EQ(couplings().size(), 4);
}

TEST_F(CanvasTest, PortsThatFitLightUpAndARefusedWireSaysWhy) {
    const auto is_lit = [&](const char* port) {
        const QColor color = pixel(pin(port) + QPoint(-3, -5));
        return color.green() > color.red() + 20;
    };
    EXPECT_FALSE(is_lit("b.in"));
    hold(pin("a.out"), at(350, -20));
    EXPECT_TRUE(is_lit("b.in"));
    EXPECT_FALSE(is_lit("meter.level"));
    QTest::mouseMove(&canvas(), pin("meter.level"));
    EXPECT_THAT(shown_text("hint").toStdString(), HasSubstr("double"));
    let_go(pin("meter.level"));
    EXPECT_THAT(shown_text("message").toStdString(), HasSubstr("double"));
    wire("a.out", "b.out");
    EXPECT_THAT(shown_text("message").toStdString(), HasSubstr("Both ports send"));
    wire("a.out", "a.in");
    EXPECT_THAT(shown_text("message").toStdString(), HasSubstr("itself"));
    wire("gen.out", "a.in");
    EXPECT_THAT(shown_text("message").toStdString(), HasSubstr("already"));
    EXPECT_FALSE(window->document.is_modified());
}

TEST_F(CanvasTest, AWireIsBranchedReconnectedAndDeleted) {
    drag(canvas(), on_wire(0), pin("b.in"), Qt::ControlModifier);
    EXPECT_THAT(couplings(), ElementsAre("gen.out > a.in", "gen.out > b.in"));
    click(canvas(), on_wire(1, 0.9));
    wire("gen.out", "a.out");
    EXPECT_THAT(couplings(), ElementsAre("gen.out > a.in", "a.out > b.in"));
    press("Del");
    EXPECT_THAT(couplings(), ElementsAre("gen.out > a.in"));
}

TEST_F(CanvasTest, SegmentsMoveButNotIntoBlocks) {
    wire("a.out", "b.in");
    drag(canvas(), on_wire(1), at(382, 100));
    EXPECT_THAT(coupled().couplings[1].route, ElementsAre(Point{380, 50}, Point{380, 150}));
    hold(on_wire(1, 0.6), at(450, 100));
    let_go(at(450, 100));
    EXPECT_THAT(coupled().couplings[1].route, ElementsAre(Point{380, 50}, Point{380, 150}));

    drag(canvas(), on_wire(0), at(150, 100));
    EXPECT_THAT(coupled().couplings[0].route,
                ElementsAre(Point{120, 50}, Point{120, 100}, Point{180, 100}, Point{180, 50}));
    right_click(on_wire(0));
    choose_popup("Route Wire Automatically");
    EXPECT_THAT(coupled().couplings[0].route, IsEmpty());

    click(canvas(), on("a"));
    click(canvas(), on("b"), Qt::ShiftModifier);
    drag(canvas(), on("b"), on("b") + QPoint(10, 20));
    EXPECT_THAT(coupled().couplings[1].route, ElementsAre(Point{390, 70}, Point{390, 170}));
}

TEST_F(CanvasTest, OwnPortsSitOnTheBorderAndAreMadeByWiringToIt) {
    drag(canvas(), pin("b.out"), at(canvas().diagram().frame.right, 150));
    drag(canvas(), pin("meter.level"), at(canvas().diagram().frame.left, 250));
    EXPECT_THAT(couplings(), ElementsAre("gen.out > a.in", "b.out > parent.out", "parent.level > meter.level"));
    EXPECT_EQ(coupled().inputs.at(0).type, "double");

    type("input\n");
    EXPECT_THAT(selected(), ElementsAre("in"));
    press("Home");
    wire("parent.in", "b.in");
    EXPECT_EQ(couplings().back(), "parent.in > b.in");
    wire("parent.in", "parent.out");
    EXPECT_EQ(couplings().size(), 4);

    drag(canvas(), on("out"), on("out") + QPoint(0, -60));
    drag(canvas(), on("b"), on("b") + QPoint(60, 0));
    EXPECT_EQ(node("out").box.top, 80);
    EXPECT_GT(node("out").box.left, node("b").box.right);
    EXPECT_EQ(node("out").box.left + grid_step, canvas().diagram().frame.right);
}

TEST_F(CanvasTest, OpenPortsAreWiredToTheBorderAtOnce) {
    click(canvas(), on("a"));
    click(canvas(), on("b"), Qt::ShiftModifier);
    right_click(on("b"));
    choose_popup("Wire Open Ports to the Border");
    EXPECT_THAT(couplings(),
                ElementsAre("gen.out > a.in", "a.out > parent.out", "parent.in > b.in", "b.out > parent.out2"));
    for (const Wire& each : canvas().diagram().wires) EXPECT_EQ(each.path.size(), 2);
}

TEST_F(CanvasTest, ArraysAreWiredElementByElement) {
    click(canvas(), on("b"));
    enter("count", "p.k");
    EXPECT_TRUE(node("b").stacked);
    wire("a.out", "b.in");
    wire("b.out", "b.in");
    click(canvas(), on("gen"));
    enter("class", "Fan");
    enter("sysparams.n", "4");
    wire("gen.out", "b.in");
    EXPECT_THAT(couplings(), ElementsAre("gen.out > a.in", "a.out > b[i].in x p.k", "b[i].out > b[i + 1].in x p.k - 1",
                                         "gen.out[i] > b[i].in x std::min<int>(4 + 1, p.k)"));
}

TEST_F(CanvasTest, BlocksAreAlignedSpreadAndFlipped) {
    press("Ctrl+A");
    click(canvas(), on("meter"), Qt::ShiftModifier);
    const auto align = [&](const char* mnemonic) {
        choose_menu(*window, {"Diagram"});
        press("L");
        press(mnemonic);
    };
    align("B");  // Bottom Edges
    EXPECT_EQ(component("gen").position, (Point{0, 100}));
    EXPECT_EQ(component("a").position, (Point{200, 100}));
    press("Esc");
    drag(canvas(), on("a"), on("a") + QPoint(50, 0));
    drag(canvas(), at(-30, 80), at(520, 170));
    align("E");  // Space Evenly Across
    EXPECT_EQ(component("a").position, (Point{200, 100}));
    click(canvas(), on("a"));
    press("Ctrl+I");
    EXPECT_TRUE(component("a").flipped);
    EXPECT_GT(pin("a.in").x(), pin("a.out").x());
}

TEST_F(CanvasTest, LayingOutIsOneUndoStep) {
    wire("a.out", "b.in");
    drag(canvas(), on("gen"), at(450, 0));
    const Project before = project();
    press("Ctrl+L");
    EXPECT_LT(node("gen").box.right, node("a").box.left);
    EXPECT_LT(node("a").box.right, node("b").box.left);
    EXPECT_EQ(node("a").box.top, node("b").box.top);
    press("Ctrl+Z");
    EXPECT_EQ(project(), before);
}

TEST_F(CanvasTest, ZoomKeepsThePointUnderTheCursorAndFitShowsAll) {
    const QPoint cursor = on("b");
    turn_wheel(canvas(), cursor, 8);
    EXPECT_GT(canvas().camera().zoom, 3);
    EXPECT_EQ(on("b"), cursor);
    EXPECT_TRUE(child<QScrollBar>(canvas()).isVisible());
    drag(canvas(), {300, 300}, {340, 280}, {}, Qt::MiddleButton);
    EXPECT_EQ(on("b"), cursor + QPoint(40, -20));
    QTest::keyPress(&canvas(), Qt::Key_Space);
    drag(canvas(), on("b"), cursor);
    QTest::keyRelease(&canvas(), Qt::Key_Space);
    EXPECT_EQ(on("b"), cursor);
    press("Space");
    EXPECT_EQ(canvas().visible_box().united(canvas().diagram().bounds()), canvas().visible_box());
    EXPECT_FALSE(child<QScrollBar>(canvas()).isVisible());
    press("Ctrl+-");
    EXPECT_DOUBLE_EQ(canvas().camera().zoom, 0.8);
    drag(canvas(), on("a"), on("a") + QPoint(80, 0));
    EXPECT_EQ(component("a").position, (Point{300, 0}));
    press("Ctrl+0");
    EXPECT_DOUBLE_EQ(canvas().camera().zoom, 1);
}

TEST_F(CanvasTest, ADragBeyondTheEdgeScrolls) {
    const QPoint beyond(canvas().width() + 40, 200);
    const int reach = canvas().visible_box().right;
    hold(on("b"), beyond);
    EXPECT_TRUE(wait_until([&] { return node("b").box.left > reach + 100; }));
    let_go(beyond);
    EXPECT_GT(component("b").position.value_or(Point{}).x, reach + 100);
}

TEST_F(CanvasTest, TooltipsGiveTypesAsText) {
    window->document.edit_atomic("Meter", "Type", [](AtomicClass& meter) { meter.inputs[0].type = "std::vector<b>"; });
    QHelpEvent hover(QEvent::ToolTip, pin("meter.level"), {});
    QApplication::sendEvent(&canvas(), &hover);
    EXPECT_THAT(QToolTip::text().toStdString(),
                testing::AllOf(HasSubstr("std::vector&lt;b&gt;"), HasSubstr("not connected")));
    QToolTip::hideText();
}

TEST_F(CanvasTest, TheCanvasFollowsThePalette) {
    EXPECT_GT(pixel({3, 3}).lightness(), 200);
    apply_theme(Theme::dark);
    settle();
    EXPECT_LT(pixel({3, 3}).lightness(), 80);
    EXPECT_LT(pixel(on("a") + QPoint(50, 0)).lightness(), 100);
    apply_theme(Theme::light);
}

TEST(LiveDiagram, ReportsClicksAndShowsDecorationsAndMarkers) {
    const Workspace workspace = shop();
    DiagramView view;
    view.show_class(workspace, workspace.main.project.coupleds[0]);
    show(view);
    QStringList events;
    QObject::connect(&view, &DiagramView::block_clicked, [&](const QString& name) { events << name; });
    QObject::connect(&view, &DiagramView::block_double_clicked,
                     [&](const QString& name) { events << name + " twice"; });
    const auto at = [&](int x, int y) { return view.to_widget(QPointF(x, y)).toPoint(); };
    click(view, at(150, 50));
    double_click(view, at(250, 20));
    drag(view, at(50, 20), at(70, 40));
    EXPECT_EQ(events, (QStringList{"a", "a twice"}));

    view.set_decorations({{"a", {Qt::red, "busy"}}});
    view.set_markers({{.coupling = 0, .progress = 0.5}});
    const QImage picture = view.grab().toImage();
    EXPECT_GT(picture.pixelColor(at(250, 63)).red(), picture.pixelColor(at(250, 63)).green() + 50);
    EXPECT_EQ(picture.pixelColor(at(150, 53)), view.colors().selection);
}

}  // namespace
}  // namespace studio::test
