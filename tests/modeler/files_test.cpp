// Nothing is lost: saving, closing, crashes, broken files and other programs.
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QDockWidget>
#include <QTableWidget>
#include <csignal>

#include "app/common/banner.hpp"
#include "app/common/theme.hpp"
#include "app/modeler/session/catalog.hpp"
#include "app/modeler/window/theme_menu.hpp"
#include "codegen/check/check.hpp"
#include "codegen/file/reader.hpp"
#include "tests/modeler/modeler_fixture.hpp"

namespace studio::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr int disk_milliseconds = 10'000;

QByteArray shop_with(const char* from, const char* to) { return QByteArray(shop_text).replace(from, to); }

QStringList autosaved_copies() {
    const QDir root(qEnvironmentVariable("XDG_DATA_HOME") + "/devs-studio/recovery");
    QStringList folders = root.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    folders.removeIf([&](const QString& folder) { return !root.exists(folder + "/project.devs"); });
    return folders;
}

TEST_F(Modeler, SavesWithErrorsCommentsAndTheCellBeingTyped) {
    open_shop();
    edit_code("ta");
    type("return ((;");
    double_click(table("sysparams"), item(table("sysparams"), "0.8"));
    type("0.5");
    press("Ctrl+S");
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_THAT(read("shop.devs").toStdString(), AllOf(HasSubstr("# The only server."), HasSubstr("# oldest first")));

    start();
    click_button(*window, "shop.devs");
    EXPECT_EQ(atomic("Server").ta, "return ((;");
    EXPECT_EQ(atomic("Server").sysparams[0].value, "0.5");
}

TEST_F(Modeler, ANewProjectAsksWhereToSave) {
    click_button(*window, "New Project");
    menu_with_name({"Model", "New Atomic Model", "Generator…"}, "Clock");
    choose_file([] { press("Ctrl+S"); }, "first");
    EXPECT_TRUE(read_project(read("first.devs").toStdString()).project == project());
    EXPECT_TRUE(window->windowTitle().startsWith("first.devs"));
    menu({"File", "Close Project"});
    choose_file([] { press("Ctrl+O"); }, "first.devs");
    EXPECT_EQ(project().atomics.size(), 1);
}

TEST_F(Modeler, SaveAsElsewhereKeepsImportsPointingAtTheirFiles) {
    write("parts.devs", "format = 1\n[[atomic]]\nname = \"Belt\"\n");
    window->open(write("main.devs", "format = 1\nimports = [\"parts.devs\"]\n"));
    QDir(path("")).mkdir("copy");
    choose_file([] { press("Ctrl+Shift+S"); }, "copy/main.devs");
    EXPECT_THAT(read_project(read("copy/main.devs").toStdString()).project.imports, ElementsAre("../parts.devs"));
    EXPECT_TRUE(window->document().workspace().find_class("Belt"));
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Modeler, ClosingAsksAboutUnsavedWork) {
    open_shop();
    edit_code("ta");
    type("return 1;");
    EXPECT_THAT(answer([] { press("Ctrl+Q"); }, "Cancel").toStdString(), HasSubstr("shop.devs"));
    answer([] { press("Ctrl+N"); }, "Cancel");
    ASSERT_TRUE(window->isVisible());
    answer([] { press("Ctrl+W"); }, "Save");
    EXPECT_TRUE(read("shop.devs").contains("return 1;"));

    click_button(*window, "shop.devs");
    go_to("Server");
    edit_code("ta");
    type(" // never saved");
    ASSERT_TRUE(wait_until([] { return !autosaved_copies().isEmpty(); }, disk_milliseconds));
    answer([] { press("Ctrl+Q"); }, "Discard");
    EXPECT_FALSE(window->isVisible());
    window.reset();
    EXPECT_FALSE(read("shop.devs").contains("never saved"));
    EXPECT_TRUE(autosaved_copies().isEmpty());
}

TEST_F(Modeler, AFullDiskLeavesTheOldFileWholeAndTheWorkOpen) {
    open_shop();
    edit_code("ta");
    type("return 1;");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{100, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const QString message = answer([] { press("Ctrl+S"); }, "OK");
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);
    EXPECT_THAT(message.toStdString(), HasSubstr("not saved"));
    EXPECT_EQ(read("shop.devs"), shop_text);
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Modeler, AReadOnlyFolderLeavesTheOldFileWhole) {
    open_shop();
    edit_code("ta");
    type("return 1;");
    const std::string folder = path(".").toStdString();
    ASSERT_EQ(chmod(folder.c_str(), 0555), 0);
    // Root may write anywhere, so a test that runs as root saves as nobody.
    const uid_t user = geteuid();
    ASSERT_TRUE(user != 0 || seteuid(65534) == 0);
    const QString message = answer([] { press("Ctrl+S"); }, "OK");
    ASSERT_EQ(seteuid(user), 0);
    chmod(folder.c_str(), 0700);
    EXPECT_THAT(message.toStdString(), HasSubstr("not saved"));
    EXPECT_EQ(read("shop.devs"), shop_text);
    EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Modeler, AnEditChangesOnlyItsOwnLineOfATypedFile) {
    open_shop("Source");
    edit_code("ta");
    type(" // slow");
    press("Ctrl+S");
    EXPECT_EQ(read("shop.devs").toStdString(),
              QByteArray(shop_text).replace("return 2;", "return 2; // slow").toStdString());
}

TEST_F(Modeler, WorkIsRecoveredAfterAKill) {
    // The killed process runs this test from its start, and must use this one's folders.
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    if (qEnvironmentVariableIsEmpty("SURVIVOR_FILE")) {
        qputenv("SURVIVOR_FILE", write("shop.devs", shop_text).toLocal8Bit());
        qputenv("SURVIVOR_DATA", qgetenv("XDG_DATA_HOME"));
    }
    const auto work_until_killed = [&] {
        qputenv("XDG_DATA_HOME", qgetenv("SURVIVOR_DATA"));
        start();
        window->open(qEnvironmentVariable("SURVIVOR_FILE"));
        go_to("Server");
        edit_code("ta");
        QApplication::clipboard()->setText("return 42;");
        press("Ctrl+V");
        if (!wait_until([] { return !autosaved_copies().isEmpty(); }, disk_milliseconds)) return;
        QDir(path("")).removeRecursively();
        QDir(qEnvironmentVariable("XDG_RUNTIME_DIR")).removeRecursively();
        std::raise(SIGKILL);
    };
    EXPECT_EXIT(work_until_killed(), testing::KilledBySignal(SIGKILL), "");
    qunsetenv("SURVIVOR_FILE");

    window->open(path("shop.devs"));
    EXPECT_THAT(banner().toStdString(), HasSubstr("shop.devs"));
    click_button(*window, "Recover");
    EXPECT_EQ(atomic("Server").ta, "return 42;");
    EXPECT_EQ(read("shop.devs"), shop_text);

    // A window that is still running keeps its work to itself.
    ModelerWindow second;
    second.offer_recovery();
    EXPECT_TRUE(child<Banner>(second).isHidden());

    press("Ctrl+S");
    EXPECT_TRUE(read("shop.devs").contains("return 42;"));
    EXPECT_TRUE(wait_until([] { return autosaved_copies().isEmpty(); }, disk_milliseconds));
}

TEST_F(Modeler, ReloadsWhenTheFileChangesOnDisk) {
    open_shop("Source");
    for (const char* ta : {"return 3;", "return 4;"}) {
        QFile::remove(path("shop.devs"));
        write("shop.devs", shop_with("return 2;", ta));
        ASSERT_TRUE(wait_until([&] { return code("ta").code() == ta; }, disk_milliseconds));
    }
    EXPECT_FALSE(window->isWindowModified());
    EXPECT_EQ(window->build().state(), LiveBuild::State::not_built);
}

TEST_F(Modeler, AChangeOnDiskNeverReplacesUnsavedWork) {
    open_shop("Source");
    edit_code("ta");
    type(" // mine");
    write("shop.devs", shop_with("return 2;", "return 3;"));
    ASSERT_TRUE(wait_until([&] { return !banner().isEmpty(); }, disk_milliseconds));
    EXPECT_THAT(answer([] { press("Ctrl+S"); }, "Cancel").toStdString(), HasSubstr("Another program"));
    click_button(*window, "Reload");
    EXPECT_EQ(atomic("Source").ta, "return 3;");
    press("Ctrl+Z");
    EXPECT_EQ(atomic("Source").ta, "return 2; // mine");

    write("shop.devs", shop_with("return 2;", "return 4;"));
    ASSERT_TRUE(wait_until([&] { return !banner().isEmpty(); }, disk_milliseconds));
    click_button(*window, "Keep Mine");
    press("Ctrl+S");
    EXPECT_TRUE(read("shop.devs").contains("// mine"));
}

TEST_F(Modeler, AFileThatCannotBeReadGetsFileLineAndCause) {
    open_shop();
    const auto refusal_of = [&](const QByteArray& text) {
        return answer([&] { window->open(write("bad.devs", text)); }, "OK").toStdString();
    };
    EXPECT_THAT(refusal_of("format = 1\n\n[[atomic\n"), HasSubstr("bad.devs:3: "));
    EXPECT_THAT(refusal_of("format = 99\n"), AllOf(HasSubstr("bad.devs:1: "), HasSubstr("newer")));
    EXPECT_THAT(refusal_of("format = 1\n[[atomic]]\nname = \"A\"\ndelta_itn = \"\"\n"),
                AllOf(HasSubstr("bad.devs:4: "), HasSubstr("delta_itn")));
    EXPECT_EQ(shown(), "Server");
    EXPECT_THAT(recent_files(), ElementsAre(path("shop.devs")));
}

TEST_F(Modeler, AFileThatBreaksOnDiskIsNeverOverwritten) {
    open_shop("Source");
    const QByteArray broken = shop_with("until = 10", "until = = 10");
    write("shop.devs", broken);
    ASSERT_TRUE(wait_until([&] { return banner().contains("shop.devs:50"); }, disk_milliseconds))
        << banner().toStdString();
    EXPECT_TRUE(window->isWindowModified());
    EXPECT_THAT(answer([] { press("Ctrl+S"); }, "OK").toStdString(), HasSubstr("another name"));
    EXPECT_EQ(read("shop.devs"), broken);

    write("shop.devs", shop_with("until = 10", "until = 20"));
    ASSERT_TRUE(wait_until([&] { return project().experiments[0].until == 20; }, disk_milliseconds));
    EXPECT_EQ(banner(), "");

    QFile::remove(path("shop.devs"));
    ASSERT_TRUE(wait_until([&] { return window->isWindowModified(); }, disk_milliseconds));
    press("Ctrl+S");
    EXPECT_TRUE(read("shop.devs").contains("until = 20"));
}

TEST_F(Modeler, EveryExampleOpensFromTheStartPageAsACopy) {
    ASSERT_FALSE(examples().empty());
    for (const Example& example : examples()) {
        click_button(*window, example.title);
        EXPECT_NE(example.about, "");
        EXPECT_NE(shown(), "");
        EXPECT_TRUE(window->document().workspace().main.path.empty());
        EXPECT_FALSE(has_errors(check(window->document().workspace())));
        menu({"View", "Start Page"});
    }
}

TEST_F(Modeler, EveryPageFitsASmallScreen) {
    open_shop();
    press("Ctrl+F");
    for (const char* owner : {"Server", "Shop", "Job", "Phase", "day", "Shared code"}) {
        go_to(owner);
        EXPECT_TRUE(QRect(0, 0, 1300, 680).contains(QRect({}, window->minimumSizeHint()))) << owner;
    }
}

TEST_F(Modeler, LayoutAndThemeAreRemembered) {
    open_shop();
    press("Ctrl+Shift+M");
    ASSERT_FALSE(child<QDockWidget>(*window, "problems_dock").isVisible());
    const QColor light_paper = code("ta").viewport()->grab().toImage().pixelColor(2, 2);
    menu({"View", "Theme", "Dark"});
    EXPECT_GT(light_paper.lightness(), 200);
    EXPECT_LT(code("ta").viewport()->grab().toImage().pixelColor(2, 2).lightness(), 60);
    press("Ctrl+Q");
    ASSERT_FALSE(window->isVisible());

    apply_theme(Theme::light);
    apply_saved_theme();
    EXPECT_TRUE(is_dark());
    start();
    open_shop();
    EXPECT_FALSE(child<QDockWidget>(*window, "problems_dock").isVisible());
    menu({"View", "Reset Layout"});
    EXPECT_TRUE(child<QDockWidget>(*window, "problems_dock").isVisible());
    apply_theme(Theme::light);
}

}  // namespace
}  // namespace studio::test
