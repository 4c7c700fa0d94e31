#include "tests/bench_support/timing.hpp"

#include <QElapsedTimer>
#include <QTimer>
#include <ctime>
#include <sstream>

namespace studio {
namespace {

double milliseconds_on(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) * 1e-6;
}

struct LongestLap {
    clockid_t clock;
    double begun = milliseconds_on(clock);
    double longest = 0;

    void end_lap() {
        const double now = milliseconds_on(clock);
        longest = std::max(longest, now - std::exchange(begun, now));
    }
};

}  // namespace

double seconds_of(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) * 1e-9;
}

void time_rounds(benchmark::State& state, const std::function<void()>& round, const std::function<void()>& prepare) {
    double longest = 0;
    for ([[maybe_unused]] auto _ : state) {
        if (prepare) prepare();
        const double seconds = seconds_of(round);
        state.SetIterationTime(seconds);
        longest = std::max(longest, seconds);
    }
    if (state.iterations() > 1) state.counters["longest_ms"] = longest * 1e3;
}

void time_stalls(benchmark::State& state, const std::function<void()>& round) {
    LongestLap real{CLOCK_MONOTONIC};
    LongestLap processor{CLOCK_THREAD_CPUTIME_ID};
    const auto end_laps = [&] {
        real.end_lap();
        processor.end_lap();
    };
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, end_laps);
    pulse.start(2);
    time_rounds(state, [&] {
        round();
        end_laps();
    });
    state.counters["stall_ms"] = real.longest;
    state.counters["stall_cpu_ms"] = processor.longest;
}

Ended time_program(benchmark::State& state, const std::string& program, const Words& arguments,
                   const Words& environment) {
    const ScratchFolder folder;
    Words words{"--format", "%U %S %M", "--output", folder.path("cost"), program};
    words.insert(words.end(), arguments.begin(), arguments.end());
    Ended ended;
    state.SetIterationTime(seconds_of([&] { ended = Command("time", words, environment).wait(); }));
    if (ended.status != 0) throw std::runtime_error(ended.err);
    double user = 0, system = 0, kibibytes = 0;
    std::istringstream(file_text(folder.path("cost"))) >> user >> system >> kibibytes;
    state.counters["cpu_s"] = user + system;
    state.counters["peak_MiB"] = kibibytes / 1024;
    return ended;
}

benchmark::internal::Benchmark* add_timed(const std::string& name, int iterations,
                                          const std::function<void(benchmark::State&)>& run) {
    return benchmark::RegisterBenchmark(name.c_str(), run)
        ->UseManualTime()
        ->Iterations(iterations)
        ->Unit(benchmark::kMillisecond);
}

}  // namespace studio
