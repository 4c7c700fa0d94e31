// What each block does, through `devs run`.
#include <gmock/gmock.h>

#include <QJsonObject>
#include <cmath>
#include <sstream>

#include "tests/support/command.hpp"

namespace studio {
namespace {

using testing::HasSubstr;

class Scene {
public:
    explicit Scene(const Words& settings = {}, const std::string& experiment = "scenes", const Words& more = {}) {
        Words words{"run", source_path("tests/blocks/scenes.devs"), "--experiment", experiment, "--json", "--final",
                    "*"};
        for (const std::string& setting : settings) words.insert(words.end(), {"--set", setting});
        if (experiment != "stations")
            words.insert(words.end(), {"--observe", "*.y.*", "--csv", folder_.path("rows.csv")});
        words.insert(words.end(), more.begin(), more.end());
        ended = run_devs(words);
        if (ended.status == 0 && experiment != "stations") rows_ = trajectories(file_text(folder_.path("rows.csv")));
    }

    double operator[](const std::string& path) const { return ended.final_number(path); }
    // "time:id " for each entity.
    std::string sent(const std::string& block, const std::string& port = "out", const std::string& field = ".id") {
        EXPECT_EQ(ended.status, 0) << ended.err;
        return rows_[block + ".y." + port + field];
    }
    std::vector<std::pair<double, double>> pairs(const std::string& block, const std::string& field) {
        std::vector<std::pair<double, double>> found;
        std::istringstream text(sent(block, "out", field));
        char colon = 0;
        for (double time = 0, value = 0; text >> time >> colon >> value;) found.emplace_back(time, value);
        return found;
    }

    Ended ended;

private:
    ScratchFolder folder_;
    std::map<std::string, std::string> rows_;
};

TEST(Blocks, AGeneratorKeepsItsTimesUnlessItPauses) {
    EXPECT_EQ(Scene({"q_in.first=0", "q_in.gap=2", "q_in.batch=4"}).sent("q_in"), "0:1 0:2 0:3 0:4 2:5 2:6 ");
    EXPECT_EQ(Scene().sent("c_in", "out", ".created"), "1:1 5:2 9:3 ");
    EXPECT_EQ(Scene({"c_in.pauses=true"}).sent("c_in", "out", ".created"), "1:1 5:2 9:6 ");
}

TEST(Blocks, AQueueAndItsServerKeepStatistics) {
    Scene scene;
    EXPECT_EQ(scene.sent("server"), "4.5:1 8:2 11.5:3 15:4 18.5:5 22:6 ");
    EXPECT_DOUBLE_EQ(scene["queue.wait.mean"], 6.25);
    EXPECT_DOUBLE_EQ(scene["queue.wait.maximum"], 12.5);
    EXPECT_DOUBLE_EQ(scene["queue.length.mean"], 37.5 / 40);
    EXPECT_EQ(scene["queue.length.maximum"], 4);
    EXPECT_DOUBLE_EQ(scene["server.utilisation.mean"], 21.0 / 40);
    EXPECT_EQ(scene["server.served"], 6);
    EXPECT_DOUBLE_EQ(scene["sink.time_in_system.mean"], 9.75);
    EXPECT_DOUBLE_EQ(scene["watch.time_in_system.mean"], 9.75);
    EXPECT_DOUBLE_EQ(scene["watch.in_system.mean"], 58.5 / 40);
    EXPECT_DOUBLE_EQ(scene["watch.throughput"], 6.0 / 40);
    EXPECT_EQ(scene.sent("count", "out", ""), "4.5:1 8:2 11.5:3 15:4 18.5:5 22:6 ");
}

TEST(Blocks, TheWarmUpDoesNotCount) {
    const Scene scene({}, "scenes", {"--warmup", "10"});
    EXPECT_EQ(scene["sink.count"], 4);
    EXPECT_DOUBLE_EQ(scene["queue.wait.mean"], 10);
    EXPECT_TRUE(std::isnan(scene["guard.wait.mean"]));
    EXPECT_EQ(scene["guard.wait.count"], 0);
    EXPECT_DOUBLE_EQ(scene["server.utilisation.mean"], 12.0 / 30);
    EXPECT_DOUBLE_EQ(scene["watch.throughput"], 4.0 / 30);
}

TEST(Blocks, AQueueFollowsItsDiscipline) {
    EXPECT_EQ(Scene({"queue.discipline=lifo"}).sent("queue"), "1:1 4.5:4 8:6 11.5:5 15:3 18.5:2 ");

    Scene ranked({"queue.discipline=priority", "q_in.batch=30", "q_in.limit=30", "server.time=1", "shifts.times=0,2",
                  "shifts.values=0,1"});
    const auto priorities = ranked.pairs("queue", ".priority");
    const auto ids = ranked.pairs("queue", ".id");
    ASSERT_EQ(ids.size(), 30);
    EXPECT_EQ(priorities.front().second, 2);
    EXPECT_EQ(priorities.back().second, 0);
    for (std::size_t k = 1; k < ids.size(); ++k)
        EXPECT_LT(std::pair(-priorities[k - 1].second, ids[k - 1].second),
                  std::pair(-priorities[k].second, ids[k].second));
}

TEST(Blocks, AFullQueueBlocksOrRejects) {
    EXPECT_EQ(Scene({"queue.capacity=1"}).sent("q_in"), "1:1 2:2 4.5:3 8:4 11.5:5 15:6 ");

    Scene one_place({"queue.capacity=1", "queue.rejects=true"});
    EXPECT_EQ(one_place.sent("queue", "rejected"), "3:3 4:4 6:6 ");
    EXPECT_DOUBLE_EQ(one_place["queue.loss.mean"], 0.5);
    EXPECT_EQ(one_place["watch.in_system.value"], 0);
    EXPECT_EQ(Scene({"queue.capacity=0", "queue.rejects=true"}).sent("queue"), "1:1 5:5 ");
}

TEST(Blocks, EntitiesRenegeWhenTheirPatienceEnds) {
    Scene scene({"queue.patience=2.25"});
    EXPECT_EQ(scene.sent("queue", "reneged"), "4.25:2 6.25:4 7.25:5 ");
    EXPECT_EQ(scene.sent("queue"), "1:1 4.5:3 8:6 ");
    EXPECT_EQ(scene["queue.reneged"], 3);
}

TEST(Blocks, AServerHasPlacesAndABuffer) {
    EXPECT_EQ(Scene({"server.places=2"}).sent("server"), "4.5:1 5.5:2 8:3 9:4 11.5:5 12.5:6 ");
    const Scene buffered({"server.buffer=inf"});
    EXPECT_DOUBLE_EQ(buffered["server.wait.mean"], 6.25);
    EXPECT_DOUBLE_EQ(buffered["server.length.mean"], 37.5 / 40);
    EXPECT_EQ(buffered["queue.length.maximum"], 0);
}

TEST(Blocks, ABreakdownInterruptsWorkAndAShiftsEndDoesNot) {
    // It is broken from 4 to 6, 10 to 12, 16 to 18, and so on.
    Scene failing({"failures.uptime=4"});
    EXPECT_EQ(failing.sent("server"), "6.5:1 10:2 15.5:3 21:4 26.5:5 32:6 ");
    EXPECT_DOUBLE_EQ(failing["server.utilisation.mean"], 21.0 / 40);
    EXPECT_DOUBLE_EQ(failing["failures.availability.mean"], 28.0 / 40);

    // The entity whose work stands still leaves the buffer free.
    EXPECT_THAT(Scene({"failures.uptime=1.5", "failures.repair=10", "server.buffer=2"}).sent("queue"),
                testing::StartsWith("1:1 2:2 3:3 "));

    Scene shifts({"shifts.times=0,5", "shifts.values=1,0", "shifts.period=10"});
    EXPECT_EQ(shifts.sent("server"), "4.5:1 8:2 13.5:3 17:4 23.5:5 27:6 ");
}

TEST(Blocks, FlowBlocksPassHoldJoinAndCopy) {
    Scene scene;
    EXPECT_EQ(scene.sent("gate"), "2.5:1 2.5:2 3:3 6.5:4 6.5:5 ");
    EXPECT_EQ(scene.sent("batch", "out", ".size"), "3:3 8:2 ");
    EXPECT_EQ(scene.sent("unbatch"), "5:1 5:2 5:3 10:4 10:5 ");
    EXPECT_EQ(scene.sent("assemble"), "3:1 6:2 9:3 ");
    EXPECT_EQ(scene.sent("fast"), "2:1 6:2 10:3 ");
    EXPECT_EQ(scene.sent("slow"), "5:1 9:2 13:3 ");
}

TEST(Blocks, RoutersChooseAnOutput) {
    Scene scene;
    EXPECT_EQ(scene.sent("turns", "out[0]"), "1:1 6:6 ");
    EXPECT_EQ(scene.sent("turns", "out[1]"), "2:2 3:3 4:4 5:5 ");
    EXPECT_EQ(scene.sent("by_id", "out[0]"), "1:1 ");
    EXPECT_EQ(scene.sent("by_id", "out[1]"), "2:2 3:3 ");
    EXPECT_EQ(scene.sent("by_id", "out[2]"), "4:4 ");
}

TEST(Blocks, APoolGrantsRequestsInTheirOrder) {
    Scene scene;
    EXPECT_EQ(scene.sent("seize[0]"), "1:1 7:2 ");
    EXPECT_EQ(scene.sent("seize[1]"), "4:1 10:2 ");
    EXPECT_DOUBLE_EQ(scene["seize[1].wait.mean"], 5.5);
    EXPECT_DOUBLE_EQ(scene["pool.utilisation.mean"], 9.0 / 40);
    EXPECT_EQ(scene["pool.free"], 2);
}

TEST(Blocks, AStopConditionEndsTheRun) {
    const QJsonObject result = Scene({"stop.count=3"}).ended.json();
    EXPECT_EQ(result["reason"], "stop");
    EXPECT_EQ(result["time"], 11.5);
}

TEST(Blocks, ASenderThatCannotWaitLosesNothingSilently) {
    EXPECT_EQ(Scene().sent("clerk"), "2:1 3:2 4:3 ");
    EXPECT_EQ(Scene({"guard.capacity=1", "guard.rejects=true"}).sent("guard", "rejected"), "1:3 ");
    const Ended overrun = Scene({"guard.capacity=1"}).ended;
    EXPECT_EQ(overrun.status, 1);
    EXPECT_THAT(overrun.err, testing::ContainsRegex("scenes.devs:[0-9]+: error: Scenes.guard: .*set rejects"));
}

TEST(Blocks, WrongSettingsAndWiresAreExplained) {
    for (const auto& [setting, cause] : std::map<std::string, std::string>{
             {"queue.capacity=2.5", "capacity is 2.5, but must be a whole number"},
             {"server.places=0", "places is 0"},
             {"server.time=-1", "a duration must be 0 or more"},
             {"server.time=exponental(1)", "'exponental' is not a distribution"},
             {"server.time=uniform(3, 1)", "uniform(3, 1): it needs finite limits"},
             {"server.time_attribute=weight", "no number or enum called 'weight'; it has id, created"},
             {"q_rank.value=0.5", "'priority' cannot hold 0.5"},
             {"q_in.batch=1.5", "a count must be a whole number"},
             {"by_id.bounds=[]", "which is no output"},
             {"pool.units=1", "more units than there are"},
             {"shifts.times=1", "must rise from 0"}}) {
        const Ended ended = Scene({setting}).ended;
        EXPECT_GT(ended.status, 0) << setting;
        EXPECT_THAT(ended.err, HasSubstr(cause));
    }
    EXPECT_THAT(Scene({"senders=2"}, "mistakes").ended.err, HasSubstr("join them with a Merge"));
    EXPECT_THAT(Scene({"receivers=2"}, "mistakes").ended.err, HasSubstr("each would get every entity"));
}

TEST(Blocks, CarryTheProjectsOwnMessageAndBlockAcrossLevels) {
    Scene scene({}, "jobs");
    EXPECT_EQ(scene.sent("file"), "1.5:1 1.5:2 3.5:3 5.5:4 ");
    EXPECT_EQ(scene.sent("server", "out", ".colour"), "3.5:blue 5.5:red 7.5:blue 9.5:red ");
}

// Blocking after service has an exact recursion, which no order of simultaneous events may change.
TEST(Blocks, ATandemLineFollowsItsRecursion) {
    for (const char* seed : {"1", "2", "3"}) {
        Scene scene({}, "tandem", {"--seed", seed});
        const auto created = scene.pairs("third", ".created");
        const auto times = scene.pairs("third", ".value");
        ASSERT_EQ(times.size(), 200);
        constexpr std::size_t ahead = 3;  // the two places of the buffer, and the second server
        std::vector<double> first(ahead), second(ahead), third(ahead);
        for (std::size_t k = 0; k < times.size(); ++k) {
            first.push_back(std::max(std::max(created[k].second, first.back()) + times[k].second, second[k]));
            second.push_back(std::max(std::max(first.back(), second.back()) + 2, third.back()));
            third.push_back(second.back() + times[k].second);
            ASSERT_EQ(times[k].first, third.back()) << "entity " << k + 1 << ", seed " << seed;
        }
    }
}

// The tolerances are about four standard deviations of such a run.
TEST(Blocks, LongRunsAgreeWithQueueingTheory) {
    const auto run = [](const Words& settings) { return Scene(settings, "stations", {"--until", "200000"}); };
    // Pollaczek and Khinchine, at a load of 0.5.
    const Scene uniform = run({"in.gap=exponential(2)", "server.time=uniform(0, 2)"});
    EXPECT_NEAR(uniform["queue.wait.mean"], 2.0 / 3, 0.03);
    EXPECT_NEAR(uniform["server.utilisation.mean"], 0.5, 0.008);
    EXPECT_NEAR(uniform["most.count"] / uniform["server.served"], 0.75, 0.006);
    // Erlang's B formula, for three servers and a load of 2.
    const Scene loss =
        run({"in.gap=exponential(0.5)", "server.places=3", "server.time=1", "queue.capacity=0", "queue.rejects=true"});
    EXPECT_NEAR(loss["queue.loss.mean"], 4.0 / 19, 0.004);
    // With patience distributed as service is, the number in the system is Poisson.
    const Scene impatient = run({"in.gap=exponential(1)", "queue.patience=exponential(1)"});
    EXPECT_NEAR(impatient["queue.length.mean"], std::exp(-1), 0.01);
    EXPECT_NEAR(impatient["queue.reneged"] / impatient["in.made"], std::exp(-1), 0.006);
    // A server that never starves makes as much as its availability allows.
    const Scene failing = run({"in.gap=0", "in.pauses=true", "queue.capacity=1", "failures.uptime=exponential(8)",
                               "failures.repair=exponential(2)"});
    EXPECT_NEAR(failing["server.served"] / 200000, 0.8, 0.012);
}

TEST(Blocks, RandomNetworksLoseAndDuplicateNothing) {
    for (const auto& [formalism, first] : {std::pair("parallel", "first=0"), std::pair("classic", "first=1000")}) {
        const Ended ended = run_devs({"run", source_path("tests/blocks/networks.devs"), "--experiment", formalism,
                                      "--set", first, "--json", "--final", "*.ledger.seen", "--final", "*.ledger.lost",
                                      "--final", "*.steady*.length.maximum"});
        ASSERT_EQ(ended.status, 0) << ended.err;
        int networks = 0;
        double lost = 0;
        const QJsonObject finals = ended.json()["final"].toObject();
        for (const QString& path : finals.keys()) {
            const bool is_total = path.endsWith("seen.size");
            networks += is_total;
            if (path.endsWith("lost")) {
                lost += finals[path].toDouble();
            } else {
                // Every entity came out, and no server was sent one that it had no place for.
                EXPECT_EQ(finals[path].toDouble(), is_total ? 60 : 0) << formalism << ' ' << path.toStdString();
            }
        }
        EXPECT_EQ(networks, 300);
        EXPECT_GT(lost, 100);
    }
}

}  // namespace
}  // namespace studio
