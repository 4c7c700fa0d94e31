// The library, the clipboard, the hierarchy and the panels around the canvas.
#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeView>
#include <QXmlStreamReader>
#include <random>

#include "app/diagram/export.hpp"
#include "codegen/check/check.hpp"
#include "codegen/file/load.hpp"
#include "codegen/file/reader.hpp"
#include "codegen/file/writer.hpp"
#include "codegen/project/text.hpp"
#include "tests/canvas/editor_fixture.hpp"

namespace studio::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Workspace assembly_line() { return load_workspace(DEVS_SOURCE_DIR "/tests/models/assembly_line.devs").workspace; }

bool has_overlaps(const Diagram& diagram) {
    return std::ranges::any_of(diagram.nodes, [&](const Node& node) {
        return std::ranges::count_if(diagram.nodes, [&](const Node& other) { return other.box.overlaps(node.box); }) >
               1;
    });
}

QByteArray file_bytes(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

TEST_F(CanvasTest, AClassIsFoundInTheLibraryAndDropped) {
    auto& library = child<QWidget>(*window, "library");
    auto& list = child<QListWidget>(library);
    click(child<QLineEdit>(library));
    type("arrivals");
    EXPECT_EQ(list.item(0)->text(), "Source");
    const QPoint entry = list.visualItemRect(list.item(0)).center();
    drag(*list.viewport(), entry, entry + QPoint(0, 30));
    EXPECT_FALSE(window->document.is_modified());
    drag(*list.viewport(), entry, list.viewport()->mapFromGlobal(canvas().mapToGlobal(at(50, 130))));
    EXPECT_EQ(component("source").position, (Point{0, 120}));
    EXPECT_THAT(selected(), ElementsAre("source"));
    double_click(list, item(list, "Source"));
    EXPECT_EQ(component("source2").class_name, "Source");
    EXPECT_FALSE(has_overlaps(canvas().diagram()));
}

TEST_F(CanvasTest, ADoubleClickAndANameAddABlockOrANewClass) {
    double_click(canvas(), at(0, 120));
    type("ser\n");
    EXPECT_EQ(component("server").position, (Point{0, 120}));
    double_click(canvas(), at(400, 0));
    type("Lathe\n");
    EXPECT_TRUE(canvas().workspace().find_class(component("lathe").class_name).atomic);
    press("Ctrl+Z");
    EXPECT_FALSE(canvas().workspace().find_class("Lathe"));

    double_click(canvas(), at(400, 0));
    type("Hall");
    auto& list = child<QListWidget>(child<QWidget>(*window, "quick_add"));
    click(list, item(list, "New coupled class"));
    double_click(canvas(), on("hall"));
    EXPECT_EQ(canvas().class_name(), "Hall");
    press("Ins");
    press("Esc");
    EXPECT_THAT(coupled().components, IsEmpty());
}

TEST_F(CanvasTest, TheModelBaseIsInTheLibraryAndReadOnly) {
    Workspace workspace;
    workspace.libraries.push_back({.path = "shops.devs", .project = shop().main.project, .built_in = true});
    workspace.main.project.coupleds.emplace_back().name = "Town";
    open(workspace, "Town");
    double_click(canvas(), {200, 200});
    type("shop\n");
    press("Return");
    ASSERT_EQ(canvas().class_name(), "Shop");
    const int steps = window->document.undo_stack().count();
    drag(canvas(), on("a"), on("a") + QPoint(0, 50));
    wire("a.out", "b.in");
    press("Del");
    EXPECT_EQ(node("a").box.top, 0);
    EXPECT_TRUE(child<QLineEdit>(*window, "name").isReadOnly());
    EXPECT_EQ(window->document.undo_stack().count(), steps);
}

TEST_F(CanvasTest, CopiesKeepTheirWiresAndOverlapNothing) {
    drag(canvas(), at(-30, -30), at(320, 90));
    press("Ctrl+D");
    EXPECT_THAT(selected(), ElementsAre("gen2", "a2"));
    EXPECT_THAT(couplings(), ElementsAre("gen.out > a.in", "gen2.out > a2.in"));
    press("Ctrl+X");
    EXPECT_EQ(couplings().size(), 1);
    click(canvas(), at(0, -100));
    press("Ctrl+V");
    EXPECT_EQ(component("gen2").position, (Point{0, -100}));
    press("Ctrl+V");
    EXPECT_EQ(couplings().size(), 3);
    EXPECT_FALSE(has_overlaps(canvas().diagram()));

    QGuiApplication::clipboard()->setText("shopping list");
    press("Ctrl+V");
    EXPECT_EQ(shown_text("message"), "The clipboard holds no blocks.");
}

TEST_F(CanvasTest, PastingIntoAnotherProjectBringsTheClasses) {
    open(assembly_line(), "AssemblyLine");
    const QPoint apart = node("cm_c3").box.corner() - node("cm_c1").box.corner();
    click(canvas(), on("cm_c1"));
    click(canvas(), on("cm_c3"), Qt::ShiftModifier);
    press("Ctrl+C");
    EXPECT_FALSE(window->document.is_modified());
    open(shop(), "Shop");
    choose_menu(*window, {"Edit", "Paste"});
    EXPECT_EQ(couplings().back(), "cm_c1.out > cm_c3.p1");
    EXPECT_EQ(node("cm_c3").box.corner() - node("cm_c1").box.corner(), apart);
    EXPECT_FALSE(has_errors(check(canvas().workspace())));
}

TEST_F(CanvasTest, NotesAreTypedInPlaceMovedAndRemoved) {
    right_click(at(0, 120));
    choose_popup("Add Note");
    type("Rush <b>hour</b>\nstarts at 8");
    press("Esc");
    ASSERT_EQ(coupled().notes.size(), 1);
    EXPECT_EQ(coupled().notes[0].text, "Rush <b>hour</b>\nstarts at 8");
    EXPECT_EQ(window->document.undo_stack().count(), 1);
    drag(canvas(), at(20, 130), at(20, 170));
    EXPECT_EQ(coupled().notes[0].position, (Point{0, 160}));
    double_click(canvas(), at(20, 170));
    press("Ctrl+A");
    press("Backspace");
    click(canvas(), at(400, 0));
    EXPECT_THAT(coupled().notes, IsEmpty());
    press("Ctrl+Z");
    EXPECT_EQ(coupled().notes.size(), 1);
}

TEST_F(CanvasTest, TheHierarchyIsWalkedByDoubleClickBreadcrumbAndTree) {
    open(assembly_line(), "AssemblyLine");
    double_click(canvas(), on("cm_c3"));
    EXPECT_EQ(canvas().class_name(), "Series");
    double_click(canvas(), on("am_m1"));
    EXPECT_EQ(window->opened, (QStringList{"Series", "Station"}));
    click_button(child<QWidget>(*window, "breadcrumb"), "AssemblyLine");
    EXPECT_THAT(selected(), ElementsAre("cm_c3"));

    click_tab(child<QTabWidget>(*window), "Hierarchy");
    auto& tree = child<QTreeView>(*window, "composition_tree");
    click(tree, item(tree, "cm_g : Supply"));
    EXPECT_EQ(canvas().class_name(), "Supply");
    press("Right");
    click(tree, item(tree, "am_g3 : Generator"));
    EXPECT_THAT(selected(), ElementsAre("am_g3"));
    press("Alt+Up");
    EXPECT_THAT(selected(), ElementsAre("cm_g"));
    enter("name", "supply");
    EXPECT_TRUE(item(tree, "supply : Supply").isValid());

    window->editor.show_class("Pair");
    settle();
    EXPECT_EQ(tree.currentIndex().data(), "cm_c2 : Pair");
}

TEST_F(CanvasTest, GroupingMakesPortsForCutWiresAndUngroupingUndoesIt) {
    wire("a.out", "b.in");
    click(canvas(), on("a"));
    with_dialog([] { press("Ctrl+G"); }, [](QWidget&) { type("Cell\n"); });
    EXPECT_THAT(selected(), ElementsAre("cell"));
    EXPECT_THAT(couplings(), testing::UnorderedElementsAre("gen.out > cell.in", "cell.out > b.in"));
    press("Return");
    EXPECT_THAT(couplings(), testing::UnorderedElementsAre("parent.in > a.in", "a.out > parent.out"));
    press("Ctrl+A");
    press("Ctrl+D");
    press("Alt+Up");
    press("Ctrl+Shift+G");
    EXPECT_THAT(selected(), ElementsAre("a", "a2"));
    EXPECT_THAT(couplings(), testing::UnorderedElementsAre("gen.out > a.in", "a.out > b.in"));
    EXPECT_FALSE(has_overlaps(canvas().diagram()));
}

TEST_F(CanvasTest, GroupingSaysWhenTheOrderChanges) {
    window->document.edit("Classic", [](Project& changed) { changed.experiments[0].formalism = Formalism::classic; });
    click(canvas(), on("gen"));
    click(canvas(), on("meter"), Qt::ShiftModifier);
    with_dialog([] { press("Ctrl+G"); }, [](QWidget&) { press("Return"); });
    EXPECT_THAT(shown_text("message").toStdString(), HasSubstr("'meter' now goes before 'a'"));
}

TEST_F(CanvasTest, UngroupingMakesRoom) {
    open(assembly_line(), "AssemblyLine");
    click(canvas(), on("cm_c1"));
    choose_menu(*window, {"Diagram", "Ungroup"});
    EXPECT_FALSE(has_overlaps(canvas().diagram()));
    EXPECT_LT(node("am_m2").box.right, node("cm_c3").box.left);
}

TEST_F(CanvasTest, TheInspectorEditsAComponent) {
    click(canvas(), on("a"));
    enter("sysparams.mean", "0.5 + i");
    enter("states.sigma", "3");
    enter("elapsed", "1");
    enter("count", "4");
    EXPECT_EQ(window->document.undo_stack().count(), 4);
    EXPECT_THAT(component("a").sysparams, ElementsAre(Assignment{"mean", "0.5 + i"}));
    EXPECT_THAT(component("a").states, ElementsAre(Assignment{"sigma", "3"}));
    EXPECT_EQ(component("a").elapsed, "1");
    EXPECT_THAT(couplings(), ElementsAre("gen.out > a[i].in x 4"));
    enter("count", "6");
    EXPECT_THAT(couplings(), ElementsAre("gen.out > a[i].in x 6"));

    press("F2");
    type("b\n");
    EXPECT_THAT(shown_text("name problem").toStdString(), HasSubstr("b"));
    enter("name", "till");
    enter("count", "");
    enter("sysparams.mean", "");
    EXPECT_THAT(couplings(), ElementsAre("gen.out > till.in"));
    EXPECT_THAT(component("till").sysparams, IsEmpty());
    EXPECT_EQ(component("till").stream, "a");
    enter("stream", "");
    EXPECT_EQ(component("till").stream, std::nullopt);
    press("Ctrl+Z");
    EXPECT_EQ(child<QLineEdit>(*window, "stream").text(), "a");
}

TEST_F(CanvasTest, ANameThatWasTypedGoesToItsOwnBlockOnAClickElsewhere) {
    click(canvas(), on("a"));
    press("F2");
    type("first");
    click(canvas(), on("b"));
    EXPECT_THAT(names_of(coupled().components), ElementsAre("gen", "first", "b", "meter"));
    EXPECT_THAT(selected(), ElementsAre("b"));

    press("F2");
    type("second");
    window->document.edit("Add", [](Project& changed) { changed.coupleds.emplace_back().name = "Other"; });
    window->editor.show_class("Other");
    EXPECT_THAT(names_of(project().coupleds[0].components), ElementsAre("gen", "first", "second", "meter"));
}

TEST_F(CanvasTest, TheInspectorEditsPortsWiresAndTheClass) {
    click_button(*window, "Add sysparam");
    type("k\n");
    EXPECT_EQ(coupled().sysparams.at(0).name, "k");
    click_button(*window, "Add output port");
    type("done\n");
    click(canvas(), at(0, 150));
    press("Home");
    click(canvas(), on("done"));
    enter("type", "int");
    enter("count", "p.k");
    wire("b.out", "parent.done");
    EXPECT_EQ(couplings().back(), "b.out > parent.done[i] x p.k");
    click(canvas(), on_wire(0));
    enter("to", "b.in");
    EXPECT_EQ(couplings().front(), "gen.out > b.in");
}

TEST_F(CanvasTest, DeletingAPortThatIsInUseShowsWhere) {
    open(assembly_line(), "Pair");
    click(canvas(), on("out2"));
    with_dialog([] { press("Del"); },
                [](QWidget& box) {
                    EXPECT_THAT(static_cast<QMessageBox&>(box).text().toStdString(), HasSubstr("AssemblyLine"));
                    press("Esc");
                });
    EXPECT_FALSE(window->document.is_modified());
    with_dialog([] { press("Del"); }, [](QWidget& box) { click_button(box, "Delete"); });
    EXPECT_EQ(coupled().outputs.size(), 1);
    EXPECT_FALSE(has_errors(check(canvas().workspace())));
}

TEST_F(CanvasTest, DeletingABlockTakesItsWiresAndObservationsAlong) {
    window->document.edit("Observe", [](Project& changed) {
        changed.experiments[0].observe = {"a.sigma", "b.sigma"};
        changed.coupleds[0].select = {"b", "a"};
    });
    click(canvas(), on("a"));
    with_dialog([] { press("Del"); }, [](QWidget& box) { click_button(box, "Delete"); });
    EXPECT_THAT(names_of(coupled().components), ElementsAre("gen", "b", "meter"));
    EXPECT_THAT(couplings(), IsEmpty());
    EXPECT_THAT(coupled().select, ElementsAre("b"));
    EXPECT_THAT(project().experiments[0].observe, ElementsAre("b.sigma"));
}

TEST_F(CanvasTest, CouplingsAreEditedAsATable) {
    press("Ctrl+T");
    auto& table = child<QTableView>(*window, "couplings");
    click(table, item(table, "IC"));
    EXPECT_THAT(canvas().selection().wires, ElementsAre(0));
    click_button(*window, "Add coupling");
    type("a.out\tb[i + 1].in\t3\n");
    EXPECT_THAT(couplings(), ElementsAre("gen.out > a.in", "a.out > b[i + 1].in x 3"));
    EXPECT_EQ(canvas().annotations().problems.wires.at(1).severity, Severity::error);
    double_click(table, item(table, "b[i + 1].in"));
    type("parent.out\n");
    EXPECT_TRUE(item(table, "EOC").isValid());
    press("Del");
    EXPECT_THAT(couplings(), ElementsAre("gen.out > a.in"));
    click(canvas(), on_wire(0));
    EXPECT_TRUE(table.selectionModel()->isRowSelected(0));
}

TEST_F(CanvasTest, TheSelectOrderIsChanged) {
    choose_menu(*window, {"Diagram", "Couplings and Select Order"});
    auto& list = child<QListWidget>(*window, "select");
    click(list, item(list, "b"));
    click_button(*window, "Earlier");
    click_button(*window, "Earlier");
    EXPECT_THAT(coupled().select, ElementsAre("b"));
    click_button(*window, "Later");
    EXPECT_THAT(coupled().select, ElementsAre("gen", "b"));
    click_button(*window, "Back to declaration order");
    EXPECT_EQ(list.item(1)->text(), "a");

    const QByteArray state = window->editor.save_state();
    open(shop(), "Shop");
    window->editor.restore_state(state);
    EXPECT_TRUE(child<QListWidget>(*window, "select").isVisible());
}

TEST_F(CanvasTest, ProblemsAreMarkedAndRevealed) {
    click(canvas(), on("b"));
    enter("class", "Servre");
    EXPECT_EQ(canvas().annotations().problems.nodes.at(2).severity, Severity::error);
    EXPECT_EQ(pixel(at(node("b").box.right - 6, 99)), canvas().colors().error);
    EXPECT_THAT(shown_text("class problem").toStdString(), HasSubstr("Server"));
    click(canvas(), on("gen"));
    window->editor.reveal(
        {.section = Section::coupled, .owner = "Shop", .key = "components", .item = 2, .field = "class"});
    type("Server\n");
    EXPECT_EQ(component("b").class_name, "Server");
}

TEST_F(CanvasTest, TheDiagramIsExported) {
    const QTemporaryDir folder;
    type("note\n");
    type("a < b & \"c\"");
    press("Esc");
    for (const char* name : {"shop", "shop.pdf", "shop.png"}) {
        with_dialog(
            [&] {
                choose_menu(*window, {"Diagram", "Export Picture…"});
            },
            [&](QWidget& dialog) {
                child<QLineEdit>(dialog, "fileNameEdit").setText(folder.filePath(name));
                click_button(dialog, "Save");
            });
        ASSERT_TRUE(wait_until([&] { return shown_text("message").contains(name); }));
    }
    QStringList texts;
    QXmlStreamReader svg(file_bytes(folder.filePath("shop.svg")));
    while (!svg.atEnd()) {
        if (svg.readNext() == QXmlStreamReader::Characters) texts << svg.text().toString();
    }
    EXPECT_FALSE(svg.hasError());
    EXPECT_THAT(texts, testing::IsSupersetOf<QString>({"gen", "Server", "level", "a < b & \"c\""}));
    EXPECT_TRUE(file_bytes(folder.filePath("shop.pdf")).startsWith("%PDF"));
    const QImage png(folder.filePath("shop.png"));
    EXPECT_EQ(png.width(), 2 * (canvas().diagram().bounds().width() + 48));
    EXPECT_EQ(png.pixelColor(2 * (24 + 80), 2 * (24 + 10)), DiagramColors::light().atomic.header);
    EXPECT_THAT(export_diagram(canvas().diagram(), folder.filePath("none/shop.png")).value_or("").toStdString(),
                HasSubstr("Cannot export"));
}

TEST_F(CanvasTest, RandomUseIsUndoneToTheSameBytes) {
    open(assembly_line(), "Series");
    const std::string original = write_project(project());
    std::mt19937 random(7);
    const std::array keys{"Ctrl+D",     "Ctrl+I", "Ctrl+L", "Ctrl+C", "Ctrl+V", "Down",
                          "Shift+Left", "Ctrl+-", "Ctrl+Z", "Ctrl+X", "Home",   "Ctrl+T"};
    const auto somewhere = [&] {
        const std::vector<Node>& nodes = canvas().diagram().nodes;
        const Node& target = nodes[random() % nodes.size()];
        const QPoint spot = random() % 2 == 0 ? target.pins[random() % target.pins.size()].offset
                                              : QPoint(20, static_cast<int>(random() % 120));
        return canvas().to_widget(target.box.corner() + spot).toPoint();
    };
    for (int step = 0; step < 150; ++step) {
        const QPoint from = somewhere();
        if (random() % 2 == 0) {
            drag(canvas(), from, somewhere());
        } else {
            click(canvas(), from);
            press(keys[random() % keys.size()]);
        }
        ASSERT_EQ(read_project(write_project(project())).project, project()) << "step " << step;
    }
    EXPECT_GT(window->document.undo_stack().index(), 30);
    while (window->document.undo_stack().canUndo()) press("Ctrl+Z");
    EXPECT_EQ(write_project(project()), original);
}

}  // namespace
}  // namespace studio::test
