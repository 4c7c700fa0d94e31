// What `devs sweep` costs beyond its runs, on an M/M/1 queue whose plugin is in the cache.
#include <benchmark/benchmark.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fcntl.h>
#include <chrono>

#include "tests/support/command.hpp"

namespace studio {
namespace {

struct Cost {
    double seconds = 0;
    double peak_megabytes = 0;  // of the command or one of its workers, whichever is larger
};

Cost sweep_cost(benchmark::State& state, const Words& flags) {
    const ScratchFolder folder;
    Words words{devs_program(),
                "sweep",
                source_path("tests/sweep/lab.devs"),
                "--experiment",
                "queue",
                "--warmup",
                "0",
                "--csv",
                folder.path("runs.csv")};
    words.insert(words.end(), flags.begin(), flags.end());
    std::vector<char*> arguments;
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    const auto begin = std::chrono::steady_clock::now();
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        _exit(execv(arguments.front(), arguments.data()));
    }
    int status = -1;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) < 0 || status != 0) state.SkipWithError("the sweep failed");
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - begin).count(),
            static_cast<double>(usage.ru_maxrss) / 1024};
}

// Two design points, so that paired differences are kept too. Each run has about one event.
void sweep_of_empty_runs(benchmark::State& state) {
    sweep_cost(state, {"--until", "1"});
    for ([[maybe_unused]] auto _ : state) {
        const Cost cost =
            sweep_cost(state, {"--until", "1", "--jobs", "1", "--replications", std::to_string(state.range() / 2)});
        state.SetIterationTime(cost.seconds);
        state.counters["us_per_run"] = cost.seconds * 1e6 / static_cast<double>(state.range());
        state.counters["peak_MB"] = cost.peak_megabytes;
    }
}

// Ten loads with 30 replications each.
void sweep_with_two_jobs(benchmark::State& state) {
    sweep_cost(state, {"--until", "1"});
    const auto seconds_with = [&](const char* jobs) {
        return sweep_cost(state,
                          {"--vary", "load=0.45:0.05:0.9", "--replications", "30", "--until", "200000", "--jobs", jobs})
            .seconds;
    };
    for ([[maybe_unused]] auto _ : state) {
        const double one = seconds_with("1");
        const double two = seconds_with("2");
        state.SetIterationTime(two);
        state.counters["one_job_s"] = one;
        state.counters["speedup"] = one / two;
    }
}

BENCHMARK(sweep_of_empty_runs)
    ->Arg(1'000)
    ->Arg(10'000)
    ->Arg(100'000)
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(sweep_with_two_jobs)->Iterations(1)->Repetitions(3)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace studio
