// The model base on the canvas.
#include <QLineEdit>
#include <QListWidget>

#include "codegen/file/load.hpp"
#include "codegen/project/endpoint.hpp"
#include "tests/canvas/editor_fixture.hpp"

namespace studio::test {
namespace {

using testing::ElementsAre;

class BlocksOnCanvas : public CanvasTest {
protected:
    BlocksOnCanvas() {
        Workspace workspace;
        load_libraries(workspace);
        CoupledClass& line = workspace.main.project.coupleds.emplace_back();
        line.name = "Line";
        line.components = {{.name = "queue", .class_name = "Queue", .position = Point{0, 0}},
                           {.name = "turns", .class_name = "RoundRobin", .position = Point{180, 0}},
                           {.name = "one", .class_name = "Server", .position = Point{380, 0}},
                           {.name = "many", .class_name = "Server", .count = "2", .position = Point{380, 140}},
                           {.name = "gain", .class_name = "Gain", .position = Point{0, 160}}};
        open(workspace, "Line");
    }

    QStringList pins_of(const std::string& name) const {
        QStringList labels;
        for (const Pin& pin : node(name).pins) labels << pin.label + ':' + pin.type;
        return labels;
    }
};

TEST_F(BlocksOnCanvas, ShowAnIconAndTheTypeOfTheirWires) {
    EXPECT_EQ(node("queue").icon, "blocks/queue");
    EXPECT_THAT(pins_of("turns"), ElementsAre("in:Entity", "out[0]:Entity", "out[1]:Entity"));
    wire("queue.out", "turns.in");
    wire("gain.out", "queue.in");
    EXPECT_THAT(pins_of("turns"), ElementsAre("in:double", "out[0]:double", "out[1]:double"));
}

TEST_F(BlocksOnCanvas, AnOutputFeedsOneBlock) {
    wire("queue.out", "turns.in");
    wire("queue.out", "one.in");
    EXPECT_THAT(couplings(), ElementsAre("queue.out > turns.in"));
}

TEST_F(BlocksOnCanvas, ARouterIsWiredPinByPinOrToAWholeArray) {
    const Node& turns = node("turns");
    drag(canvas(), canvas().to_widget(turns.box.corner() + turns.pins.back().offset).toPoint(), pin("one.in"));
    EXPECT_THAT(couplings(), ElementsAre("turns.out[1] > one.in"));
    press("Ctrl+Z");
    wire("turns.out", "many.in");
    EXPECT_THAT(couplings(), ElementsAre("turns.out[i] > many[i].in x 2"));
    EXPECT_THAT(pins_of("turns"), ElementsAre("in:Entity", "out[ ]:Entity"));
}

TEST_F(BlocksOnCanvas, FollowAClasssIconTypeParametersAndDoc) {
    Document& document = window->document;
    document.edit("Add", [](Project& edited) {
        AtomicClass& own = edited.atomics.emplace_back();
        own.name = "Own";
        own.inputs = {{.name = "in", .type = "T"}};
        edited.coupleds[0].components.push_back({.name = "own", .class_name = "Own", .position = Point{180, 160}});
        edited.coupleds[0].couplings.push_back({parse_endpoint("gain.out"), parse_endpoint("own.in")});
    });
    document.edit_atomic("Own", "Icon", [](AtomicClass& own) { own.icon = "gate"; });
    EXPECT_EQ(node("own").icon, "blocks/gate");
    document.edit_atomic("Own", "Generic", [](AtomicClass& own) { own.generic = {"T"}; });
    EXPECT_THAT(pins_of("own"), ElementsAre("in:double"));

    window->editor.hide();
    document.edit_atomic("Own", "Doc", [](AtomicClass& own) { own.doc = "Keeps the gate."; });
    window->editor.show();
    const auto& library = child<QListWidget>(child<QWidget>(*window, "library"));
    EXPECT_TRUE(item(library, "Own").data(Qt::ToolTipRole).toString().contains("Keeps the gate."));
}

TEST_F(BlocksOnCanvas, APortOfTheBorderKeepsItsTypeWhenTheFieldIsEmptied) {
    choose_menu(*window, {"Diagram", "Add Input Port"});
    const std::string before = coupled().inputs.at(0).type;
    click(child<QLineEdit>(*window, "type"));
    press("Ctrl+A");
    press("Backspace");
    EXPECT_EQ(coupled().inputs[0].type, before);
    type("bool");
    EXPECT_EQ(coupled().inputs[0].type, "bool");
}

}  // namespace
}  // namespace studio::test
