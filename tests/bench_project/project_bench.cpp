// The project layer on a diagram of 2,000 components and 4,000 couplings.
#include <benchmark/benchmark.h>

#include "codegen/check/check.hpp"
#include "codegen/edit/class_templates.hpp"
#include "codegen/edit/clipboard.hpp"
#include "codegen/edit/grouping.hpp"
#include "codegen/edit/symbol.hpp"
#include "codegen/file/reader.hpp"
#include "codegen/file/writer.hpp"

namespace studio {
namespace {

constexpr int components = 2000;

std::string queue_name(int k) { return "queue" + std::to_string(k % components); }

Workspace large_workspace() {
    CoupledClass net;
    net.name = "Net";
    for (int k = 0; k < components; ++k) {
        net.components.push_back({.name = queue_name(k),
                                  .class_name = "Queue",
                                  .states = {{"ready", "2"}},
                                  .position = Point{k % 50 * 160, k / 50 * 100}});
        net.couplings.push_back({{queue_name(k), "", "out"}, {queue_name(k + 1), "", "in"}});
        net.couplings.push_back({{queue_name(k + 1), "", "out"}, {queue_name(k), "", "done"}});
    }
    return {.main = {.project = {.atomics = {make_atomic(AtomicTemplate::queue, "Queue")},
                                 .coupleds = {net},
                                 .experiments = {{.name = "all", .model = "Net", .observe = {"*.ready"}}}}}};
}

DiagramPart every_other_component() {
    DiagramPart part;
    for (int k = 0; k < components; k += 2) part.components.insert(queue_name(k));
    return part;
}

void read_file(benchmark::State& state) {
    const std::string text = write_project(large_workspace().main.project);
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(read_project(text));
}

void write_file(benchmark::State& state) {
    const Workspace workspace = large_workspace();
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(write_project(workspace.main.project));
}

void check_project(benchmark::State& state) {
    const Workspace workspace = large_workspace();
    for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(check(workspace));
}

// The time includes copying the workspace.
template <class Edit>
void time_edit(benchmark::State& state, const Edit& edit) {
    const Workspace original = large_workspace();
    for ([[maybe_unused]] auto round : state) {
        Workspace workspace = original;
        benchmark::DoNotOptimize(edit(workspace));
    }
}

void rename_state(benchmark::State& state) {
    time_edit(state, [](Workspace& w) { return rename_symbol(w, {Symbol::Kind::state, "Queue", "ready"}, "free"); });
}

void remove_component(benchmark::State& state) {
    time_edit(state, [](Workspace& w) {
        remove_symbol(w, {Symbol::Kind::component, "Net", "queue7"});
        return w.main.project.coupleds[0].couplings.size();
    });
}

void duplicate_half(benchmark::State& state) {
    time_edit(state,
              [](Workspace& w) { return paste_part(w, "Net", copy_part(w, "Net", every_other_component()), {}); });
}

void group_half(benchmark::State& state) {
    time_edit(state, [](Workspace& w) { return group_part(w, "Net", every_other_component(), "Half"); });
}

void group_and_ungroup_half(benchmark::State& state) {
    time_edit(state, [](Workspace& w) {
        group_part(w, "Net", every_other_component(), "Half");
        return ungroup_component(w, "Net", "half");
    });
}

BENCHMARK(read_file)->Unit(benchmark::kMillisecond);
BENCHMARK(write_file)->Unit(benchmark::kMillisecond);
BENCHMARK(check_project)->Unit(benchmark::kMillisecond);
BENCHMARK(rename_state)->Unit(benchmark::kMillisecond);
BENCHMARK(remove_component)->Unit(benchmark::kMillisecond);
BENCHMARK(duplicate_half)->Unit(benchmark::kMillisecond);
BENCHMARK(group_half)->Unit(benchmark::kMillisecond);
BENCHMARK(group_and_ungroup_half)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace studio
