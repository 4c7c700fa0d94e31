// Models made of blocks, through `devs run` with default settings. The time shown is that of the run, without set-up.
#include <benchmark/benchmark.h>

#include <QJsonObject>

#include "tests/support/command.hpp"

namespace studio {
namespace {

void customers(benchmark::State& state, const char* file, const char* until) {
    while (state.KeepRunning()) {
        const Ended ended =
            run_devs({"run", source_path(file), "--until", until, "--json", "--final", "arrivals.made"});
        if (ended.status != 0) return state.SkipWithError(ended.err.c_str());
        const double seconds = ended.json()["run_seconds"].toDouble();
        const double count = ended.final_number("arrivals.made");
        double transitions = 0;
        const QJsonObject kinds = ended.json()["transitions"].toObject();
        for (const QJsonValue kind : kinds) transitions += kind.toDouble();
        state.SetIterationTime(seconds);
        state.counters["customers_a_second"] = count / seconds;
        state.counters["transitions_a_customer"] = transitions / count;
    }
}

void once(benchmark::internal::Benchmark* run) { run->UseManualTime()->Iterations(1)->Unit(benchmark::kMillisecond); }

BENCHMARK_CAPTURE(customers, mm1, "resources/examples/mm1_queue.devs", "1e7")->Apply(once);
BENCHMARK_CAPTURE(customers, mm1_buffered, "tests/bench_blocks/mm1_buffered.devs", "1e7")->Apply(once);
BENCHMARK_CAPTURE(customers, mmck, "resources/examples/mmck_queue.devs", "2e6")->Apply(once);

}  // namespace
}  // namespace studio

BENCHMARK_MAIN();
