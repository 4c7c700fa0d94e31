// Compiling, and the cache under rough use.
#include <gmock/gmock.h>

#include <QRegularExpression>
#include <csignal>
#include <filesystem>
#include <fstream>

#include "tests/cli/small_model.hpp"
#include "tests/support/command.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

TEST(Building, NeverRunsTheOldPluginAfterAFailure) {
    const ScratchFolder folder;
    const auto run = [&](const std::string& text) {
        return run_devs({"run", folder.write("m.devs", text), "--json", "--final", "clock[0].count"});
    };
    EXPECT_EQ(run(good_model).final_number("clock[0].count"), 3);
    const Ended broken = run(changed_model("s.count += 1;", "s.count += ;"));
    EXPECT_EQ(broken.status, 2);
    EXPECT_EQ(broken.out, "");
    EXPECT_EQ(run(changed_model("+= 1", "+= 2")).final_number("clock[0].count"), 6);
}

TEST(Building, CompilesOnlyWhatChanged) {
    const ScratchFolder folder;
    const std::string calls = folder.path("calls");
    const std::string compiler = "CXX=sh " + folder.write("cxx", "echo \"$@\" >> " + calls + "; exec g++ \"$@\"");
    const auto compiled = [&](const std::string& text, const std::string& period) {
        folder.write("calls", "");
        EXPECT_EQ(run_devs({"run", folder.write("m.devs", text), "--set", "clock[0].period=" + period},
                           {compiler, "XDG_CACHE_HOME=" + folder.path("cache")})
                      .status,
                  0);
        return QString::fromStdString(file_text(calls)).count(" -c ");
    };
    EXPECT_GT(compiled(good_model, "1"), 1);
    EXPECT_EQ(compiled(good_model, "2"), 0);
    EXPECT_EQ(compiled(changed_model("count = \"2\"", "count = \"2\", position = [40, 80]"), "1"), 0);
    EXPECT_EQ(compiled(changed_model("+= 1", "+= 2"), "1"), 1);
}

TEST(Building, CompilesAnewForAnotherCompilerOrProductVersion) {
    const ScratchFolder folder;
    const std::string file = folder.write("m.devs", good_model);
    ASSERT_EQ(run_devs({"check", file}, {"CXX=g++"}).status, 0);
    // A g++ that tells its version and does nothing else.
    fs::permissions(
        folder.write("g++", "#!/bin/sh\n[ $1 = --version ] && exec cat \"$0.version\"\necho asked to compile; exit 1"),
        fs::perms::owner_all);
    const auto compiles = [&](const std::string& program, const std::string& compiler_version) {
        folder.write("g++.version", compiler_version);
        const Ended ended =
            Command(program, {"check", file}, {"CXX=g++", "PATH=" + folder.path("") + ':' + std::getenv("PATH")})
                .wait();
        EXPECT_EQ(ended.status != 0, ended.err.find("asked to compile") != std::string::npos) << ended.err;
        return ended.status != 0;
    };
    const std::string version = Command("g++", {"--version"}, {"LC_ALL=C"}).wait().out;
    EXPECT_FALSE(compiles(devs_program(), version));
    EXPECT_TRUE(compiles(devs_program(), version + "patched\n"));

    fs::create_symlink(devs_program() + "-worker", folder.path("devs-worker"));
    const auto release = [&](const char* name) {
        const QByteArray program =
            QByteArray::fromStdString(file_text(devs_program())).replace("DEVS Studio " DEVS_VERSION, name);
        fs::permissions(folder.write("devs", program.toStdString()), fs::perms::owner_all);
        return folder.path("devs");
    };
    std::string name = "DEVS Studio " DEVS_VERSION;
    EXPECT_FALSE(compiles(release(name.c_str()), version));
    ++name.back();
    EXPECT_TRUE(compiles(release(name.c_str()), version));
}

TEST(Building, AWrongTypeIsOneErrorHoweverOftenItsMemberIsUsed) {
    const ScratchFolder folder;
    for (const char* member : {"count", "period", "out"}) {
        QString text = QString::fromStdString(good_model);
        text.replace(QRegularExpression(QString(R"(("%1", type = ")\w+)").arg(member)), "\\1Nothing");
        for (const char* compiler : {"CXX=g++", "CXX=clang++"}) {
            const Ended ended = run_devs({"check", folder.write("m.devs", text.toStdString())}, {compiler});
            EXPECT_THAT(QString::fromStdString(ended.err).split('\n').filter(": error: ").join('\n').toStdString(),
                        testing::MatchesRegex(std::string("[^\n]*Clock.") + member + ".type: [^\n]*Nothing[^\n]*"));
        }
    }
}

TEST(Building, SeesAChangeInAnIncludedHeader) {
    const ScratchFolder folder;
    const std::string file =
        folder.write("m.devs", with_prelude(changed_model("+= 1", "+= STEP"), "#include \"step.hpp\""));
    for (const int step : {4, 5}) {
        folder.write("step.hpp", "#define STEP " + std::to_string(step));
        EXPECT_EQ(run_devs({"run", file, "--json", "--final", "*"}).final_number("clock[0].count"), 3 * step);
    }
}

TEST(Building, SeesAChangeInAHeaderInAngleBrackets) {
    const ScratchFolder folder;
    const std::string file =
        folder.write("m.devs", with_prelude(changed_model("+= 1", "+= step"), "#include <step.h>"));
    for (const int step : {4, 5}) {
        folder.write("step.h", "constexpr int step = " + std::to_string(step) + ';');
        EXPECT_EQ(run_devs({"run", file, "--json", "--final", "*"}, {"CPATH=" + folder.path("")})
                      .final_number("clock[0].count"),
                  3 * step);
    }
}

TEST(Building, RefusesAHeaderNameThatCouldMeanTwoFiles) {
    const ScratchFolder folder;
    fs::create_directory(folder.path("lib"));
    for (const char* header : {"config.h", "lib/config.h"}) folder.write(header, "");
    folder.write("lib/m.devs", with_prelude("format = 1\n", "#include \"config.h\""));
    const Ended ended = run_devs({"check", folder.write("m.devs", with_prelude("format = 1\nimports = ['lib/m.devs']",
                                                                               "#include \"config.h\""))});
    EXPECT_EQ(ended.status, 2);
    EXPECT_THAT(ended.err, testing::HasSubstr("could mean"));
}

TEST(Building, WithoutACompilerSaysWhatToInstall) {
    const ScratchFolder folder;
    const Ended ended = run_devs({"run", folder.write("m.devs", good_model)}, {"CXX=", "PATH=" + folder.path("")});
    EXPECT_EQ(ended.status, 2);
    EXPECT_THAT(ended.err, testing::HasSubstr("apt install g++"));
}

TEST(Doctor, NamesThePartThatIsBroken) {
    const ScratchFolder folder;
    const auto failure = [](const std::string& variable) {
        const Ended ended = run_devs({"doctor"}, {variable});
        EXPECT_EQ(ended.status, 2);
        return ended.out;
    };
    EXPECT_THAT(failure("CXX=no-such-compiler"), testing::HasSubstr("Compiler: FAILED"));
    EXPECT_THAT(failure("XDG_CACHE_HOME=" + folder.write("file", "")), testing::HasSubstr("Cache: FAILED"));
    EXPECT_THAT(failure("CXX=g++ -nostdinc++"), testing::HasSubstr("Building a model: FAILED"));
    EXPECT_THAT(run_devs({"doctor"}).out, testing::EndsWith("Running it: ok\nSanitizers: ok\n"));
}

class OwnCache : public testing::Test {
protected:
    Words arguments(const std::string& step) const {
        return {"run", folder.write(step + ".devs", changed_model("+= 1", "+= " + step)), "--json", "--final", "*"};
    }
    static double count_of(const Ended& ended) {
        EXPECT_EQ(ended.status, 0) << ended.err;
        return ended.final_number("clock[0].count");
    }

    ScratchFolder folder;
    const std::string cache = "XDG_CACHE_HOME=" + folder.path("cache");
};

TEST_F(OwnCache, IsSharedByTwoProgramsAndSurvivesDamageToEveryFile) {
    const Words words = arguments("2");
    Command first(devs_program(), words, {cache});
    EXPECT_EQ(count_of(run_devs(words, {cache})), 6);
    EXPECT_EQ(count_of(first.wait()), 6);

    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder.path("cache"))) {
        if (!entry.is_regular_file() || entry.path().extension() == ".seal") continue;
        std::fstream(entry.path()).seekp(static_cast<std::streamoff>(entry.file_size() / 8))
            << std::string(entry.file_size() / 2, '\1');
    }
    EXPECT_EQ(count_of(run_devs(words, {cache})), 6);
}

TEST_F(OwnCache, IsUsableAfterAKilledBuildAndAFullDisk) {
    // It kills `devs` when half an object is written, if a file says so.
    const std::string compiler = "CXX=sh " + folder.write("cxx", R"(
        for output; do :; done
        case "$*" in *Clock.cpp*) if rm "$0.kill" 2>/dev/null; then echo half > "$output"; kill -9 $PPID; exit; fi;; esac
        if [ -e "$0.full" ]; then trap '' XFSZ; ulimit -f 1; fi
        exec g++ "$@")");
    folder.write("cxx.kill", "");
    EXPECT_EQ(run_devs(arguments("2"), {cache, compiler}).status, -1);

    folder.write("cxx.full", "");
    const Ended full = run_devs(arguments("2"), {cache, compiler});
    EXPECT_EQ(full.status, 2);
    EXPECT_THAT(full.err, testing::HasSubstr("File too large"));

    fs::remove(folder.path("cxx.full"));
    EXPECT_EQ(count_of(run_devs(arguments("2"), {cache, compiler})), 6);
}

TEST_F(OwnCache, ForgetsWhatWasUsedLongestAgo) {
    fs::create_directories(folder.path("cache/devs-studio"));
    for (const int days : {3, 2}) {
        const std::string file = folder.write("cache/devs-studio/" + std::to_string(days), "");
        fs::resize_file(file, 600 << 20);
        fs::last_write_time(file, fs::file_time_type::clock::now() - std::chrono::days(days));
    }
    EXPECT_EQ(count_of(run_devs(arguments("1"), {cache})), 3);
    EXPECT_FALSE(fs::exists(folder.path("cache/devs-studio/3")));
    EXPECT_TRUE(fs::exists(folder.path("cache/devs-studio/2")));
}

TEST(Building, WithClangGivesTheSameFingerprint) {
    const auto fingerprint = [](const std::string& compiler) {
        const Ended ended = run_devs({"run", source_path("resources/examples/bank.devs"), "--json", "--fingerprint"},
                                     {"CXX=" + compiler});
        EXPECT_EQ(ended.status, 0) << ended.err;
        return ended.json()["fingerprint"].toString().toStdString();
    };
    EXPECT_EQ(fingerprint("clang++"), fingerprint("g++"));
}

}  // namespace
}  // namespace studio
