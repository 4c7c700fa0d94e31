// Each example against its known result, and against the fingerprint that it has always had.
#include <gmock/gmock.h>

#include <QJsonObject>
#include <cmath>

#include "codegen/check/check.hpp"
#include "codegen/file/load.hpp"
#include "tests/support/command.hpp"

namespace studio {
namespace {

using testing::EndsWith;
using testing::StartsWith;

std::string example_path(const std::string& name) { return source_path("resources/examples/" + name + ".devs"); }

struct ExampleRun : Ended {
    std::map<std::string, std::string> rows;
    double operator[](const std::string& path) const { return final_number(path); }
    std::string transitions() const {
        const QJsonObject counts = json()["transitions"].toObject();
        return QString("%1 %2 %3")
            .arg(counts["internal"].toInt())
            .arg(counts["external"].toInt())
            .arg(counts["confluent"].toInt())
            .toStdString();
    }
};

ExampleRun run_example(const std::string& name, Words words = {}, bool records = true) {
    const ScratchFolder folder;
    words.insert(words.begin(), {"run", example_path(name), "--json", "--final", "*"});
    if (records) words.insert(words.end(), {"--fingerprint", "--csv", folder.path("rows.csv")});
    ExampleRun run{run_devs(words)};
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.err, "");
    if (records) run.rows = trajectories(file_text(folder.path("rows.csv")));
    return run;
}

ExampleRun run_long(const std::string& name, const std::string& until) {
    return run_example(name, {"--until", until}, false);
}

const std::map<std::string, std::string> fingerprints{
    {"assembly_line", "c9fe6019d99cbae1"},
    {"bank", "c4051abfbd403731"},
    {"c22", "d5945f3bd0972432"},
    {"generator_processor_transducer", "97b1e8215ae95124"},
    {"life", "60bf914979e143ed"},
    {"line_with_breakdowns", "db0d84b67cb0d982"},
    {"mm1_queue", "478312a22630dca0"},
    {"mmck_queue", "93c5a8b148052992"},
    {"shift_register", "dca910e6c52fbc4e"},
    {"single_server", "674d6dd92e7ac148"},
    {"traffic_light", "c01e14e38b515614"},
};

class Example : public testing::TestWithParam<std::pair<const std::string, std::string>> {};

TEST_P(Example, KeepsItsFingerprint) {
    EXPECT_EQ(run_example(GetParam().first).json()["fingerprint"].toString().toStdString(), GetParam().second);
}

INSTANTIATE_TEST_SUITE_P(All, Example, testing::ValuesIn(fingerprints),
                         [](const auto& test) { return test.param.first; });

TEST(Examples, AreLaidOutAnnotatedAndWithoutWarnings) {
    for (const auto& [name, fingerprint] : fingerprints) {
        SCOPED_TRACE(name);
        const Workspace workspace = load_workspace(example_path(name)).workspace;
        const Project& project = workspace.main.project;
        EXPECT_THAT(check(workspace), testing::IsEmpty());
        ASSERT_FALSE(project.experiments.empty());
        EXPECT_FALSE(project.experiments[0].observe.empty());
        EXPECT_FALSE(workspace.find_class(project.experiments[0].model).coupled->notes.empty());
        for (const CoupledClass& coupled : project.coupleds) {
            for (const Component& component : coupled.components) EXPECT_TRUE(component.position) << component.name;
        }
    }
}

// The figures of the hyPDEVS toolbox 2.0.
TEST(Examples, TheToolboxsModelsGiveItsResults) {
    const ExampleRun line = run_example("assembly_line");
    EXPECT_EQ(line.transitions(), "459 318 81");
    EXPECT_EQ(line["am_t.q"], 28);
    const ExampleRun single = run_example("single_server");
    EXPECT_EQ(single.transitions(), "205 180 29");
    EXPECT_EQ(single["am_t1.q"], 59);
}

// In these three, the tolerances are about four standard deviations of such a run.
TEST(Examples, TheBankAgreesWithTheory) {
    const ExampleRun run = run_long("bank", "300000");
    EXPECT_NEAR(run["frame.transducer.mean_wait"], 1.92857, 0.16);
    EXPECT_NEAR(run["frame.transducer.mean_time"], 3.42857, 0.17);
}

TEST(Examples, MM1AgreesWithTheory) {
    const ExampleRun run = run_long("mm1_queue", "600000");
    EXPECT_NEAR(run["server.utilisation.mean"], 0.8, 0.007);
    EXPECT_NEAR(run["queue.wait.mean"], 4, 0.26);
    EXPECT_NEAR(run["queue.length.mean"], 3.2, 0.22);
    EXPECT_NEAR(run["sink.time_in_system.mean"], 5, 0.26);
    // Little's law holds for each run, up to those who still wait.
    EXPECT_NEAR(run["queue.length.mean"], run["queue.wait.mean"] * run["queue.wait.count"] / 600000, 0.005);
}

TEST(Examples, MMcKAgreesWithTheory) {
    constexpr double rate = 2.7;
    constexpr int servers = 3;
    double weight = 1, total = 1, waiting = 0;
    for (int present = 1; present <= 8; ++present) {
        total += weight *= rate / std::min(present, servers);
        waiting += weight * std::max(present - servers, 0);
    }
    const double loss = weight / total;
    const ExampleRun run = run_long("mmck_queue", "80000");
    EXPECT_NEAR(run["queue.loss.mean"], loss, 0.006);
    EXPECT_NEAR(run["queue.length.mean"], waiting / total, 0.05);
    EXPECT_NEAR(run["queue.wait.mean"], waiting / total / (rate * (1 - loss)), 0.02);
    for (const std::string server : {"server[0]", "server[1]", "server[2]"})
        EXPECT_NEAR(run[server + ".utilisation.mean"], rate * (1 - loss) / servers, 0.01);
}

// The benchmark's rules, worked through without DEVS: "time:id " for each departure.
std::string c22_departures(bool departures_first) {
    std::array<std::vector<double>, 4> lines;
    std::map<std::pair<double, std::size_t>, int> departures;
    for (int id = 1; id <= 100; ++id) {
        const auto present = [&](const std::vector<double>& ends) {
            return std::ranges::count_if(ends, [&](double end) { return departures_first ? end > id : end >= id; });
        };
        std::vector<double>& line = *std::ranges::min_element(lines, {}, present);
        line.push_back(std::max<double>(id, line.empty() ? 0 : line.back()) + 4.5);
        departures[{line.back(), &line - lines.data()}] = id;
    }
    std::string text;
    for (const auto& [when, id] : departures) text += QString("%1:%2 ").arg(when.first).arg(id).toStdString();
    return text;
}

TEST(Examples, C22GivesThePublishedResultsInBothVariants) {
    EXPECT_NE(c22_departures(true), c22_departures(false));
    for (const std::string variant : {"A", "B"}) {
        ExampleRun run = run_example("c22", {"--experiment", "variant " + variant});
        EXPECT_EQ(run.json()["time"], 118);
        EXPECT_EQ(run["waiting.in_system.maximum"], 12);
        EXPECT_EQ(run.rows["sink.x.in.id"], c22_departures(variant == "A"));
    }
}

// Whole trajectories from other simulators. Their licences keep those files out of this repository.
TEST(Examples, AgreeWithTheReferenceFilesWhereThoseAreAtHand) {
    const std::string folder = qEnvironmentVariable("DEVS_REFERENCE_RESULTS").toStdString();
    if (folder.empty()) GTEST_SKIP() << "DEVS_REFERENCE_RESULTS names no folder";
    for (const char* name : {"assembly_line", "single_server"}) {
        ExampleRun run = run_example(name, {"--observe", "*"});
        const auto reference = trajectories(file_text(folder + "/" + name + ".csv"));
        EXPECT_FALSE(reference.empty());
        for (const auto& [variable, rows] : reference) EXPECT_EQ(run.rows[variable], rows) << variable;
    }
    for (const char* variant : {"A", "B"}) {
        QString rows = QString::fromStdString(file_text(folder + "/c22_fifo_" + variant + "_departures.csv"));
        rows = rows.section('\n', 1).replace(',', ':').simplified() + ' ';
        EXPECT_EQ(run_example("c22", {"--experiment", std::string("variant ") + variant}).rows["sink.x.in.id"],
                  rows.toStdString());
    }
}

TEST(Examples, TheProcessorLosesEverySecondJob) {
    const ExampleRun run = run_example("generator_processor_transducer");
    EXPECT_EQ(run["frame.transducer.arrived"], 33);
    EXPECT_EQ(run["frame.transducer.throughput"], 0.16);
    EXPECT_EQ(run["frame.transducer.turnaround"], 5);
}

TEST(Examples, SelectDecidesAtTheTrafficLight) {
    ExampleRun run = run_example("traffic_light");
    EXPECT_EQ(run.rows["light.lamp"],
              "0:red 60:green 110:amber 120:red 180:off 280:red 340:green 390:amber 400:red 460:off 560:red ");
    EXPECT_EQ(run["light.greens"], 2);

    std::string text = file_text(example_path("traffic_light"));
    const std::string order = R"(["officer", "light"])";
    text.replace(text.find(order), order.size(), R"(["light"])");
    const ScratchFolder folder;
    EXPECT_EQ(run_devs({"run", folder.write("m.devs", text), "--json", "--final", "light.greens"})
                  .final_number("light.greens"),
              4);
}

TEST(Examples, EachStageOfTheShiftRegisterIsOneTickLater) {
    ExampleRun run = run_example("shift_register");
    EXPECT_THAT(run.rows["bit0.out"], StartsWith("0:0 1:1 3:0 9:1 11:0 "));
    EXPECT_THAT(run.rows["bit1.out"], StartsWith("0:0 2:1 4:0 10:1 12:0 "));
    EXPECT_THAT(run.rows["bit3.out"], StartsWith("0:0 4:1 6:0 12:1 14:0 "));
}

TEST(Examples, DiehardVanishesAndTheGliderTravels) {
    EXPECT_THAT(run_example("life").rows["census.population"], EndsWith(" 130:0 "));
    const ExampleRun start = run_example("life", {"--experiment", "glider", "--until", "0"});
    const ExampleRun end = run_example("life", {"--experiment", "glider"});
    EXPECT_EQ(end["census.population"], 5);
    EXPECT_DOUBLE_EQ(end["census.row"], start["census.row"] + 20);
    EXPECT_DOUBLE_EQ(end["census.column"], start["census.column"] + 20);
}

TEST(Examples, TheWorkshopDoesAllTheWorkInItsFile) {
    const ExampleRun run = run_example("line_with_breakdowns");
    constexpr double minutes_of_sawing = 359.5;  // the sum of the file's last column
    EXPECT_EQ(run["done.count"], 60);
    EXPECT_NEAR(run["saw.utilisation.mean"] * 900, minutes_of_sawing, 1e-9);
    EXPECT_NEAR(run["paint.utilisation.mean"] * 900, 60 * 6.5, 1e-9);
    EXPECT_GT(run["failures.failures"], 0);
    EXPECT_GT(run["saw.blocked.mean"], 0);
    EXPECT_EQ(run["buffer.length.maximum"], 2);
}

}  // namespace
}  // namespace studio
