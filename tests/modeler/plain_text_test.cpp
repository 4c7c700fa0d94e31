// Names, docs and paths stay text wherever they are shown.
#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>

#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/document/lookup.hpp"
#include "app/modeler/window/editor_area.hpp"
#include "tests/gui_support/markup.hpp"
#include "tests/modeler/running_fixture.hpp"

namespace studio::test {
namespace {

// Each @ stands for the sample.
constexpr const char* marked_up_text = R"toml(format = 1

[[enum]]
name = "Mood"
doc = '''@ '''
values = ["calm"]

[[message]]
name = "Letter"
doc = '''@ '''
fields = [{ name = "text", type = "std::string", value = '''R"(@)"''', doc = '''@ ''' }]

[[atomic]]
name = "Writer"
doc = '''@ '''
inputs = [{ name = "in", type = "Letter", doc = '''@ ''' }]
outputs = [{ name = "out", type = "Letter", doc = '''@ ''' }]
sysparams = [{ name = "word", type = "std::string", value = '''R"(@)"''', doc = '''@ ''' }]
states = [{ name = "last", type = "std::string", doc = '''@ ''' }, { name = "count", type = "int" }]
ta = "return 1;"
lambda = "y.out.send(Letter{});"
delta_int = '''
s.last = p.word;
log(p.word);
if (++s.count == 3) throw std::runtime_error(p.word);'''

[[coupled]]
name = "Post"
doc = '''@ '''
components = [{ name = "a", class = "Writer", sysparams = { word = '''R"(@)"''' } }, { name = "b", class = "Writer" }]
couplings = [{ from = "a.out", to = "b.in" }]
notes = [{ text = '''@ ''', position = [0, 200] }]

[[experiment]]
name = '''@ day'''
doc = '''@ '''
model = "Post"
until = 5
observe = ["a.last"]
finals = ["a.count"]
replications = 2
debug = { "*" = 1 }
)toml";

class PlainText : public Running {
protected:
    void SetUp() override {
        Running::SetUp();
        QDir(path("")).mkdir(folder);
        write(model, QByteArray(marked_up_text).replace("@", markup_sample));
        choose_file([] { press("Ctrl+O"); }, model);
    }

    static void expect_plain(const QWidget& shown) {
        // Filling a menu may delete its submenus.
        const QList<QMenu*> menus = shown.findChildren<QMenu*>();
        for (const QPointer<QMenu>& menu : QList<QPointer<QMenu>>(menus.begin(), menus.end()))
            if (menu) emit menu->aboutToShow();
        EXPECT_THAT(markup_faults(shown), testing::IsEmpty());
    }

    void expect_plain_pages() const {
        for (const Owner& owner : {Owner{Section::file, "imports"},
                                   {Section::enumeration, "Mood"},
                                   {Section::message, "Letter"},
                                   {Section::atomic, "Writer"},
                                   {Section::experiment, project().experiments.at(0).name},
                                   {Section::coupled, "Post"}}) {
            child<EditorArea>(*window).show_owner(owner);
            settle();
            expect_plain(*window);
        }
        for (const Selection& selection : {Selection{.nodes = {0}}, {.wires = {0}}, {.notes = {0}}}) {
            child<Canvas>(*window).select(selection);
            settle();
            expect_plain(*window);
        }
    }

    static void expect_sample_in(const QByteArray& svg) {
        EXPECT_TRUE(svg_texts(svg).join(' ').contains(markup_sample));
    }

    const QString folder = QString(markup_sample) + " é 模型 %1";
    const QString name = QString(folder).remove('"');
    const QString model = folder + '/' + name + ".devs";
};

TEST_F(PlainText, TheSearchFindsMarkupAndMnemonics) {
    window->setToolTip(markup_sample);
    window->addAction(markup_sample);
    EXPECT_EQ(markup_faults(*window).size(), 2);
}

TEST_F(PlainText, InTheModeler) {
    EXPECT_TRUE(window->windowTitle().startsWith(name));
    expect_plain_pages();
    expect_sample_in(exported(*window, {"Diagram", "Export Picture…"}, folder + "/diagram.svg"));

    window->document().edit(markup_sample, [](Project& edited) {
        edited.imports = {markup_sample};
        edited.atomics[0].states[0].name = edited.atomics[0].outputs[0].type = markup_sample;
        edited.coupleds[0].components[1].class_name = edited.coupleds[0].couplings[0].count = markup_sample;
    });
    ASSERT_TRUE(wait_until([&] { return problems().filter(markup_sample).size() >= 3; }));
    expect_plain_pages();
    with_dialog([] { press("Ctrl+W"); },
                [&](QWidget& box) {
                    EXPECT_TRUE(dynamic_cast<QMessageBox&>(box).text().contains(name));
                    expect_plain(box);
                    click_button(box, "Save");
                });
    EXPECT_TRUE(read(model).contains("imports"));
    expect_plain(*window);
}

TEST_F(PlainText, InTheSimulatorAndTheSweep) {
    press("F5");
    auto& simulator = front<SimulatorWindow>();
    rest(simulator);
    press("F5");
    ASSERT_TRUE(wait_until([&] { return rest(simulator).halt == Halt::fault; }));
    simulator.workbench().select("a");
    in_each_tab(simulator, [&] { expect_plain(simulator); });
    expect_sample_in(exported(simulator, {"File", "Export Plots…"}, folder + "/plots.svg"));
    EXPECT_TRUE(exported(simulator, {"File", "Export CSV…"}, folder + "/rows.csv").contains("\"<b>R&D\"\"'\""));

    show(*window);
    press("F6");
    auto& sweep = front<SweepWindow>();
    wait_for_status(sweep, "Complete");
    expect_plain(sweep);
    click_tab(child<QTabWidget>(sweep), "Runs");
    expect_plain(sweep);
}

}  // namespace
}  // namespace studio::test
