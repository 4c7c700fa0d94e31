// Headers and data files that a project names.
#include <QAbstractButton>
#include <QDir>
#include <QMessageBox>
#include <QTimer>

#include "app/modeler/canvas/canvas.hpp"
#include "codegen/edit/file_paths.hpp"
#include "codegen/file/writer.hpp"
#include "tests/modeler/running_fixture.hpp"

namespace studio::test {
namespace {

constexpr const char* orders_text = R"toml(format = 1
prelude = '''
#include "rates.hpp"
#include "cmath"'''

[[coupled]]
name = "Day"
sysparams = [{ name = "list", type = "std::string", value = '"a.csv"' }, { name = "title", type = "std::string", value = '"a.csv"' }]
components = [
  { name = "fixed", class = "FileSource", sysparams = { file = '"a.csv"' } },
  { name = "chosen", class = "FileSource", sysparams = { file = "p.list" } },
  { name = "many", class = "FileSource", count = 1, sysparams = { file = '"day" + std::to_string(i) + ".csv"' } },
  { name = "sink", class = "Sink" },
]
couplings = [
  { from = "fixed.out", to = "sink.in" },
  { from = "chosen.out", to = "sink.in" },
  { from = "many[0].out", to = "sink.in" },
]

[[experiment]]
name = "day"
model = "Day"
sysparams = { list = '"day0.csv"' }
vary = { "fixed.file" = 'a.csv, "day0.csv"' }
finals = ["sink.count"]
observe = ["sink.count"]
)toml";

class DataFiles : public Running {
protected:
    void SetUp() override {
        Running::SetUp();
        write("rates.hpp", "constexpr double rate = 2;\n");
        write("a.csv", "time\n1\n");
        write("day0.csv", "time\n1\n2\n");
        QDir(path("")).mkdir(elsewhere);
        window->open(write("orders.devs", orders_text));
        settle();
    }

    bool misses(const QString& file) const { return !problems().filter("There is no file " + path(file)).isEmpty(); }

    const QString elsewhere = "other \"é\" folder";
};

TEST_F(DataFiles, SaveAsElsewhereKeepsThemAndOnlyThem) {
    const Project before = project();
    choose_file([] { press("Ctrl+Shift+S"); }, elsewhere + "/orders.devs");
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_EQ(project().prelude, "#include \"../rates.hpp\"\n#include \"cmath\"");
    EXPECT_EQ(project().coupleds[0].sysparams[0].value, "\"../a.csv\"");
    EXPECT_EQ(project().coupleds[0].sysparams[1].value, "\"a.csv\"");
    EXPECT_EQ(project().experiments[0].sweep.vary[0].value, R"("../a.csv", "../day0.csv")");
    const Ended run =
        run_devs({"run", path(elsewhere + "/orders.devs").toStdString(), "--json", "--final", "sink.count"});
    EXPECT_EQ(run.final_number("sink.count"), 5) << run.err;

    choose_file([] { press("Ctrl+Shift+S"); }, "back.devs");
    EXPECT_EQ(project().coupleds, before.coupleds);
    EXPECT_EQ(project().prelude, before.prelude);
}

TEST_F(DataFiles, UndoAndRedoAfterSaveAsElsewhereStillMeanThem) {
    write("parts.devs", "format = 1\n[[atomic]]\nname = \"Belt\"\n");
    Document& document = window->document();
    const auto choose_data = [&](const char* literal) {
        document.edit("File", [&](Project& edited) { edited.coupleds[0].components[0].sysparams[0].value = literal; });
    };
    const auto expect_data = [&](const char* keys, const char* literal) {
        press(keys);
        EXPECT_EQ(project().coupleds[0].components[0].sysparams[0].value, literal);
        EXPECT_TRUE(document.workspace().find_class("Belt"));
        EXPECT_EQ(missing_data_files(document.workspace()).size(), 0);
    };
    document.edit("Import", [](Project& edited) { edited.imports = {"parts.devs"}; });
    document.undo_stack().beginMacro("Replace All");
    choose_data(R"("parts.devs")");
    choose_data(R"("day0.csv")");
    document.undo_stack().endMacro();
    choose_data(R"("rates.hpp")");
    press("Ctrl+Z");
    choose_file([] { press("Ctrl+Shift+S"); }, elsewhere + "/orders.devs");
    expect_data("Ctrl+Z", R"("../a.csv")");
    EXPECT_TRUE(window->isWindowModified());

    QDir(path("")).mkpath("two/deep");
    choose_file([] { press("Ctrl+Shift+S"); }, "two/deep/orders.devs");
    expect_data("Ctrl+Shift+Z", R"("../../day0.csv")");
    expect_data("Ctrl+Shift+Z", R"("../../rates.hpp")");
    document.undo_stack().setIndex(0);
    EXPECT_TRUE(project().imports.empty());
    EXPECT_EQ(project().prelude, "#include \"../../rates.hpp\"\n#include \"cmath\"");
    expect_data("Ctrl+Shift+Z", R"("../../a.csv")");
}

TEST_F(DataFiles, AnExportDoesNotReplaceOne) {
    press("F5");
    auto& simulator = front<SimulatorWindow>();
    rest(simulator);
    simulator.workbench().session().run();
    ASSERT_TRUE(wait_until([&] {
        return simulator.workbench().status().halt == Halt::end && simulator.workbench().recording()->row_count() > 0;
    }));
    // Agrees to whatever is asked.
    QString last_told;
    QTimer agreeing;
    QObject::connect(&agreeing, &QTimer::timeout, [&] {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (!box) return;
        last_told = box->text();
        box->button(box->button(QMessageBox::Yes) ? QMessageBox::Yes : QMessageBox::Ok)->click();
    });
    agreeing.start(20);
    choose_file([] { press("Ctrl+E"); }, "a.csv");
    EXPECT_EQ(last_told, "The model reads that file. Choose another name.");
    EXPECT_EQ(read("a.csv"), "time\n1\n");
}

TEST_F(DataFiles, AMissingOneIsListedAndBrowseFindsAnother) {
    child<Canvas>(*window).select({.nodes = {0}});
    settle();
    enter(*window, "sysparams.file", "\"gone.csv\"");
    ASSERT_TRUE(wait_until([&] { return misses("gone.csv"); }));
    EXPECT_EQ(problems().filter("There is no file").size(), 1);

    write(elsewhere + "/b.csv", "time\n1\n");
    choose_file([&] { click_button(*window, "Browse…"); }, elsewhere + "/b.csv");
    EXPECT_EQ(project().coupleds[0].components[0].sysparams[0].value, R"("other \"é\" folder/b.csv")");
    EXPECT_TRUE(wait_until([&] { return problems().filter("There is no file").isEmpty(); }));
}

}  // namespace
}  // namespace studio::test
