// Whole commands, from their start to their end, at the usual size and at ten times that.
#include <fmt/format.h>

#include <map>

#include "tests/bench_support/inputs.hpp"
#include "tests/bench_support/timing.hpp"

namespace studio {
namespace {

using benchmark::State;

Words joined(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

void time_devs(State& state, const Words& words, const Words& environment = {}) {
    while (state.KeepRunning()) time_program(state, devs_program(), words, environment);
}

// With the model in the cache.
void time_devs_on(State& state, const char* command, const std::string& model, const Words& flags = {}) {
    run_devs({"check", model});
    time_devs(state, joined({command, model}, flags));
}

// A model with a cache of its own.
struct Classes {
    std::string write() const { return folder.write("m.devs", many_classes(count, edits)); }
    Words first_event() const { return {"run", write(), "--until", "0"}; }

    std::int64_t count = 0;
    Edits edits;
    ScratchFolder folder;
    Words cache{"XDG_CACHE_HOME=" + folder.path("cache")};
};

// The benchmarks share them, since compiling them takes long.
Classes& classes_of(const State& state) {
    static std::map<std::int64_t, Classes> made;
    Classes& classes = made[state.range()];
    classes.count = state.range();
    return classes;
}

void classes_from_empty_cache(State& state) {
    time_devs(state, classes_of(state).first_event(), classes_of(state).cache);
}

Classes& compiled_classes(const State& state) {
    Classes& classes = classes_of(state);
    run_devs(classes.first_event(), classes.cache);
    return classes;
}

void after_editing(State& state, int Edits::*part) {
    Classes& classes = compiled_classes(state);
    while (state.KeepRunning()) {
        if (part) ++(classes.edits.*part);
        time_program(state, devs_program(), classes.first_event(), classes.cache);
    }
}

void add_classes() {
    const auto add = [](const std::string& name, int iterations, const std::function<void(State&)>& run) {
        add_timed("classes/" + name, iterations, run)->Arg(20)->Arg(200);
    };
    add("empty_cache", 1, classes_from_empty_cache);
    add("unchanged", 5, [](State& state) { after_editing(state, nullptr); });
    add("check", 5, [](State& state) {
        const Classes& classes = compiled_classes(state);
        time_devs(state, {"check", classes.write()}, classes.cache);
    });
    add("generate", 3, [](State& state) {
        const Classes& classes = classes_of(state);
        time_devs(state, {"generate", classes.write(), "--out", classes.folder.path("generated")});
    });
    add("edit_function", 3, [](State& state) { after_editing(state, &Edits::function); });
    add("edit_state", 1, [](State& state) { after_editing(state, &Edits::state); });
    add("edit_wire", 1, [](State& state) { after_editing(state, &Edits::wire); });
    add("edit_shared_type", 1, [](State& state) { after_editing(state, &Edits::shared_type); });
    add_timed("bank_from_empty_cache", 1, [](State& state) {
        const ScratchFolder folder;
        time_devs(state, {"run", source_path("resources/examples/bank.devs"), "--until", "0"},
                  {"XDG_CACHE_HOME=" + folder.path("cache")});
    });
}

void add_arrivals() {
    const auto add = [](const std::string& name, bool with_dates, const char* command, const Words& flags) {
        const auto run = [=](State& state) {
            const ScratchFolder folder;
            time_devs_on(state, command, write_arrivals(folder, state.range(), with_dates), flags);
        };
        add_timed("csv/" + name, 1, run)->Arg(100'000)->Arg(1'000'000);
    };
    add("check", false, "check", {});
    add("first_event", false, "run", {"--until", "0"});
    add("first_event_with_dates", true, "run", {"--until", "0"});
    add("run", false, "run", {});
}

std::string tandem() { return source_path("tests/models/tandem.devs"); }
std::string setting(const char* name, std::int64_t value) { return fmt::format("{}={}", name, value); }

// Each variable changes 20,000 times.
void add_outputs() {
    const std::pair<std::string, std::string> outputs[] = {{"--csv", "long.csv"},  {"--wide-csv", "wide.csv"},
                                                           {"--vcd", "dump.vcd"},  {"--plot", "plot.png"},
                                                           {"--plot", "plot.svg"}, {"--plot", "plot.pdf"}};
    for (const auto& output : outputs) {
        const auto run = [output](State& state) {
            const ScratchFolder folder;
            time_devs_on(state, "run", tandem(),
                         {"--set", setting("k", state.range()), "--set", "jobs=10000", "--observe", "station*.queue",
                          output.first, folder.path(output.second)});
        };
        add_timed("variables/" + output.second, 1, run)->Arg(10)->Arg(100);
    }
}

void trace_to_file(State& state) {
    const ScratchFolder folder;
    time_devs_on(state, "run", tandem(),
                 {"--set", setting("jobs", state.range()), "--debug", "3", "--trace", folder.path("trace.txt")});
    state.counters["rows"] = static_cast<double>(std::ranges::count(file_text(folder.path("trace.txt")), '\n'));
}

void depth(State& state, const Words& flags) {
    const ScratchFolder folder;
    time_devs_on(state, "run", folder.write("m.devs", deep_hierarchy(1)),
                 joined({"--set", setting("depth", state.range())}, flags));
}

// The ratio is of the best times.
void library(State& state) {
    const Words flags{"--set", setting("jobs", state.range())};
    run_devs({"check", tandem()});
    double program = std::numeric_limits<double>::infinity();
    double command = program;
    while (state.KeepRunning()) {
        command = std::min(command, seconds_of([&] { run_devs(joined({"run", tandem()}, flags)); }));
        program = std::min(program, seconds_of([&] { time_program(state, DEVS_TANDEM_PROGRAM, flags); }));
    }
    state.counters["devs_run_ms"] = command * 1e3;
    state.counters["against_devs_run"] = program / command;
}

}  // namespace
}  // namespace studio

int main(int argc, char** argv) {
    using namespace studio;
    benchmark::Initialize(&argc, argv);
    add_classes();
    add_arrivals();
    add_outputs();
    add_timed("trace/to_file", 1, trace_to_file)->Arg(1'000)->Arg(10'000);
    add_timed("depth/run", 1, [](State& state) { depth(state, {"--final", "*"}); })->Arg(100)->Arg(1000);
    add_timed("depth/trace", 1,
              [](State& state) {
                  depth(state, {"--until", "10", "--debug", "3"});
              })
        ->Arg(100)
        ->Arg(1000);
    add_timed("library", 5, library)->Arg(1)->Arg(200'000)->Arg(2'000'000);
    benchmark::RunSpecifiedBenchmarks();
}
