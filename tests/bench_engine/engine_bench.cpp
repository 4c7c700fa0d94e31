// The engine's speed through `devs run` with default settings. The time shown is that of the run, without set-up.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <QElapsedTimer>
#include <algorithm>

#include "tests/support/command.hpp"

namespace studio {
namespace {

struct Measured {
    double transitions = 0;
    double setup_seconds = 0;
    double run_seconds = 0;
    double wall_seconds = 0;
};

Measured measure(const std::string& file, Words words) {
    words.insert(words.begin(), {"run", source_path("tests/" + file), "--json"});
    QElapsedTimer wall;
    wall.start();
    const Ended ended = run_devs(words);
    if (ended.status != 0) throw std::runtime_error(ended.err);
    const QJsonObject result = ended.json();
    Measured measured{0, result["setup_seconds"].toDouble(), result["run_seconds"].toDouble(),
                      static_cast<double>(wall.nsecsElapsed()) * 1e-9};
    const QJsonObject kinds = result["transitions"].toObject();
    for (const QJsonValue count : kinds) measured.transitions += count.toDouble();
    return measured;
}

// Of the largest process that the command starts.
double peak_mebibytes(const std::string& file, Words words) {
    words.insert(words.begin(), {"--format", "%M", devs_program(), "run", source_path("tests/" + file)});
    return std::stod(Command("time", words).wait().err) / 1024;
}

void add(const std::string& name, const std::function<double(benchmark::UserCounters&)>& seconds) {
    benchmark::RegisterBenchmark(name.c_str(),
                                 [seconds](benchmark::State& state) {
                                     while (state.KeepRunning()) state.SetIterationTime(seconds(state.counters));
                                 })
        ->UseManualTime()
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
}

void add_run(const std::string& name, const std::string& file, const Words& words, bool with_yardstick = false) {
    add(name, [=](benchmark::UserCounters& counters) {
        const Measured run = measure(file, words);
        const double cost = run.run_seconds * 1e9 / run.transitions;
        counters["ns_a_transition"] = cost;
        counters["setup_ms"] = run.setup_seconds * 1e3;
        if (with_yardstick) counters["yardsticks"] = cost / std::stod(Command(DEVS_YARDSTICK, {}).wait().out);
        return run.run_seconds;
    });
}

void add_workloads() {
    const std::pair<const char*, Words> workloads[] = {{"tandem", {"short", "long"}},
                                                       {"hold", {"thousand", "million"}},
                                                       {"life", {"default"}},
                                                       {"devstone", {"LI", "HI", "HO"}}};
    for (const auto& [file, experiments] : workloads) {
        for (const std::string& experiment : experiments) {
            add_run(fmt::format("workload/{}/{}", file, experiment), fmt::format("models/{}.devs", file),
                    {"--experiment", experiment}, true);
        }
    }
}

void add_schedules() {
    for (const std::string spread : {"even", "simultaneous", "skewed", "every_scale", "rescheduled"}) {
        for (const int clocks : {10, 1000, 1'000'000}) {
            // A skewed clock sleeps long after a hundred events, so its run is longer in time.
            const double until = (spread == "skewed" ? 1e4 : 1) * 5e6 / clocks;
            add_run(fmt::format("schedule/{}/{}", spread, clocks), "bench_engine/schedules.devs",
                    {"--set", fmt::format("n={}", clocks), "--set",
                     spread == "rescheduled" ? "watched=true" : "spread=" + spread, "--until",
                     fmt::format("{}", spread == "skewed" && clocks > 1000 ? 5 : until)});
        }
    }
}

void add_sizes() {
    for (const auto& [width, depth] : {std::pair{400, 400}, {4000, 400}, {400, 4000}}) {
        add_run(fmt::format("size/LI/width:{}/depth:{}", width, depth), "models/devstone.devs",
                {"--set", fmt::format("width={}", width), "--set", fmt::format("depth={}", depth)});
    }
    add("size/million", [](benchmark::UserCounters& counters) {
        const double setup = measure("models/hold.devs", {"--experiment", "million", "--until", "0"}).setup_seconds;
        counters["peak_MiB"] = peak_mebibytes("models/hold.devs", {"--experiment", "million"});
        return setup;
    });
}

void add_observation(const std::string& name, const std::string& glob) {
    add("observe/" + name, [=](benchmark::UserCounters& counters) {
        const ScratchFolder folder;
        const Words plain{"--set", "jobs=300000"};
        const auto observed = [&](const std::string& csv, const std::string& jobs) {
            return Words{"--set", "jobs=" + jobs, "--observe", glob, "--csv", csv};
        };
        const Measured without = measure("models/tandem.devs", plain);
        const Measured with = measure("models/tandem.devs", observed(folder.path("rows.csv"), "300000"));
        const std::string csv = file_text(folder.path("rows.csv"));
        const auto rows = static_cast<double>(std::count(csv.begin(), csv.end(), '\n'));
        // With more rows than the writer can take, this is mostly the engine's wait for it.
        counters["ns_a_value"] = (with.run_seconds - without.run_seconds) * 1e9 / rows;
        counters["rows_a_second"] = rows / with.wall_seconds;
        counters["peak_MiB"] = peak_mebibytes("models/tandem.devs", observed("/dev/null", "1000000"));
        return with.wall_seconds;
    });
}

}  // namespace
}  // namespace studio

int main(int argc, char** argv) {
    studio::add_workloads();
    studio::add_schedules();
    studio::add_sizes();
    studio::add_observation("one_station", "station[3].*");
    studio::add_observation("all", "*");
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
