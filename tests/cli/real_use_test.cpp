// Other people's paths, locales and machines.
#include <gmock/gmock.h>

#include <QXmlStreamReader>
#include <csignal>
#include <filesystem>

#include "tests/cli/small_model.hpp"
#include "tests/support/command.hpp"

namespace studio {
namespace {

TEST(RealUse, OddPathsAndWindowsFilesGiveTheSameRows) {
    const ScratchFolder folder;
    const Ended clean = run_devs({"run", folder.write("m.devs", good_model), "--csv", "-"});
    ASSERT_EQ(trajectories(clean.out)["clock[0].count"], "0:0 1:1 2:2 3:3 ");

    const std::string odd = "Модели 模型 \"it's\" $(x); %s/";
    std::filesystem::create_directory(folder.path(odd));
    folder.write(odd + "one.hpp", "#define ONE 1");
    QString text = QString::fromStdString(changed_model("+= 1", "+= ONE"));
    text.replace("format = 1\n", "\ufeffformat = 1\nprelude = '#include \"one.hpp\"'\n").replace("\n", "\r\n");
    const std::string csv = folder.path(odd + "Größe.csv");
    const Ended ended = run_devs({"run", folder.write(odd + "-ü.devs", text.toStdString()), "--csv", csv},
                                 {"XDG_CACHE_HOME=" + folder.path(odd), "LC_ALL=C"});
    ASSERT_EQ(ended.status, 0) << ended.err;
    EXPECT_EQ(file_text(csv), clean.out);
}

TEST(RealUse, DocsAndNamesStayTextInGeneratedCodeAndExports) {
    // As TOML spells it, and as it is.
    const std::string spelled =
        R"(*/ \" ' %s {{name}} $(x) <b>&\\\n#error one ??/\n#error two\r#error three \\ \t\n\u0001\\)";
    const std::string text = "*/ \" ' %s {{name}} $(x) <b>&\\\n#error one ?\?/\n#error two\r#error three \\ \t\n\1\\";
    const std::string long_name(300, 'C');
    const ScratchFolder folder;
    const QString model = R"(format = 1
        enum = [{ name = "Phase", doc = "@", values = ["idle"] }]
        message = [{ name = "Job", doc = "@", fields = [{ name = "id", type = "int", doc = "@" }] }]
        experiment = [{ name = "@", doc = "@", model = "Shop" }]
        [[atomic]]
        name = "LONG"
        doc = "@"
        inputs = [{ name = "in", type = "Job", doc = "@" }]
        sysparams = [{ name = "label", type = "std::string", doc = "@" }]
        states = [{ name = "label", type = "std::string", value = "p.label", doc = "@" }, { name = "n", type = "int" }]
        events = [{ name = "never", crossing = "1.0", doc = "@" }]
        [[coupled]]
        name = "Shop"
        doc = "@"
        components = [{ name = "desk", class = "LONG", stream = "@" }]
        notes = [{ text = "@" }])";
    const std::string file = folder.write(
        "m.devs", QString(model).replace('@', spelled.c_str()).replace("LONG", long_name.c_str()).toStdString());
    const Ended ended = run_devs({"run", file, "--experiment", text, "--until", "1", "--set", "desk.label=" + text,
                                  "--json", "--final", "desk.label", "--observe", "desk.label", "--csv",
                                  folder.path("rows.csv"), "--vcd", folder.path("rows.vcd")});
    ASSERT_EQ(ended.status, 0) << ended.err;
    EXPECT_EQ(ended.final_value("desk.label").toString().toStdString(), text);
    EXPECT_EQ(file_text(folder.path("rows.csv")),
              "time,model,variable,value\n0,desk,label,\"*/ \"" + text.substr(3) + "\"\n");
    EXPECT_THAT(file_text(folder.path("rows.vcd")), testing::ContainsRegex("\ns[*]/[!-~]{100,} a\n"));

    ASSERT_EQ(run_devs({"generate", file, "--out", folder.path("out")}).status, 0);
    const Ended compiled =
        Command("g++", {"-std=c++20", "-fsyntax-only", "-I", folder.path("out/engine"), folder.path("out/main.cpp")})
            .wait();
    EXPECT_EQ(compiled.status, 0) << compiled.err;

    // It is built with the windows only.
    if (!std::filesystem::exists(devs_program() + "-plot")) return;
    ASSERT_EQ(run_devs({"run", file, "--until", "1", "--plot", folder.path("rows.svg")}).status, 0);
    QXmlStreamReader svg(QByteArray::fromStdString(file_text(folder.path("rows.svg"))));
    QString title;
    while (!svg.atEnd())
        if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"title") title = svg.readElementText();
    EXPECT_FALSE(svg.hasError()) << svg.errorString().toStdString();
    EXPECT_THAT(title.toStdString(), testing::StartsWith(text.substr(0, text.find('\r'))));
}

TEST(RealUse, ALocaleWithADecimalCommaChangesNothing) {
    const ScratchFolder folder;
    const std::string file = folder.write(
        "m.devs",
        changed_model("s.count += 1;", R"(s.count += 2 * std::strtod("1.5", nullptr); std::printf("%.2f ", now);)"));
    for (const std::string locale : {"de_DE", "fr_FR"}) {
        ASSERT_EQ(Command("localedef", {"-i", locale, "-f", "UTF-8", folder.path(locale)}).wait().status, 0);
        const Words environment{"LOCPATH=" + folder.path(""), "LC_ALL=" + locale};
        ASSERT_EQ(Command("locale", {"decimal_point"}, environment).wait().out, ",\n");

        const Ended ended =
            run_devs({"run", file, "--set", "clock[0].period=0.25", "--until", "0.5", "--csv", "-"}, environment);
        EXPECT_EQ(trajectories(ended.out)["clock[0].count"], "0:0 0.25:3 0.5:6 ");
        EXPECT_THAT(ended.err, testing::HasSubstr("0.25 0.50 "));
    }
}

TEST(RealUse, NoWorkerOutlivesItsParent) {
    const ScratchFolder folder;
    // The worker holds a lock for as long as it lives.
    const std::string lock = folder.write("lock", "");
    const std::string file = folder.write(
        "m.devs", changed_model("s.count += 1;", R"(flock(open(std::getenv("LOCK"), O_RDONLY), LOCK_EX);
std::cout << "locked" << std::endl;
for (volatile bool stuck = true; stuck;) {})")
                      .insert(sizeof "format = 1", "prelude = \"#include <fcntl.h>\\n#include <sys/file.h>\"\n"));
    Command command(devs_program(), {"run", file}, {"LOCK=" + lock});
    command.wait_for_message("locked");
    EXPECT_EQ(Command("flock", {"--nonblock", lock, "true"}).wait().status, 1);
    command.send_signal(SIGKILL);
    command.wait();
    EXPECT_EQ(Command("flock", {"--timeout", "60", lock, "true"}).wait().status, 0);
}

TEST(RealUse, NoOutputReplacesTheModelsData) {
    const ScratchFolder folder;
    const std::string data = folder.write("jobs.csv", "time\n1\n");
    const std::string file = folder.write("m.devs", R"(format = 1
        experiment = [{ name = "default", model = "FileSource", sysparams = { file = '"jobs.csv"' }, finals = ["*"] }])");
    for (const auto& [command, flag] :
         {std::pair("run", "--csv"), {"run", "--trace"}, {"sweep", "--csv"}, {"sweep", "--summary"}}) {
        const Ended ended = run_devs({command, file, flag, folder.path("./jobs.csv")});
        EXPECT_EQ(ended.status, 2);
        EXPECT_THAT(ended.err, testing::HasSubstr(flag + std::string(" names the model's data file")));
        ASSERT_EQ(file_text(data), "time\n1\n");
    }
}

// Time, random numbers, a static variable and a data file, none of which the classes' text shows.
TEST(RealUse, WhatMacrosAndHeadersHideStillCounts) {
    const ScratchFolder folder;
    const std::string classes = R"(
        [[atomic]]
        name = "Pulse"
        states = [{ name = "area", type = "double", continuous = true }, { name = "id", type = "int" }, { name = "draw", type = "double" }]
        init = "s.id = NEXT_ID; s.draw = DRAW;"
        derivative = "der.area = CLOCK > 5 && CLOCK < 6 ? 1 : 0;"
        [[experiment]]
        name = "default"
        model = "Pulse"
        until = 10)";
    const std::string macros =
        "#define CLOCK devs::now()\n# define DRAW rng.uniform(2, 3)\n#define NEXT_ID [] { static int n; return ++n; "
        "}()";
    folder.write("own.hpp", macros + R"( + HAS_DATA
        #include <fstream>
        #define HAS_DATA (std::ifstream(devs::project_path("own.hpp")) ? 0 : 100))");
    for (const std::string& prelude : {macros, std::string("#include \"own.hpp\"")}) {
        const std::string file = folder.write("m.devs", with_prelude("format = 1\n" + classes, prelude));
        const Ended ran = run_devs({"run", file, "--json", "--final", "*"});
        EXPECT_NEAR(ran.final_number("area"), 1, 1e-4) << ran.err;
        EXPECT_NEAR(ran.final_number("draw"), 2.5, 0.5);
        EXPECT_EQ(run_devs({"sweep", file, "--final", "id", "--replications", "3", "--jobs", "1", "--csv", "-"}).out,
                  "replication,id\n1,1\n2,1\n3,1\n");
    }
}

TEST(RealUse, AFullDiskUnderTheCsvIsAnError) {
    const ScratchFolder folder;
    const Ended ended = run_devs({"run", folder.write("m.devs", good_model), "--csv", "/dev/full"});
    EXPECT_NE(ended.status, 0);
    EXPECT_THAT(ended.err, testing::HasSubstr("No space left"));
}

TEST(Installed, ProgramsRunFromAnyPrefixAndTheEngineIsAPackage) {
    const ScratchFolder folder;
    const Ended installed = Command("cmake", {"--install", DEVS_BINARY_DIR, "--prefix", folder.path("first")}).wait();
    ASSERT_EQ(installed.status, 0) << installed.err;
    const std::string prefix = folder.path("moved here");
    std::filesystem::rename(folder.path("first"), prefix);

    const std::string bank = prefix + "/share/devs-studio/examples/bank.devs";
    const Ended ran = Command(prefix + "/bin/devs", {"run", bank, "--json", "--final", "*.mean_wait"}).wait();
    const double mean_wait = ran.final_number("frame.transducer.mean_wait");
    EXPECT_GT(mean_wait, 0) << ran.err;

    ASSERT_EQ(run_devs({"generate", folder.write("m.devs", good_model), "--out", folder.path("model")}).status, 0);
    std::filesystem::remove_all(folder.path("model/engine"));
    folder.write("own.cpp", R"(
        #include <devs/run/run.hpp>
        #include <iostream>
        extern "C" const devs::Root devs_roots[];
        int main() {
            devs::Run run(devs_roots[0], {.until = 7, .finals = {"clock[1].count"}});
            std::cout << run.complete().finals[0].text;
        })");
    folder.write("CMakeLists.txt", R"(
        cmake_minimum_required(VERSION 3.20)
        project(Own CXX)
        find_package(Devs REQUIRED)
        add_executable(own own.cpp model/experiments.cpp model/classes/Clock.cpp model/classes/Pair.cpp)
        target_include_directories(own PRIVATE model)
        target_link_libraries(own Devs::engine))");
    const Ended configured =
        Command("cmake", {"-S", folder.path(""), "-B", folder.path("build"), "-DCMAKE_PREFIX_PATH=" + prefix,
                          std::string("-DCMAKE_CXX_FLAGS=") + DEVS_CXX_FLAGS})
            .wait();
    ASSERT_EQ(configured.status, 0) << configured.err;
    const Ended built = Command("cmake", {"--build", folder.path("build")}).wait();
    ASSERT_EQ(built.status, 0) << built.err;
    EXPECT_EQ(Command(folder.path("build/own"), {}).wait().out, "7");
}

}  // namespace
}  // namespace studio
