// The debugger as its window meets it: through DebugSession and the worker, with no widgets.
#include <benchmark/benchmark.h>
#include <unistd.h>

#include <QCoreApplication>
#include <fstream>
#include <random>

#include "app/client/blocking_run.hpp"
#include "tests/bench_support/timing.hpp"
#include "tests/debugger/support/driver.hpp"

namespace studio {
namespace {

// Each job makes 22 transitions.
Debuggable tandem(double transitions, const Words& observed = {}) {
    Debuggable model("tests/models/tandem.devs", 0, {"jobs=" + std::to_string(std::llround(transitions / 22))});
    model.request.settings.observe = observed;
    return model;
}

Debuggable life() { return {"tests/models/life.devs", 0}; }
Debuggable million() { return {"tests/models/hold.devs", 1}; }

// What the window asks after each move.
void ask_for_views(Driver& session, const std::string& component) {
    session.wait();
    session.diagram("", {});
    session.event_list(100, {});
    session.view(component);
}

void move_and_show(benchmark::State& state, Debuggable (*model)(), const char* component, int level,
                   void (DebugSession::*move)()) {
    Driver session;
    session.open(model());
    session.run_to_time(2);
    session.wait();
    for (int step = 0; step < 100; ++step) session.step();
    session.set_levels({{component, level}});
    session.wait();
    time_rounds(state, [&] {
        (session.*move)();
        ask_for_views(session, component);
    });
}

void any_step_back(benchmark::State& state, double transitions, const Words& observed) {
    Driver session;
    session.keeps_rows = false;
    session.open(tandem(transitions, observed));
    session.run();
    const std::uint64_t end = session.wait().position.step;
    const auto range = static_cast<std::uint64_t>(static_cast<double>(end) * 1e7 / transitions);
    std::mt19937_64 random(1);
    time_rounds(state, [&] {
        session.go_to({end - random() % range});
        ask_for_views(session, "station[3]");
    });
}

// The worker's and its children's, with shared pages counted once.
double megabytes_in_use(const std::vector<int>& processes) {
    double kilobytes = 0;
    for (const int process : processes) {
        std::ifstream totals("/proc/" + std::to_string(process) + "/smaps_rollup");
        for (std::string word; totals >> word && word != "Pss:";) {
        }
        if (double own = 0; totals >> own) kilobytes += own;
    }
    return kilobytes / 1024;
}

void billion_events(benchmark::State& state) {
    Driver session;
    session.patience = std::chrono::hours(1);
    session.open(tandem(1e9));
    const int worker = child_processes(getpid()).at(0);
    QTimer probe;
    QObject::connect(&probe, &QTimer::timeout, [&] {
        std::vector<int> processes = child_processes(worker);
        processes.push_back(worker);
        state.counters["most_processes"] = std::max<double>(state.counters["most_processes"], processes.size());
        state.counters["most_MB"] = std::max<double>(state.counters["most_MB"], megabytes_in_use(processes));
    });
    probe.start(1000);
    time_rounds(state, [&] {
        session.run();
        session.wait();
    });
    state.counters["step_back_ms"] = 1000 * seconds_of([&] {
                                         session.go_to({session.status().position.step - 1});
                                         session.wait();
                                     });
    state.counters["to_middle_ms"] = 1000 * seconds_of([&] {
                                         session.go_to({session.status().position.step / 2});
                                         session.wait();
                                     });
}

void tree_page_of_a_million(benchmark::State& state) {
    Driver session;
    session.open(million());
    std::mt19937_64 random(1);
    time_rounds(state, [&] {
        session.answer_to<devs::TreePage>(
            [&](auto reply) { session.children("node", random() % 999'000, 200, reply); });
    });
}

void stop_endless_transition(benchmark::State& state) {
    Debuggable model("tests/debugger/shop.devs", 0,
                     {"line.server[0].service=0.5", "sink.flaw=endless", "sink.at=2000000"});
    model.request.settings.until = devs::inf;
    Driver session;
    const auto hang = [&] {
        session.output.clear();
        session.open(model);
        session.run();
        session.wait_until([&] { return !session.output.empty(); });
    };
    const auto stop = [&] {
        session.stop();
        ask_for_views(session, "sink");
    };
    time_rounds(state, stop, hang);
}

// The ratio is of the best times, which the machine's other work disturbs least.
void free_run(benchmark::State& state, Debuggable (*make)(), const Words& breakpoints) {
    const Debuggable model = make();
    double best_plain = devs::inf;
    double best = devs::inf;
    Driver session;
    session.keeps_rows = false;
    const auto run_plainly = [&] {
        session.unload();
        const RunEnd end = wait_for_worker(model.plugin, model.request, run_to_end);
        best_plain = std::min(best_plain, end.outcome.value_or(devs::Outcome()).run_seconds);
        session.open(model);
        session.try_breakpoints(breakpoints);
    };
    const auto run = [&] {
        session.run();
        session.wait();
    };
    time_rounds(
        state, [&] { best = std::min(best, seconds_of(run)); }, run_plainly);
    state.counters["against_devs_run"] = best / best_plain;
}

Debuggable small() { return tandem(5e7); }
Debuggable small_observed() { return tandem(2e7, {"station*.queue"}); }

void add_all() {
    using benchmark::State;
    add_timed("step/tandem", 500,
              [](State& state) { move_and_show(state, small, "station[3]", 3, &DebugSession::step); });
    add_timed("step_phase/tandem", 500,
              [](State& state) { move_and_show(state, small, "station[3]", 3, &DebugSession::step_phase); });
    add_timed("step/life", 30, [](State& state) { move_and_show(state, life, "cell[3]", 0, &DebugSession::step); });
    add_timed("step/million", 30,
              [](State& state) { move_and_show(state, million, "node[3]", 0, &DebugSession::step); });
    add_timed("step_back/million", 10,
              [](State& state) { move_and_show(state, million, "node[3]", 0, &DebugSession::step_back); });
    add_timed("any_step_back/10M", 100, [](State& state) { any_step_back(state, 1e7, {}); });
    add_timed("any_step_back/10M_observed", 100, [](State& state) { any_step_back(state, 1e7, {"*"}); });
    add_timed("any_step_back/last_10M_of_200M", 100, [](State& state) { any_step_back(state, 2e8, {}); });
    add_timed("stop/endless_transition", 3, stop_endless_transition);
    add_timed("tree_page/million", 100, tree_page_of_a_million);
    add_timed("free_run/tandem", 5, [](State& state) { free_run(state, small, {}); });
    add_timed("free_run/tandem_observed", 5, [](State& state) { free_run(state, small_observed, {}); });
    add_timed("free_run/tandem_with_condition", 3,
              [](State& state) { free_run(state, small, {"station[3].queue.size > 5000"}); });
    add_timed("free_run/million", 3, [](State& state) { free_run(state, million, {}); });
    add_timed("billion_events/tandem", 1, billion_events);
}

}  // namespace
}  // namespace studio

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    benchmark::Initialize(&argc, argv);
    studio::add_all();
    benchmark::RunSpecifiedBenchmarks();
}
