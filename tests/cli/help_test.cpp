// What the programs say about themselves.
#include <gmock/gmock.h>

#include <QRegularExpression>
#include <filesystem>
#include <set>

#include "tests/support/command.hpp"

namespace studio {
namespace {

std::set<std::string> all_matches(const std::string& text, const char* pattern) {
    std::set<std::string> found;
    for (const auto& match : QRegularExpression(pattern).globalMatch(QString::fromStdString(text)))
        found.insert(match.captured(1).toStdString());
    return found;
}

TEST(Help, EveryProgramAnswersWithoutADisplay) {
    const Words no_display{"DISPLAY=", "WAYLAND_DISPLAY=", "QT_QPA_PLATFORM=xcb"};
    for (const std::string name : {"devs", "devs-worker", "devs-studio", "devs-plot"}) {
        const std::filesystem::path program = std::filesystem::path(devs_program()).replace_filename(name);
        // The last two are built with the windows only.
        if (!exists(program)) continue;
        const Ended version = Command(program, {"--version"}, no_display).wait();
        EXPECT_EQ(version.status, 0) << name;
        EXPECT_EQ(version.out, name + " " DEVS_VERSION "\n");
        const Ended help = Command(program, {"--help"}, no_display).wait();
        EXPECT_EQ(help.status, 0) << name;
        EXPECT_THAT(help.out, testing::HasSubstr(name));
    }
}

TEST(Help, AMisspeltCommandOrFlagGetsItsSpelling) {
    EXPECT_EQ(run_devs({"chekc", "m.devs"}).err, "devs: 'chekc' is not known. Did you mean 'check'?\n");
    EXPECT_THAT(run_devs({"simulate", "m.devs"}).err, testing::StartsWith("devs: 'simulate' is no command."));
    const Ended ended = run_devs({"run", "m.devs", "--untill=3"});
    EXPECT_EQ(ended.status, 2);
    EXPECT_EQ(ended.err, "devs: '--untill' is not known. Did you mean '--until'?\n");
}

TEST(Help, AndTheManualHaveTheSameCommandsAndOptions) {
    const std::string manual =
        file_text(source_path("docs/command-line.md")) + file_text(source_path("docs/experiments.md"));
    std::string help = run_devs({"--help"}).out;
    const std::set<std::string> commands = all_matches(help.substr(help.find("Subcommands:")), R"(\n  (\w+))");
    EXPECT_EQ(commands, all_matches(manual, R"((?:\n|`)devs (\w+))"));
    for (const std::string& command : commands) {
        const Ended ended = run_devs({command, "--help"});
        EXPECT_EQ(ended.status, 0) << command;
        help += ended.out;
    }
    EXPECT_THAT(all_matches(help, R"((\S+\{\w+\}|TEXT))"), testing::IsEmpty());
    // An option whose line ends without a sentence has one on the next line.
    EXPECT_THAT(all_matches(help, R"(\n  (-\S+)(?: \S+)* *\n(?! {10}))"), testing::IsEmpty());

    constexpr const char* option = R"((--[a-z][a-z-]*))";
    const QRegularExpression other_programs("(?m)^(?:cmake|#SBATCH) .*");
    EXPECT_EQ(all_matches(help, option),
              all_matches(QString::fromStdString(manual).remove(other_programs).toStdString(), option));
}

}  // namespace
}  // namespace studio
