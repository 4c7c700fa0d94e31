// `devs sweep`, as a user runs it.
#include <gmock/gmock.h>

#include <QString>
#include <csignal>
#include <iomanip>
#include <sstream>

#include "app/sweep/cells.hpp"
#include "tests/support/command.hpp"

namespace studio {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

// Words are split at spaces, unless they are in quotes.
Words lab_command(const std::string& command, const std::string& flags) {
    Words words{command, source_path("tests/sweep/lab.devs")};
    std::istringstream stream(flags);
    for (std::string word; stream >> std::quoted(word);) words.push_back(word);
    return words;
}

// The columns of a CSV by their names.
struct Table {
    explicit Table(const std::string& csv) {
        std::istringstream lines(csv);
        std::getline(lines, header);
        const std::vector<std::string_view> names = split_cells(header);
        for (std::string line; std::getline(lines, line); ++rows)
            for (std::size_t k = 0; const std::string_view cell : split_cells(line))
                columns[std::string(names.at(k++))].emplace_back(cell);
    }
    const Words& operator[](const std::string& name) const { return columns.at(name); }
    double number(const std::string& name, std::size_t row) const { return std::stod(columns.at(name).at(row)); }

    std::string header;
    std::map<std::string, Words> columns;
    std::size_t rows = 0;
};

class SweepCommand : public testing::Test {
protected:
    Words command(const std::string& flags) const {
        Words words = lab_command("sweep", flags);
        words.insert(words.end(), {"--csv", csv, "--summary", summary_csv});
        return words;
    }
    Ended sweep(const std::string& flags, int status = 0, const Words& environment = {}) const {
        Ended ended = run_devs(command(flags), environment);
        EXPECT_EQ(ended.status, status) << flags << '\n' << ended.err;
        return ended;
    }
    Table runs() const { return Table(file_text(csv)); }
    Table summary() const { return Table(file_text(summary_csv)); }
    std::string files() const { return file_text(csv) + file_text(summary_csv); }

    ScratchFolder folder;
    const std::string csv = folder.path("runs.csv");
    const std::string summary_csv = folder.path("summary.csv");
};

TEST_F(SweepCommand, WritesARowForEachRunInAFixedOrder) {
    const Ended ended = sweep("--vary x=-1:1:0 --vary label=a,=b --replications 2 --final name --final level");
    const Table table = runs();
    EXPECT_EQ(table.header, "x,label,replication,name,level");
    EXPECT_THAT(table["x"], ElementsAre("-1", "-1", "-1", "-1", "0", "0", "0", "0"));
    EXPECT_THAT(table["name"], ElementsAre("a", "a", "'=b", "'=b", "a", "a", "'=b", "'=b"));
    EXPECT_EQ(table["label"], table["name"]);
    EXPECT_THAT(table["replication"], ElementsAre("1", "2", "1", "2", "1", "2", "1", "2"));
    EXPECT_THAT(ended.out, AllOf(HasSubstr("95 %"), HasSubstr("x=0, label=a: 2 replications")));
    EXPECT_FALSE(std::filesystem::exists(csv + ".resume"));
}

TEST_F(SweepCommand, EachRunEqualsThatRunOnItsOwn) {
    sweep("--experiment queue --set k=1 --replications 3 --jobs 1 --seed 9 --final station.mean_time --final *.libc");
    const Ended alone = run_devs(
        lab_command("run", "--experiment queue --set k=1 --set load=0.5 --seed 9 --replication 3 --final * --json"));
    EXPECT_EQ(runs().number("station.mean_time", 5), alone.final_number("station.mean_time"));
    EXPECT_EQ(runs().number("probe[0].libc", 5), alone.final_number("probe[0].libc"));
}

TEST_F(SweepCommand, MeansAreWeightedByTimeAndLeaveOutTheWarmUp) {
    const std::string results =
        "--replications 1 --mean level --mean phase --final average.* --final counted --final measured";
    sweep(results);
    EXPECT_THAT(runs()["mean(level)"], ElementsAre("3"));
    EXPECT_THAT(runs()["mean(phase=low)"], ElementsAre("0.25"));
    EXPECT_THAT(runs()["counted"], ElementsAre("4"));

    // From 2 to 7 the level is 4, 4, 0, 4, 4, with events at 4 and 5.
    sweep(results + " --warmup 2 --until 7");
    EXPECT_DOUBLE_EQ(runs().number("mean(level)", 0), 3.2);
    EXPECT_DOUBLE_EQ(runs().number("average.mean", 0), 3.2);
    EXPECT_THAT(runs()["counted"], ElementsAre("2"));
    EXPECT_THAT(runs()["measured"], ElementsAre("5"));

    EXPECT_THAT(sweep("--replications 1 --mean average").out,
                testing::AllOf(HasSubstr("mean(average.value)"), testing::Not(HasSubstr("mean(average.mean)"))));

    sweep(results + " --warmup 5");
    EXPECT_THAT(runs()["average.minimum"], ElementsAre("4"));
    EXPECT_THAT(runs()["counted"], ElementsAre("2"));
}

TEST_F(SweepCommand, ColumnsOfEveryDesignPointAreThere) {
    sweep("--experiment queue --until 200 --vary k=1,3,2 --replications 1 --final probe*.level --final station.served");
    EXPECT_EQ(runs().header, "k,replication,probe[0].level,probe[1].level,probe[2].level,station.served");
    EXPECT_THAT(runs()["probe[2].level"], ElementsAre("", "0", ""));
}

TEST_F(SweepCommand, CommonRandomNumbersMakeDifferencesSharp) {
    const Ended common = sweep("--vary x=1,1.01 --replications 20 --final shifted");
    EXPECT_THAT(summary()["pairs"], ElementsAre("0", "20"));
    EXPECT_NEAR(summary().number("difference", 1), 0.01, 1e-12);
    EXPECT_LT(summary().number("difference_half_width", 1), 1e-12);
    EXPECT_THAT(common.out, testing::EndsWith(" *\n"));

    sweep("--vary x=1,1.01 --replications 20 --final shifted --independent");
    EXPECT_GT(summary().number("difference_half_width", 1), 0.1);
}

TEST_F(SweepCommand, ReplicatesUntilThePrecisionAndNoFurther) {
    const Ended ended = sweep("--vary x=0,3,-0.5 --precision 0.05 --max-replications 900 --final shifted");
    const Table table = summary();
    for (const int point : {0, 1}) EXPECT_LE(table.number("half_width", point), 0.05 * table.number("mean", point));
    EXPECT_GT(table.number("runs", 0), 300);
    EXPECT_LT(table.number("runs", 1), 30);
    EXPECT_THAT(ended.out, HasSubstr("x=-0.5: 900 replications, too few for the precision"));

    sweep("--set x=0 --final shifted --replications " + std::to_string(std::stoi(table["runs"][0]) - 1));
    EXPECT_GT(summary().number("half_width", 0), 0.05 * summary().number("mean", 0));
}

TEST_F(SweepCommand, FailedRunsAreReportedAndTheRestGoOn) {
    const Ended ended = sweep("--vary trouble=none,crashes,throws,exits --replications 12 --final draw", 1);
    const Table table = runs();
    int bad_draws = 0;
    for (std::size_t run = 0; run < 48; ++run) {
        const bool fails = run >= 12 && table.number("draw", run % 12) < 0.3;
        EXPECT_EQ(table["draw"].at(run), fails ? "" : table["draw"][run % 12]);
        bad_draws += fails ? 1 : 0;
    }
    ASSERT_GT(bad_draws, 0);
    EXPECT_EQ(summary().number("runs", 1), 12 - bad_draws / 3);
    EXPECT_THAT(ended.err,
                AllOf(testing::ContainsRegex(
                          "lab.devs:[0-9]+: .*trouble=crashes, replication [0-9]+: .*delta_int at time 1: abort"),
                      HasSubstr(std::to_string(bad_draws) + " of 48 runs failed")));
    const std::string flags = QString::fromStdString(ended.err).section("--seed", 1).section('\n', 0, 0).toStdString();
    EXPECT_THAT(run_devs(lab_command("run", "--no-replay --seed" + flags)).err, HasSubstr("abort()"));
}

TEST_F(SweepCommand, ARunDoesNotFailForWhatAnEarlierOneLeftBehind) {
    sweep("--set trouble=poisons --replications 4 --jobs 1 --final draw");
    EXPECT_THAT(summary()["runs"], ElementsAre("4"));
}

TEST_F(SweepCommand, AStaticVariableStartsAnewInEachRunAndAnEarlyEndIsTold) {
    const std::string model = folder.write("counter.devs", R"(format = 1
[[atomic]]
name = "Counter"
states = [{ name = "id", type = "int" }]
init = "static int next = 0; s.id = ++next;"
[[experiment]]
name = "default"
model = "Counter"
until = 5
)");
    const Ended ended =
        run_devs({"sweep", model, "--final", "id", "--replications", "12", "--jobs", "2", "--csv", csv});
    EXPECT_EQ(runs()["id"], Words(12, "1"));
    EXPECT_THAT(ended.err, HasSubstr("12 runs had no event left"));
}

const std::string mixed_sweep =
    "--vary trouble=none,crashes --vary x=2,5 --precision 0.02 --final shifted --mean level";

TEST_F(SweepCommand, ResultsAreTheSameForAnyNumberOfJobs) {
    const Ended one = sweep(mixed_sweep + " --jobs 1", 1);
    const std::string expected = files();
    const Ended five = sweep(mixed_sweep + " --jobs 5", 1);
    EXPECT_EQ(files(), expected);
    EXPECT_EQ(five.out + five.err, one.out + one.err);
}

TEST_F(SweepCommand, TwoRanksGiveTheSameBytes) {
#ifdef DEVS_MPIRUN
    const auto under_mpirun = [](const Words& devs_words) {
        Words words{"--allow-run-as-root", "--oversubscribe", "--tag-output", "--mca", "btl", "self,vader", "-np", "2",
                    devs_program()};
        words.insert(words.end(), devs_words.begin(), devs_words.end());
        // Open MPI leaks, in modules that it unloads and that no suppression can name.
        return Command(DEVS_MPIRUN, words, {"ASAN_OPTIONS=abort_on_error=1:detect_leaks=0"}).wait();
    };
    sweep(mixed_sweep, 1);
    const std::string expected = files();
    for (const std::string& file : {csv, summary_csv}) std::filesystem::remove(file);
    EXPECT_EQ(under_mpirun(command(mixed_sweep)).status, 1);
    EXPECT_EQ(files(), expected);

    // A rank passes on what its own runs print, and mpirun marks that with the rank.
    const Ended shared = under_mpirun(command("--set trouble=prints --replications 8 --jobs 2 --final draw"));
    EXPECT_EQ(shared.status, 0) << shared.err;
    EXPECT_THAT(shared.err, AllOf(HasSubstr(",0]<stderr>:running"), HasSubstr(",1]<stderr>:running")));
    EXPECT_EQ(under_mpirun(command("--final nothing")).status, 2);
#else
    GTEST_SKIP() << "built without MPI";
#endif
}

TEST_F(SweepCommand, AnInterruptedOrKilledSweepResumesToTheSameBytes) {
    const std::string flags =
        "--vary trouble=throws,hangs --vary label=\"a\\\",b\" --replications 12 --final draw --final name --jobs 1";
    const std::string printed = sweep(flags, 1, {"PROBE_GOES_ON=1"}).out;
    const std::string expected = files();
    for (const int signal : {SIGINT, SIGKILL}) {
        Command running(devs_program(), command(flags));
        running.wait_for_message("hanging");
        running.send_signal(signal);
        EXPECT_EQ(running.wait().err.find("--resume") != std::string::npos, signal == SIGINT);
        const std::string part = file_text(csv);
        EXPECT_THAT(expected, StartsWith(part));
        EXPECT_LT(runs().rows, 24);

        EXPECT_THAT(sweep(flags + " --resume --seed 2", 2).err, HasSubstr("differs in its seed"));
        EXPECT_THAT(sweep(flags, 2, {"PROBE_GOES_ON=1"}).err, HasSubstr("add --resume"));
        ASSERT_EQ(file_text(csv), part);
        std::filesystem::resize_file(csv, part.size() - 3);
        EXPECT_EQ(sweep(flags + " --resume", 1, {"PROBE_GOES_ON=1"}).out, printed);
        EXPECT_EQ(files(), expected);
    }
}

TEST_F(SweepCommand, ResumingAFinishedSweepGivesItsResultsAgain) {
    const std::string flags = "--vary x=1,2 --replications 3 --final shifted";
    const std::string printed = sweep(flags).out;
    const std::string expected = files();
    EXPECT_EQ(sweep(flags + " --resume").out, printed);
    EXPECT_EQ(files(), expected);

    EXPECT_THAT(sweep(flags + " --resume --seed 2", 2).err, HasSubstr("differs in its seed"));
    std::filesystem::resize_file(csv, file_text(csv).size() - 3);
    EXPECT_THAT(sweep(flags + " --resume", 2).err, HasSubstr("was changed after"));
    ASSERT_TRUE(std::filesystem::remove(folder.path(".runs.csv.complete")));
    EXPECT_THAT(sweep(flags + " --resume", 2).err, HasSubstr("may not be from this sweep"));
}

TEST_F(SweepCommand, ADesignMayBeComparedWithItself) {
    sweep("--vary x=1,1 --replications 2 --final shifted --independent");
    EXPECT_EQ(runs()["x"], Words(4, "1"));
    sweep("--final shifted --independent --common", 2);
}

TEST_F(SweepCommand, ResumingRefusesChangedData) {
    const std::string model = folder.write("line.devs", R"(format = 1
[[atomic]]
name = "Stall"
states = [{ name = "n", type = "int" }]
init = 'std::puts("stalling"); for (volatile bool on = true; on;) {}'
[[coupled]]
name = "Line"
components = [{ name = "source", class = "FileSource", sysparams = { file = '"jobs.csv"' } }, { name = "stall", class = "Stall" }]
[[experiment]]
name = "default"
model = "Line"
finals = ["stall.n"]
)");
    folder.write("jobs.csv", "time\n1\n");
    const Words words{"sweep", model, "--jobs", "1", "--csv", csv, "--resume"};
    Command running(devs_program(), words);
    running.wait_for_message("stalling");
    running.send_signal(SIGINT);
    ASSERT_THAT(running.wait().err, HasSubstr("interrupted"));
    folder.write("jobs.csv", "time\n2\n");
    Command resumed(devs_program(), words);
    resumed.wait_for_message("stalling");
    resumed.send_signal(SIGINT);
    EXPECT_THAT(resumed.wait().err, HasSubstr("differs in its data files"));
}

TEST_F(SweepCommand, MistakesAreRefusedBeforeAnyFileIsTouched) {
    folder.write("runs.csv", "precious");
    for (const auto& [flags, message] : std::vector<std::pair<std::string, std::string>>{
             {"--vary x=1,2", "needs a result"},
             {"--final draw --vary x=1,2,oops", "with x=oops: cannot set x"},
             {"--final draw --vary y=1", "has only the sysparams"},
             {"--final draw --vary x=1,5,2,5", "has a value twice, since commas separate"},
             {"--final draw --vary \"x=1,5, 2,5\"", "a blank after only some commas"},
             {"--final draw --vary x=1:10:2", "from:step:to"},
             {"--final draw --vary x", "PATH=VALUE"},
             {"--final draw --vary x=1 --set x=2", "both --set and --vary"},
             {"--final drow", "matches no variable"},
             {"--mean name", "could be a result"},
             {"--experiment queue --mean station.x.in", "a port"},
             {"--final draw --warmup 8", "nothing to measure"},
             {"--final draw --confidence 95", "95 % is 0.95"},
             {"--final draw --precision 5", "5 % is 0.05"},
             {"--final draw --replications 0", "counts from 1"}}) {
        EXPECT_THAT(sweep(flags, 2).err, HasSubstr(message));
        EXPECT_EQ(file_text(csv), "precious") << flags;
    }
    const Ended full = run_devs(lab_command("sweep", "--final draw --csv /dev/full"));
    EXPECT_EQ(full.status, 2);
    EXPECT_THAT(full.err, HasSubstr("No space left"));
}

// Independent streams give each design point a seed of its own, and the varied sysparam changes nothing here.
// At a load of 0.5, the mean number in the system is 1 and the mean time in it is 2.
TEST_F(SweepCommand, IntervalsCoverTheTrueMeansOfMM1For200Seeds) {
    sweep("--experiment queue --set load=0.5 --vary k=-200:1:-1 --independent");
    const Table table = summary();
    ASSERT_EQ(table.rows, 400);
    int covered[2] = {};
    for (std::size_t row = 0; row < table.rows; ++row) {
        const double truth = row % 2 == 0 ? 2 : 1;
        covered[row % 2] += std::abs(table.number("mean", row) - truth) <= table.number("half_width", row) ? 1 : 0;
    }
    // A binomial count with 200 trials and a chance of 0.95 lies here in 99 of 100 cases.
    for (const int count : covered) EXPECT_THAT(count, AllOf(testing::Ge(181), testing::Le(197)));
    RecordProperty("time_covered", covered[0]);
    RecordProperty("number_covered", covered[1]);
}

}  // namespace
}  // namespace studio
