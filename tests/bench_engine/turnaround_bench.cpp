// How long `devs run` takes from its start to the first event, compiling included.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "tests/support/command.hpp"

namespace studio {
namespace {

// A line of 19 different stations in one coupled class; `edit` changes a function of the first.
std::string twenty_classes(int edit) {
    std::string text = "format = 1\n";
    std::string components;
    std::string couplings;
    for (int index = 0; index < 19; ++index) {
        text += fmt::format(R"([[atomic]]
name = "Station{0}"
inputs = [{{ name = "in", type = "int" }}]
outputs = [{{ name = "out", type = "int" }}]
states = [{{ name = "sigma", type = "double" }}, {{ name = "queue", type = "std::deque<int>", value = "{{{0}}}" }}]
lambda = "y.out.send(s.queue.front() + {1});"
delta_int = "s.queue.pop_front(); s.sigma = s.queue.empty() ? inf : rng.exponential(1);"
delta_ext = "s.sigma = s.queue.empty() ? 1 : s.sigma - e; for (int job : x.in) s.queue.push_back(job);"
)",
                            index, index == 0 ? edit : 0);
        components += fmt::format(R"({{ name = "s{0}", class = "Station{0}" }},)", index);
        couplings += fmt::format(R"({{ from = "s{}.out", to = "s{}.in" }},)", index, (index + 1) % 19);
    }
    return text +
           fmt::format("[[coupled]]\nname = 'Ring'\ncomponents = [{}]\ncouplings = [{}]\n", components, couplings) +
           "[[experiment]]\nname = 'default'\nmodel = 'Ring'\n";
}

void reach_first_event(benchmark::State& state, const std::string& file, const ScratchFolder& folder) {
    const Ended ended = run_devs({"run", file, "--until", "0"}, {"XDG_CACHE_HOME=" + folder.path("cache")});
    if (ended.status != 0) state.SkipWithError(ended.err.c_str());
}

void turnaround_twenty_classes(benchmark::State& state, int change) {
    static const ScratchFolder folder;
    static int edit = 0;
    reach_first_event(state, folder.write("m.devs", twenty_classes(edit)), folder);
    while (state.KeepRunning())
        reach_first_event(state, folder.write("m.devs", twenty_classes(edit += change)), folder);
}

void turnaround_bank_from_empty_cache(benchmark::State& state) {
    while (state.KeepRunning()) reach_first_event(state, source_path("resources/examples/bank.devs"), {});
}

BENCHMARK_CAPTURE(turnaround_twenty_classes, one_edited, 1)
    ->UseRealTime()
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(turnaround_twenty_classes, unchanged, 0)->UseRealTime()->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(turnaround_bank_from_empty_cache)->UseRealTime()->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace studio
