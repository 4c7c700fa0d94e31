// Tables, code and pages, by mouse and keyboard.
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTableWidget>
#include <QTreeWidget>

#include "app/modeler/canvas/canvas.hpp"
#include "codegen/file/reader.hpp"
#include "codegen/file/writer.hpp"
#include "codegen/project/text.hpp"
#include "tests/modeler/modeler_fixture.hpp"

namespace studio::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST_F(Modeler, TablesMakePortsStatesAndSysparams) {
    open_shop("Source");
    add_row("inputs", "stop\tbool\t2\tEnds <b>all</b> & more");
    add_row("states", "sent\tint\t7");
    add_row("sysparams", "period\t\t1.5");
    const AtomicClass& source = atomic("Source");
    EXPECT_TRUE(source.inputs == (std::vector<Port>{{"stop", "bool", "2", "Ends <b>all</b> & more"}}));
    EXPECT_TRUE(source.states == (std::vector<Variable>{{"sent", "int", "7"}}));
    EXPECT_TRUE(source.sysparams == (std::vector<Variable>{{"period", "double", "1.5"}}));
    EXPECT_THAT(table("inputs").item(0, 3)->toolTip().toStdString(), HasSubstr("&lt;b&gt;"));
}

TEST_F(Modeler, ANewStateCalledSigmaBecomesTheTimeAdvance) {
    open_shop();
    menu_with_name({"Model", "New Atomic Model", "Empty…"}, "Clock");
    add_row("states", "sigma");
    EXPECT_EQ(atomic("Clock").ta, "");
    set_cell("states", 0, 0, "left");
    EXPECT_EQ(atomic("Clock").ta, "return s.left;");
}

TEST_F(Modeler, TypesAndValuesAreOfferedAndRowsMove) {
    open_shop();
    set_cell("states", 0, 1, "float");
    EXPECT_EQ(atomic("Server").states[0].type, "float");
    double_click(table("states"), item(table("states"), "float"));
    type("deque<J");
    press("Down");
    press("Return");
    EXPECT_EQ(atomic("Server").states[0].type, "std::deque<Job>");

    double_click(table("states"), item(table("states"), "Phase::idle"));
    press("Down");
    auto& offers = dynamic_cast<QAbstractItemView&>(*QApplication::activePopupWidget());
    click(offers, item(offers, "Phase::busy"));
    EXPECT_EQ(atomic("Server").states[2].value, "Phase::busy");

    click_in_table("states", "Move up");
    EXPECT_THAT(names_of(atomic("Server").states), ElementsAre("sigma", "phase", "queue"));
}

TEST_F(Modeler, ABadNameIsRefusedWithItsReason) {
    open_shop();
    for (const char* name : {"2fast", "queue", "while", ""}) {
        set_cell("states", 0, 0, name);
        EXPECT_FALSE(refusal().isEmpty()) << name;
        EXPECT_EQ(table("states").item(0, 0)->text(), "sigma");
    }
    with_dialog(
        [&] {
            menu({"Model", "New Coupled Model…"});
        },
        [](QWidget& dialog) {
            type("Job\n");
            EXPECT_THAT(child<QLabel>(dialog, "refusal").text().toStdString(), HasSubstr("already"));
            press("Esc");
        });
    EXPECT_FALSE(window->document().is_modified());
}

TEST_F(Modeler, RenamingFollowsThroughAsOneUndoStep) {
    open_shop();
    const std::string before = write_project(project());
    set_cell("states", 1, 0, "line");
    EXPECT_THAT(code("delta_int").code(), HasSubstr("s.line.pop_front()"));
    EXPECT_THAT(project().experiments[0].observe, ElementsAre("server.line.size"));
    set_cell("inputs", 0, 0, "door");
    EXPECT_EQ(project().coupleds[0].couplings[0].to.port, "door");
    set_cell("sysparams", 0, 0, "service");
    EXPECT_EQ(project().coupleds[0].components[1].sysparams[0].name, "service");
    go_to("Server");
    with_dialog([] { press("F2"); }, [](QWidget&) { type("Clerk\n"); });
    EXPECT_EQ(project().coupleds[0].components[1].class_name, "Clerk");
    EXPECT_EQ(shown(), "Clerk");

    for (int step = 0; step < 4; ++step) press("Ctrl+Z");
    EXPECT_EQ(write_project(project()), before);
    EXPECT_EQ(shown(), "Server");
    EXPECT_THAT(code("delta_ext").code(), HasSubstr("x.in"));
}

TEST_F(Modeler, DeletingWhatIsInUseShowsWhere) {
    open_shop();
    click(table("inputs"), item(table("inputs"), "in"));
    with_dialog([] { press("Del"); },
                [](QWidget& dialog) {
                    auto& uses = child<QTreeWidget>(dialog);
                    EXPECT_TRUE(item(uses, "source.out → server.in").isValid());
                    double_click(uses, item(uses, "Server.delta_ext, line 2"));
                });
    EXPECT_EQ(atomic("Server").inputs.size(), 1);
    EXPECT_TRUE(code("delta_ext").hasFocus());
    EXPECT_EQ(code("delta_ext").code_before_cursor(), "s.sigma -= e;\n");

    go_to("Server");
    with_dialog([] { press("Del"); },
                [](QWidget& dialog) {
                    auto& uses = child<QTreeWidget>(dialog);
                    click(uses, uses.model()->index(0, 0));
                    press("Return");
                });
    EXPECT_FALSE(window->document().is_modified());

    go_to("Server");
    with_dialog([] { press("Del"); }, [](QWidget& dialog) { click_button(dialog, "Delete"); });
    EXPECT_THAT(names_of(project().coupleds[0].components), ElementsAre("source"));
    EXPECT_EQ(shown(), "Shop");
    press("Ctrl+Z");
    EXPECT_FALSE(window->document().is_modified());
}

TEST_F(Modeler, AJumpIntoTheMiddleOfALetterDoesNotSplitIt) {
    open_shop();
    CodeField& field = edit_code("init");
    field.replace_range({0, field.length()}, "// €");
    field.select({5, 5});
    type("1");
    EXPECT_EQ(field.code(), "// 1€");
}

TEST_F(Modeler, TypingIndentsAndComments) {
    open_shop();
    edit_code("init");
    type("if (now > 0) {\nif (p.mean > 1) {\nstop();\n}\n}");
    const std::string typed = "if (now > 0) {\n    if (p.mean > 1) {\n        stop();\n    }\n}";
    EXPECT_EQ(atomic("Server").init, typed);
    press("Up");
    press("Up");
    press("Ctrl+/");
    EXPECT_THAT(atomic("Server").init, HasSubstr("\n        // stop();\n"));
    press("Ctrl+/");
    press("Ctrl+A");
    press("Ctrl+/");
    EXPECT_THAT(atomic("Server").init, HasSubstr("// if (now > 0) {\n//     if"));
    press("Ctrl+/");
    EXPECT_EQ(atomic("Server").init, typed);
    EXPECT_GE(code("init").height(), 5 * code("init").textHeight(0));
}

TEST_F(Modeler, CodeIsHighlightedAndBracesAreMatched) {
    open_shop();
    CodeField& field = edit_code("init");
    type("if (now > 10) stop();  // late");
    settle();
    const auto color_at = [&](int position) {
        field.SendScintilla(QsciScintilla::SCI_COLOURISE, 0, -1);
        return field.SendScintilla(QsciScintilla::SCI_STYLEGETFORE,
                                   field.SendScintilla(QsciScintilla::SCI_GETSTYLEAT, position));
    };
    // A keyword, a name that the engine gives, a number and a comment.
    EXPECT_EQ((std::set{color_at(0), color_at(4), color_at(10), color_at(27)}).size(), 4);

    const auto paper_at = [&](int position) {
        const int x = static_cast<int>(field.SendScintilla(QsciScintilla::SCI_POINTXFROMPOSITION, 0, position));
        return field.viewport()->grab().toImage().pixelColor(x + 1, 1);
    };
    const QColor unmatched = paper_at(12);
    press("Home");
    for (int column = 0; column < 4; ++column) press("Right");
    EXPECT_TRUE(wait_until([&] { return paper_at(12) != unmatched; }));
    EXPECT_EQ(paper_at(18), unmatched);
}

TEST_F(Modeler, ChoosingAClassInTheTreeLeavesNoBlockSelected) {
    open_shop("Shop");
    click(child<Canvas>(*window), {5, 5});
    press("Ctrl+A");
    ASSERT_FALSE(child<Canvas>(*window).selection().empty());
    go_to("Server");
    go_to("Shop");
    EXPECT_TRUE(child<Canvas>(*window).selection().empty());
}

TEST_F(Modeler, ArrowKeysCrossFunctionsAndCodeZooms) {
    open_shop();
    edit_code("lambda");
    press("Down");
    EXPECT_TRUE(code("delta_int").hasFocus());
    press("Down");
    press("Up");
    EXPECT_TRUE(code("delta_int").hasFocus());
    const int height = code("delta_ext").height();
    press("Ctrl+=");
    press("Ctrl+=");
    EXPECT_TRUE(wait_until([&] { return code("delta_ext").height() > height; }, 5000));
}

TEST_F(Modeler, TypingSharesTheOneUndoStack) {
    open_shop();
    edit_code("ta");
    type("// é∞\nreturn 1;");
    click(*child<QAbstractScrollArea>(*window, "doc").viewport());
    type("Serves.");
    go_to("Source");
    EXPECT_EQ(atomic("Server").doc, "Serves.");

    press("Ctrl+Z");
    EXPECT_EQ(shown(), "Server");
    EXPECT_EQ(atomic("Server").doc, "");
    press("Ctrl+Z");
    EXPECT_EQ(code("ta").code(), "// é∞");
    EXPECT_TRUE(code("ta").hasFocus());
    press("Ctrl+Z");
    EXPECT_FALSE(window->isWindowModified());
    press("Ctrl+Shift+Z");
    press("Ctrl+Y");
    EXPECT_EQ(atomic("Server").ta, "// é∞\nreturn 1;");
}

TEST_F(Modeler, PastedWindowsTextGetsPlainLineEnds) {
    open_shop();
    QApplication::clipboard()->setText("int a;\r\nint b;");
    edit_code("methods");
    menu({"Edit", "Paste"});
    EXPECT_EQ(atomic("Server").methods, "int a;\nint b;");
    menu({"Edit", "Select All"});
    menu({"Edit", "Cut"});
    EXPECT_EQ(atomic("Server").methods, "");
}

TEST_F(Modeler, CompletionAndCallTipsComeWhileTyping) {
    open_shop();
    const CodeField& init = edit_code("init");
    type("s.si\n = rng.tri\t");
    EXPECT_THAT(init.shown_call_tip().toStdString(), HasSubstr("triangular(low, mode, high)"));
    type("0, p.\n, s.queue.fr\n.");
    press("Down");
    type("\n);\nno");
    EXPECT_EQ(init.shown_call_tip(), "");
    press("Ctrl+Space");
    type("\n + s.sigma\n");
    EXPECT_EQ(atomic("Server").init, "s.sigma = rng.triangular(0, p.mean, s.queue.front().born);\nnow + s.sigma\n");
}

TEST_F(Modeler, FindAndReplaceSpanAllFunctions) {
    open_shop();
    edit_code("ta");
    press("Ctrl+F");
    type("p.MEAN");
    EXPECT_EQ(child<QLabel>(*window, "match_count").text(), "2 matches");
    EXPECT_EQ(code("delta_int").selectedText(), "p.mean");
    press("Return");
    EXPECT_EQ(code("delta_ext").selectedText(), "p.mean");
    type("\t2 * p.mean\n");
    EXPECT_THAT(atomic("Server").delta_ext, HasSubstr("= 2 * p.mean;"));
    EXPECT_THAT(atomic("Server").delta_int, Not(HasSubstr("2 *")));

    click_button(*window, "Replace All");
    EXPECT_THAT(atomic("Server").delta_ext, HasSubstr("= 2 * 2 * p.mean;"));
    EXPECT_THAT(atomic("Server").delta_int, HasSubstr(": 2 * p.mean;"));
    click_button(*window, "Match case");
    EXPECT_EQ(child<QLabel>(*window, "match_count").text(), "0 matches");
    press("Esc");
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_FALSE(window->document().is_modified());
}

TEST_F(Modeler, TheConfluentChoiceWritesItsCode) {
    open_shop();
    auto& choice = child<QComboBox>(*window, "confluence");
    choose(choice, "External first");
    EXPECT_EQ(atomic("Server").delta_conf, "delta_ext(e);\ndelta_int();");
    choose(choice, "Internal first");
    EXPECT_EQ(atomic("Server").delta_conf, "");
    choose(choice, "Own code");
    type("stop();\n");
    EXPECT_EQ(atomic("Server").delta_conf, "stop();\ndelta_int();\ndelta_ext(0);");
    EXPECT_EQ(choice.currentText(), "Own code");
}

TEST_F(Modeler, MessagesEnumsAndSharedCodeAreEdited) {
    open_shop();
    menu_with_name({"Model", "New Message Type…"}, "Part");
    add_row("fields", "weight\tdouble\t2.5");
    EXPECT_EQ(project().messages[1].fields[1].value, "2.5");
    go_to("Job");
    set_cell("fields", 0, 0, "number");
    EXPECT_THAT(atomic("Server").delta_ext, HasSubstr("job.number"));

    menu_with_name({"Model", "New Enum…"}, "Light");
    add_row("values", "broken");
    EXPECT_THAT(project().enums[1].values, ElementsAre("idle", "busy", "broken"));
    go_to("Phase");
    set_cell("values", 0, 0, "free");
    EXPECT_EQ(atomic("Server").states[2].value, "Phase::free");

    go_to("Shared code");
    edit_code("prelude");
    type("#include <complex>");
    edit_code("helpers");
    type("Light first() { return Light::br\n; }");
    EXPECT_EQ(project().prelude, "#include <complex>");
    EXPECT_EQ(project().helpers, "Light first() { return Light::broken; }");
}

TEST_F(Modeler, EveryKeyOfAnExperimentIsEdited) {
    open_shop();
    menu_with_name({"Model", "New Experiment…"}, "Rush & <hour>");
    const auto enter = [&](const char* key, const QString& text) {
        click(child<QLineEdit>(*window, key));
        press("Ctrl+A");
        type(text + "\n");
    };
    enter("start", "-2.5");
    enter("until", "1e6");
    enter("seed", "18446744073709551615");
    enter("until", "1,5");
    EXPECT_THAT(refusal().toStdString(), HasSubstr("decimal point"));
    choose(child<QComboBox>(*window, "formalism"), "Classic DEVS");
    add_row("sysparams", "\t3");
    add_row("observe", "server.x.in");
    add_row("debug", "server\t2");
    set_cell("debug", 0, 1, "7");
    EXPECT_THAT(refusal().toStdString(), HasSubstr("0, 1, 2 or 3"));

    enter("warmup", "50");
    enter("replications", "4");
    enter("precision", "2.5");
    enter("max_replications", "40");
    enter("confidence", "99.9 %");
    enter("confidence", "0.9");
    EXPECT_THAT(refusal().toStdString(), HasSubstr("percentage"));
    choose(child<QComboBox>(*window, "independent"), "Independent");
    add_row("vary", "server.mean\t1:1:3");
    set_cell("vary", 0, 1, "3:1:1");
    add_row("finals", "server.phase");
    add_row("means", "server.queue");

    const Experiment wanted{"Rush & <hour>",
                            "",
                            "Shop",
                            -2.5,
                            1e6,
                            50,
                            UINT64_MAX,
                            Formalism::classic,
                            {},
                            {{{"server.mean", "1:1:3"}}, {"server.phase"}, {"server.queue"}, 4, 0.025, 40, 0.999, true},
                            {{"speed", "3"}},
                            {"*", "server.x.in"},
                            {{"server", 2}}};
    EXPECT_EQ(write_project({.experiments = {project().experiments[1]}}), write_project({.experiments = {wanted}}));
    EXPECT_EQ(child<QComboBox>(*window, "experiment_chooser").currentText(), "Rush & <hour>");
    choose(child<QComboBox>(*window, "model"), "Server");
    EXPECT_EQ(project().experiments[1].model, "Server");
    menu_with_name({"Model", "Rename…"}, "night");
    EXPECT_EQ(child<QComboBox>(*window, "experiment_chooser").currentText(), "night");
    menu({"Model", "Delete"});
    EXPECT_EQ(project().experiments.size(), 1);
}

TEST_F(Modeler, ImportedClassesAreShownButNotChanged) {
    write("parts.devs",
          "format = 1\n[[atomic]]\nname = \"Belt\"\nta = \"return 1;\"\nstates = [{ name = \"n\", type = \"int\" }]\n");
    open_shop();
    choose_file([&] { menu({"Model", "Import File…"}); }, "parts.devs");
    EXPECT_THAT(project().imports, ElementsAre("parts.devs"));
    go_to("Belt");
    EXPECT_THAT(child<QLabel>(*window, "kind").text().toStdString(), HasSubstr("read-only"));
    edit_code("ta");
    type("x\n");
    set_cell("states", 0, 0, "m");
    EXPECT_EQ(code("ta").code(), "return 1;");
    EXPECT_EQ(window->document().undo_stack().count(), 1);

    write("parts.devs", "format = 1\n[[atomic]]\nname = \"Belt\"\nta = \"return 2;\"\n");
    EXPECT_TRUE(wait_until([&] { return code("ta").code() == "return 2;"; }, 10'000));
    press("Ctrl+Z");
    EXPECT_FALSE(window->document().workspace().find_class("Belt"));
}

TEST_F(Modeler, TheTreeMakesClassesAndHistoryGoesBack) {
    open_shop();
    auto& tree = child<QTreeWidget>(*window, "project_tree");
    click(*tree.viewport(), {tree.viewport()->width() - 12, tree.visualRect(item(tree, "Atomic models")).center().y()});
    with_dialog([] { choose_popup("Queue…"); }, [](QWidget&) { type("Line\n"); });
    EXPECT_EQ(shown(), "Line");
    menu_with_name({"Model", "Duplicate…"}, "Lane");
    EXPECT_EQ(atomic("Lane").delta_ext, atomic("Line").delta_ext);
    EXPECT_NE(atomic("Lane").delta_ext, "");
    press("Alt+Left");
    press("Alt+Left");
    EXPECT_EQ(shown(), "Server");
    press("Alt+Right");
    EXPECT_EQ(tree.currentItem()->text(0), "Line");
}

}  // namespace
}  // namespace studio::test
