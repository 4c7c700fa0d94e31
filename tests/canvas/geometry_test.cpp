// Layout and routing, without widgets.
#include <gmock/gmock.h>

#include <random>

#include "app/diagram/build_diagram.hpp"
#include "app/diagram/paths.hpp"
#include "app/diagram/router.hpp"
#include "codegen/file/load.hpp"
#include "codegen/file/reader.hpp"
#include "codegen/project/endpoint.hpp"

namespace studio {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Workspace with_blocks(const std::string& coupled) {
    return {.main = {.project = read_project(R"(format = 1
[[atomic]]
name = "One"
inputs = [{ name = "in", type = "int" }]
outputs = [{ name = "out", type = "int" }]
[[atomic]]
name = "Two"
inputs = [{ name = "in", type = "int" }, { name = "in2", type = "int" }]
outputs = [{ name = "out", type = "int" }, { name = "out2", type = "int" }]
[[coupled]]
name = "Top"
)" + coupled)
                                    .project}};
}

Diagram routed(const Workspace& workspace, const CoupledClass& coupled) {
    Diagram diagram = build_diagram(workspace, coupled);
    route_all(diagram);
    return diagram;
}

Diagram routed(const Workspace& workspace) { return routed(workspace, workspace.main.project.coupleds.front()); }

struct Sketch {
    Workspace workspace = with_blocks("");
    CoupledClass& top = workspace.main.project.coupleds.front();

    void block(const std::string& name, const std::string& model, std::optional<Point> position = {}) {
        top.components.push_back({.name = name, .class_name = model, .position = position});
    }
    void wire(const std::string& from, const std::string& to) {
        top.couplings.push_back({parse_endpoint(from), parse_endpoint(to)});
    }
};

bool share_track(const Wire& a, const Wire& b) {
    for (std::size_t i = 1; i < a.path.size(); ++i) {
        for (std::size_t k = 1; k < b.path.size(); ++k) {
            const Box s = Box::between(a.path[i - 1], a.path[i]);
            const Box t = Box::between(b.path[k - 1], b.path[k]);
            if ((s.height() == 0) == (t.height() == 0) && s.grown(1).overlaps(t)) return true;
        }
    }
    return false;
}

// All that would look wrong.
std::vector<std::string> flaws(const Diagram& diagram) {
    std::vector<std::string> found;
    std::vector<std::pair<std::string, Box>> boxes;
    for (const Node& node : diagram.nodes) boxes.emplace_back(node.name, node.box);
    for (const NoteBox& note : diagram.notes) boxes.emplace_back("a note", note.box);
    for (const Wire& wire : diagram.wires) {
        const std::string name = "wire " + std::to_string(wire.coupling);
        if (wire.label_box) boxes.emplace_back("the label of " + name, *wire.label_box);
        if (!wire.label_box && !wire.label.isEmpty()) found.push_back(name + " has no room for its label");
        if (wire.path.front() != diagram.position(wire.from) || wire.path.back() != diagram.position(wire.to)) {
            found.push_back(name + " misses its pins");
        }
        if (!is_clear(diagram, wire, wire.path)) found.push_back(name + " runs through a block");
        for (std::size_t i = 1; i < wire.path.size(); ++i) {
            const QPoint step = wire.path[i] - wire.path[i - 1];
            if ((step.x() == 0) == (step.y() == 0)) found.push_back(name + " is not at right angles");
        }
        for (const Wire& other : diagram.wires) {
            if (other.coupling < wire.coupling && other.from != wire.from && other.to != wire.to &&
                share_track(wire, other)) {
                found.push_back(name + " runs on wire " + std::to_string(other.coupling));
            }
        }
    }
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        for (std::size_t k = 0; k < i; ++k) {
            if (boxes[i].second.overlaps(boxes[k].second))
                found.push_back(boxes[i].first + " overlaps " + boxes[k].first);
        }
    }
    return found;
}

Sketch& add_random_graph(Sketch& sketch, unsigned seed, int blocks, int wires) {
    std::mt19937 random(seed);
    for (int i = 0; i < blocks; ++i) sketch.block("b" + std::to_string(i), "Two");
    const auto pin = [&](unsigned block, const std::string& port) {
        return "b" + std::to_string(block) + port + (random() % 2 == 0 ? "" : "2");
    };
    for (int i = 0; i < wires; ++i) {
        const unsigned from = random() % blocks;
        const std::string source = pin(from, ".out");
        sketch.wire(source, pin((from + 1 + random() % (blocks - 1)) % blocks, ".in"));
    }
    return sketch;
}

TEST(Geometry, EveryShippedDiagramIsFlawless) {
    int diagrams = 0;
    for (const char* folder : {"/tests/models", "/resources"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(DEVS_SOURCE_DIR + std::string(folder))) {
            if (file.path().extension() != ".devs") continue;
            const Workspace workspace = load_workspace(file.path()).workspace;
            for (const CoupledClass& coupled : workspace.main.project.coupleds) {
                EXPECT_THAT(flaws(routed(workspace, coupled)), IsEmpty()) << file.path() << ' ' << coupled.name;
                ++diagrams;
            }
        }
    }
    EXPECT_GE(diagrams, 15);
}

TEST(Geometry, RandomGraphsWithFeedbackAreFlawless) {
    for (unsigned seed = 1; seed <= 40; ++seed) {
        Sketch sketch;
        const int blocks = 2 + static_cast<int>(seed % 12);
        EXPECT_THAT(flaws(routed(add_random_graph(sketch, seed, blocks, blocks * 3 / 2).workspace)), IsEmpty())
            << "seed " << seed;
    }
}

TEST(Geometry, ALargeTangleStaysCompact) {
    Sketch sketch;
    const Diagram diagram = routed(add_random_graph(sketch, 1, 300, 700).workspace);
    EXPECT_LT(diagram.bounds().width(), 4 * diagram.bounds().height());
    for (const Wire& wire : diagram.wires) EXPECT_TRUE(is_clear(diagram, wire, wire.path));
}

TEST(Geometry, LayoutReadsLeftToRightWithStraightWires) {
    Sketch sketch;
    for (const char* name : {"c", "a", "b"}) sketch.block(name, "One");
    sketch.top.inputs = {{.name = "in", .type = "int"}};
    sketch.top.outputs = {{.name = "out", .type = "int"}};
    sketch.wire("b.out", "c.in");
    sketch.wire("c.out", "parent.out");
    sketch.wire("a.out", "b.in");
    sketch.wire("parent.in", "a.in");
    const Diagram diagram = routed(sketch.workspace);
    for (const Wire& wire : diagram.wires) {
        ASSERT_EQ(wire.path.size(), 2);
        EXPECT_LT(wire.path.front().x(), wire.path.back().x());
    }
    const Box input = diagram.nodes[3].box;
    const Box output = diagram.nodes[4].box;
    EXPECT_TRUE(input.left < diagram.frame.left && diagram.frame.left < input.right);
    EXPECT_TRUE(output.left < diagram.frame.right && diagram.frame.right < output.right);
}

TEST(Geometry, LayoutFindsAnOrderWithoutCrossings) {
    Sketch sketch;
    sketch.block("source", "One");
    sketch.block("both", "Two");
    sketch.top.inputs = {{.name = "in", .type = "int"}};
    sketch.top.outputs = {{.name = "out", .type = "int"}};
    sketch.wire("source.out", "parent.out");
    sketch.wire("source.out", "both.in");
    sketch.wire("parent.in", "both.in2");
    const Diagram diagram = routed(sketch.workspace);
    EXPECT_LT(diagram.wires[0].bounds.bottom, diagram.wires[2].bounds.top);
    EXPECT_LT(diagram.wires[1].bounds.bottom, diagram.wires[2].bounds.top);
}

TEST(Geometry, BlocksWithoutPositionsJoinThoseWithThem) {
    Sketch sketch;
    sketch.block("a", "One", Point{300, 200});
    sketch.block("in_the_way", "One", Point{460, 200});
    for (const char* name : {"after", "before", "alone"}) sketch.block(name, "One");
    sketch.wire("a.out", "after.in");
    sketch.wire("before.out", "a.in");
    const Diagram diagram = routed(sketch.workspace);
    EXPECT_EQ(diagram.nodes[0].box.corner(), QPoint(300, 200));
    EXPECT_GT(diagram.nodes[2].box.left, diagram.nodes[0].box.right);
    EXPECT_LT(diagram.nodes[3].box.right, diagram.nodes[0].box.left);
    EXPECT_THAT(flaws(diagram), IsEmpty());
}

TEST(Geometry, KeepingPositionsChangesNothingInThePicture) {
    Workspace workspace = load_workspace(DEVS_SOURCE_DIR "/tests/models/devstone.devs").workspace;
    for (CoupledClass& coupled : workspace.main.project.coupleds) {
        const Diagram before = routed(workspace, coupled);
        keep_positions(coupled, before);
        const Diagram after = routed(workspace, coupled);
        for (std::size_t i = 0; i < before.nodes.size(); ++i) {
            EXPECT_TRUE(after.nodes[i].placed);
            EXPECT_EQ(after.nodes[i].box, before.nodes[i].box);
        }
        for (std::size_t i = 0; i < before.wires.size(); ++i) EXPECT_EQ(after.wires[i].path, before.wires[i].path);
    }
}

TEST(Geometry, WiresGoAroundBlocksAndFlippedBlocksFaceLeft) {
    Sketch sketch;
    sketch.block("a", "One", Point{0, 0});
    sketch.block("wall", "Two", Point{200, 0});
    sketch.block("b", "One", Point{400, 0});
    sketch.block("back", "One", Point{200, 200});
    sketch.top.components.back().flipped = true;
    sketch.wire("a.out", "b.in");
    sketch.wire("b.out", "back.in");
    sketch.wire("back.out", "a.in");
    const Diagram diagram = routed(sketch.workspace);
    EXPECT_THAT(flaws(diagram), IsEmpty());
    EXPECT_EQ(diagram.wires[0].path.size(), 6);
    EXPECT_EQ(diagram.wires[1].path.back().x(), diagram.nodes[3].box.right);
    EXPECT_EQ(diagram.wires[2].path.size(), 4);
}

TEST(Geometry, ADotMarksWhereANetBranches) {
    Sketch sketch;
    sketch.block("a", "One", Point{0, 0});
    sketch.block("b", "One", Point{300, 0});
    sketch.block("c", "One", Point{300, 100});
    sketch.wire("a.out", "b.in");
    sketch.wire("a.out", "c.in");
    const Diagram diagram = routed(sketch.workspace);
    EXPECT_THAT(diagram.wires[0].junctions, IsEmpty());
    EXPECT_THAT(diagram.wires[1].junctions, ElementsAre(diagram.wires[1].path[1]));
}

TEST(Geometry, TheUsersRouteFollowsItsEndsAndYieldsToBlocks) {
    Sketch sketch;
    sketch.block("a", "One", Point{0, 0});
    sketch.block("b", "One", Point{400, 200});
    sketch.wire("a.out", "b.in");
    sketch.top.couplings[0].route = {{140, 50}, {140, 150}};
    EXPECT_THAT(routed(sketch.workspace).wires[0].path,
                ElementsAre(QPoint(100, 50), QPoint(140, 50), QPoint(140, 250), QPoint(400, 250)));
    sketch.block("wall", "One", Point{110, 120});
    EXPECT_THAT(flaws(routed(sketch.workspace)), IsEmpty());
}

TEST(Geometry, AClassWithErrorsIsStillDrawn) {
    Sketch sketch;
    sketch.block("a", "Nonesuch", Point{std::numeric_limits<int>::max(), 13});
    sketch.block("b", "One", Point{std::numeric_limits<int>::min(), 0});
    sketch.block("c", "One", Point{0, 0});
    sketch.block("on_top", "Two", Point{50, 0});
    sketch.wire("a.out", "b.typo");
    sketch.wire("nobody.out", "b.in");
    sketch.wire("c.out", "c.in");
    const Diagram diagram = routed(sketch.workspace);
    EXPECT_EQ(diagram.nodes[0].kind, NodeKind::unknown);
    ASSERT_EQ(diagram.wires.size(), 2);
    EXPECT_TRUE(diagram.pin(diagram.wires[0].to).missing);
    EXPECT_EQ(diagram.wires[1].coupling, 2);
    EXPECT_EQ(diagram.wires[1].path.back(), diagram.position(diagram.wires[1].to));
}

TEST(Geometry, ALargeDiagramIsRoutedInSlices) {
    Sketch sketch;
    for (int i = 0; i < 600; ++i) sketch.block("b" + std::to_string(i), "Two");
    for (int i = 0; i + 21 < 600; ++i) {
        sketch.wire("b" + std::to_string(i) + ".out", "b" + std::to_string(i + 20) + ".in");
        sketch.wire("b" + std::to_string(i) + ".out2", "b" + std::to_string(i / 20 * 20 + 20 + (i + 1) % 20) + ".in2");
    }
    Diagram diagram = build_diagram(sketch.workspace, sketch.top);
    int slices = 1;
    for (Router router(diagram); !router.advance();) ++slices;
    EXPECT_GT(slices, 1);
    EXPECT_THAT(flaws(diagram), IsEmpty());

    // After an edit, only the wires nearby are routed again.
    keep_positions(sketch.top, diagram);
    sketch.top.components[300].position = to_point(diagram.nodes[300].box.corner() + QPoint(-40, 10));
    Diagram edited = build_diagram(sketch.workspace, sketch.top);
    borrow_paths(edited, diagram);
    EXPECT_GT(std::ranges::count_if(edited.wires, &Wire::routed), 1000);
    route_all(edited);
    EXPECT_THAT(flaws(edited), IsEmpty());
}

}  // namespace
}  // namespace studio
