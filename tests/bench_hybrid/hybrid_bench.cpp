// Hybrid atomics through `devs run`, against Boost.Odeint used directly. Times are the best of five, without set-up.
#include <benchmark/benchmark.h>

#include <QElapsedTimer>
#include <cmath>

#include "tests/bench_hybrid/direct.hpp"
#include "tests/support/command.hpp"

namespace studio {
namespace {

constexpr int tries = 5;

Ended run_equations(const std::string& experiment, double until, Words more) {
    more.insert(more.begin(), {"run", source_path("tests/bench_hybrid/equations.devs"), "--json", "--experiment",
                               experiment, "--until", std::to_string(until)});
    Ended ended = run_devs(more);
    if (ended.status != 0) throw std::runtime_error(ended.err);
    return ended;
}

void against_odeint(benchmark::State& state, const char* experiment, const char* variable, double (*solve)(double),
                    double until) {
    while (state.KeepRunning()) {
        double ours = INFINITY;
        double theirs = INFINITY;
        for (int count = 0; count < tries; ++count) {
            const Ended ended = run_equations(experiment, until, {"--final", variable});
            ours = std::min(ours, ended.json()["run_seconds"].toDouble());
            QElapsedTimer timer;
            timer.start();
            const double result = solve(until);
            theirs = std::min(theirs, static_cast<double>(timer.nsecsElapsed()) * 1e-9);
            state.counters["difference"] = std::abs(ended.final_number(variable) - result);
        }
        state.SetIterationTime(ours);
        state.counters["times_direct"] = ours / theirs;
    }
}

// The single ball runs for longer, so that it can be timed.
void balls(benchmark::State& state, int count) {
    const auto seconds_a_bounce = [](int size) {
        double best = INFINITY;
        for (int tried = 0; tried < tries; ++tried) {
            const QJsonObject result =
                run_equations("balls", 2e5 / size, {"--set", "count=" + std::to_string(size)}).json();
            best = std::min(best,
                            result["run_seconds"].toDouble() / result["transitions"].toObject()["external"].toDouble());
        }
        return best;
    };
    while (state.KeepRunning()) {
        const double cost = seconds_a_bounce(count);
        state.SetIterationTime(cost);
        state.counters["times_one_ball"] = count * cost / seconds_a_bounce(1);
    }
}

template <class... Arguments>
void add_hybrid(const std::string& name, benchmark::TimeUnit unit, Arguments... arguments) {
    benchmark::RegisterBenchmark(("hybrid/" + name).c_str(), arguments...)->UseManualTime()->Iterations(1)->Unit(unit);
}

void add_comparison(const char* experiment, const char* variable, double (*solve)(double), double until) {
    add_hybrid(experiment, benchmark::kMillisecond, against_odeint, experiment, variable, solve, until);
}

}  // namespace
}  // namespace studio

int main(int argc, char** argv) {
    using namespace studio;
    add_comparison("lotka_volterra", "first", direct::lotka_volterra, 4e4);
    add_comparison("lotka_volterra_wired", "hares.size", direct::lotka_volterra, 4e4);
    add_comparison("lotka_volterra_blocks", "hares.size", direct::lotka_volterra, 4e4);
    add_comparison("pendulum", "angle", direct::pendulum, 4e4);
    add_comparison("orbit", "x", direct::orbit, 4e4);
    add_comparison("lorenz", "x", direct::lorenz, 3e3);
    add_comparison("three_masses_wired", "mass[0].position", direct::three_masses, 1e4);
    add_comparison("six_masses_wired", "mass[0].position", direct::six_masses, 1e4);
    add_comparison("hundred_masses_wired", "mass[0].position", direct::hundred_masses, 1e3);
    add_comparison("van_der_pol", "position", direct::van_der_pol, 1e5);
    add_hybrid("1000_balls", benchmark::kMicrosecond, balls, 1000);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
