#include <gmock/gmock.h>

#include <filesystem>

#include "tests/support/command.hpp"

namespace studio {
namespace {

using testing::Contains;
using testing::Key;
using testing::Pair;

Ended run_corner(const std::string& experiment, Words words = {}) {
    words.insert(words.begin(), {"run", source_path("tests/cli/models/corners.devs"), "--experiment", experiment});
    return run_devs(words);
}

Ended finals(const std::string& experiment, Words words = {}) {
    words.insert(words.end(), {"--json", "--final", "*", "--fingerprint"});
    Ended ended = run_corner(experiment, words);
    EXPECT_EQ(ended.status, 0) << ended.err;
    return ended;
}

std::string story(const Ended& ended) { return ended.final_value("log.story").toString().toStdString(); }

std::map<std::string, std::string> rows(const std::string& experiment, Words words = {}) {
    words.insert(words.end(), {"--csv", "-"});
    const Ended ended = run_corner(experiment, words);
    EXPECT_EQ(ended.status, 0) << ended.err;
    return trajectories(ended.out);
}

TEST(Semantics, BagsFollowTheSendersPlacesAndTwoRoutesDeliverTwice) {
    EXPECT_EQ(story(finals("parallel")), "i(9901)(901)");
}

TEST(Semantics, AClassContainsItselfAsDeepAsASysparamSays) {
    EXPECT_EQ(story(finals("parallel", {"--set", "tree.depth=3", "--until", "1"})), "i(9901234567)");
}

TEST(Semantics, ClassicDevsSelectsAtEachLevelAndHasNoConfluentTransition) {
    const Ended ended = finals("classic");
    EXPECT_EQ(story(ended), "(0)(1)i(99)");
    EXPECT_EQ(ended.json().value("transitions")["confluent"], 0);
}

TEST(Semantics, StartAndElapsedPlaceTheFirstEvent) {
    EXPECT_EQ(rows("late")["ticker.sent"], "10:0 10.5:1 12.5:2 ");

    const Ended too_long_ago = run_corner("late", {"--set", "ago=2.5"});
    EXPECT_EQ(too_long_ago.status, 1);
    EXPECT_THAT(too_long_ago.err, testing::HasSubstr("elapsed (2.5) is above the time advance (2)"));
}

TEST(Semantics, ARunEndsForOneOfThreeReasons) {
    const Ended until = finals("late");
    EXPECT_EQ(until.json()["reason"], "until");
    EXPECT_EQ(until.final_number("ticker.closed"), 1300.5);

    const Ended stopped = finals("late", {"--set", "ticker.most=1"});
    EXPECT_EQ(stopped.json()["reason"], "stop");
    EXPECT_EQ(stopped.json()["time"], 10.5);
    EXPECT_EQ(stopped.final_number("ticker.closed"), 1050);

    const Ended passive = finals("passive");
    EXPECT_EQ(passive.json()["reason"], "passive");
    EXPECT_EQ(passive.final_value("sigma"), "inf");
}

TEST(Semantics, TimersKeepTheirTiesAndTimeAveragesWeighByTime) {
    const Ended ended = finals("timers", {"--until", "30000.1"});
    EXPECT_EQ(ended.final_number("ties"), 100'000);
    EXPECT_NEAR(ended.final_number("level.mean"), 30000 / 30000.1, 1e-9);
    EXPECT_EQ(ended.final_number("level.maximum"), 3);
}

TEST(Semantics, ANeighbourThatDriftsBreaksNobodysTies) {
    for (const char* experiment : {"drift", "epoch"}) {
        const Ended ended = finals(experiment, {"--final", "x.*"});
        EXPECT_TRUE(ended.final_value("count.story").toString().endsWith("(0)(01)")) << experiment;
    }
}

TEST(Semantics, ValuesKeepTheirMeaning) {
    const Ended ended = finals("values");
    EXPECT_EQ(ended.final_number("distance"), 0.5);
    EXPECT_DOUBLE_EQ(ended.final_number("level.mean"), 1);
    EXPECT_EQ(ended.final_number("level.maximum"), 2);
    EXPECT_EQ(ended.final_number("last_e"), 0);
    EXPECT_EQ(finals("values", {"--warmup", "0.6"}).final_number("level.minimum"), 2);
    EXPECT_EQ(finals("values", {"--warmup", "5"}).final_value("level.mean"), "nan");

    EXPECT_EQ(finals("values", {"--set", "job={phase = idle, id = 3}"}).final_number("job.id"), 3);
    EXPECT_EQ(run_corner("values", {"--set", "job={phase = idle}"}).status, 2);
    EXPECT_EQ(run_corner("values", {"--set", "small=1e300"}).status, 2);
}

TEST(Semantics, LogWritesToTheTrace) {
    EXPECT_THAT(run_corner("timers", {"--debug", "1"}).err, testing::HasSubstr("first tie at 0.3"));
}

TEST(Settings, ReachAnyDepthAndWhatDependsOnThemFollows) {
    EXPECT_EQ(story(finals("parallel", {"--set", "gap=1.5"})), "(01)i(99)(01)");
    EXPECT_EQ(story(finals("parallel", {"--set", "tree.half[1].leaf[0].tag=7"})), "i(9907)(907)");
}

TEST(Settings, TakeEnumsListsAndBareStrings) {
    const Ended ended =
        finals("timers", {"--set", "State=idle", "--set", "gaps=[0.2, 0.2]", "--set", "label=a \"b\";"});
    EXPECT_EQ(ended.final_value("job.phase"), "idle");
    EXPECT_EQ(ended.final_number("ties"), 3);
    EXPECT_EQ(ended.final_value("log"), "a \"b\";");
}

TEST(Settings, ThatMakeNoSenseAreRefused) {
    for (const char* setting : {"gapp=1", "extra=2.5", "gap=fast", "tree.half[2].depth=0", "gap", "extra=1e99"}) {
        const Ended ended = run_corner("parallel", {"--set", setting});
        EXPECT_EQ(ended.status, 2) << setting;
        EXPECT_EQ(ended.out, "") << setting;
    }
}

TEST(Randomness, DependsOnSeedReplicationAndPathAlone) {
    const auto draw = [](const Words& words) { return finals("parallel", words).final_number("time.draw"); };
    const double first = draw({});
    EXPECT_EQ(draw({"--set", "extra=3"}), first);
    EXPECT_NE(draw({"--seed", "2"}), first);
    EXPECT_NE(draw({"--replication", "2"}), first);
    EXPECT_NE(draw({"--replication", "2"}), draw({"--seed", "2"}));
    EXPECT_NE(finals("parallel").final_number("tree.half[0].leaf[0].draw"), first);
}

TEST(Fingerprints, ChangeWithTheRunButNotWithLooking) {
    const ScratchFolder folder;
    const auto print = [](const Words& words) { return finals("parallel", words).json()["fingerprint"].toString(); };
    EXPECT_EQ(print({"--csv", folder.path("rows.csv"), "--observe", "*", "--observe", "*.y.*"}), print({}));
    EXPECT_EQ(print({"--debug", "3"}), print({}));
    EXPECT_NE(print({"--seed", "2"}), print({}));
    EXPECT_NE(print({"--set", "patience=0.5"}), print({}));
}

TEST(Observing, GivesARowAtTheStartAndAtEachChange) {
    const auto found = rows("timers");
    EXPECT_THAT(found,
                testing::IsSupersetOf({Pair("job.id", "0:0 0.3:1 0.6:2 "), Pair("job.phase", "0:idle 0.3:busy "),
                                       Pair("jobs.size", "0:0 0.3:1 "), Pair("flag", "0:false 0.3:true 0.6:false ")}));
    EXPECT_THAT(found, testing::Not(Contains(Key("opaque"))));
}

TEST(Observing, PortsGivesARowAMessage) {
    EXPECT_THAT(rows("parallel", {"--observe", "log.x.in", "--observe", "tree.y.out", "--observe", "time.y.out[1]"}),
                testing::UnorderedElementsAre(Pair("log.x.in", "1:9 1:9 1:0 1:1 2:9 2:0 2:1 "),
                                              Pair("tree.y.out", "1:0 1:1 2:0 2:1 "), Pair("time.y.out[1]", "2:9 ")));
}

TEST(Observing, KeepsTextThatASpreadsheetWouldRun) {
    const Ended ended = run_corner("timers", {"--set", "label==1+1,\"x\"", "--observe", "log", "--csv", "-"});
    EXPECT_EQ(ended.out, "time,model,variable,value\n0,,log,\"'=1+1,\"\"x\"\"\"\n");
}

TEST(Observing, AGlobThatMatchesNothingIsRefusedAndTheOldFileStays) {
    const ScratchFolder folder;
    const std::string csv = folder.write("rows.csv", "precious");
    const Ended ended = run_corner("parallel", {"--observe", "lgo.*", "--csv", csv});
    EXPECT_EQ(ended.status, 2);
    EXPECT_THAT(ended.err, testing::HasSubstr("lgo.*"));
    EXPECT_EQ(file_text(csv), "precious");
}

TEST(Library, GeneratedCodeBuildsWithCMakeAndGivesTheSameFingerprint) {
    const ScratchFolder folder;
    // With a header and a data file of its own, in a folder that is moved afterwards.
    std::filesystem::create_directories(folder.path("first/lib"));
    folder.write("first/lib/file.devs", "format = 1\nprelude = '#include \"file.hpp\"'");
    folder.write("first/lib/file.hpp", "constexpr const char* jobs_file = \"jobs.csv\";");
    folder.write("first/jobs.csv", "time\n2\n7.5\n");
    std::string model = file_text(source_path("tests/cli/models/corners.devs"));
    model.insert(model.find("format = 1"), "imports = ['lib/file.devs']\n");
    model += "[[experiment]]\nname = 'file'\nmodel = 'FileSource'\nsysparams = { file = 'jobs_file' }\n";
    ASSERT_EQ(
        run_devs({"generate", folder.write("first/m.devs", model), "--out", folder.path("first/my model")}).status, 0);
    const std::string sources = folder.path("moved ü/my model");
    const std::string build = folder.path("build");
    std::filesystem::rename(folder.path("first"), folder.path("moved ü"));
    // Unoptimised and in one piece, which is quickest; the result may depend on neither.
    const Ended configured =
        Command("cmake", {"-S", sources, "-B", build, "-DCMAKE_BUILD_TYPE=None", "-DCMAKE_UNITY_BUILD=ON"}).wait();
    ASSERT_EQ(configured.status, 0) << configured.err;
    const Ended built = Command("cmake", {"--build", build}).wait();
    ASSERT_EQ(built.status, 0) << built.err;

    for (const char* experiment : {"parallel", "classic", "late", "timers"}) {
        const Ended alone = Command(build + "/simulate", {"--experiment", experiment, "--fingerprint"}).wait();
        EXPECT_THAT(alone.out,
                    testing::HasSubstr(finals(experiment).json()["fingerprint"].toString("?").toStdString()));
    }
    EXPECT_THAT(Command(build + "/simulate", {"--help"}).wait().out, testing::EndsWith("  file\n"));
    std::filesystem::rename(sources, folder.path("alone"));
    EXPECT_THAT(Command(build + "/simulate", {"--experiment", "file"}).wait().out, testing::HasSubstr("7.5"));

    // Moved on alone, it looks where the model was at first, or where it is told to.
    const auto configure = [&](const std::string& option) {
        const Ended ended = Command("cmake", {"-S", folder.path("alone"), "-B", folder.path("again"), option}).wait();
        return ended.status == 0 ? file_text(folder.path("again/folder/devs_model_folder.hpp")) : ended.err;
    };
    EXPECT_THAT(configure("-DMODEL_FOLDER="), testing::HasSubstr("-DMODEL_FOLDER=..."));
    EXPECT_THAT(configure("-DMODEL_FOLDER=" + folder.path("moved ü")), testing::HasSubstr("/moved ü)"));
    std::filesystem::rename(folder.path("moved ü"), folder.path("first"));
    EXPECT_THAT(configure("-DMODEL_FOLDER="), testing::HasSubstr("/first)"));
}

}  // namespace
}  // namespace studio
