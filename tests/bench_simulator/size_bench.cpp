#include <fmt/format.h>

#include <QAction>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTest>

#include "app/simulator/plot/plot_view.hpp"
#include "tests/bench_simulator/open_window.hpp"
#include "tests/bench_support/inputs.hpp"
#include "tests/bench_support/timing.hpp"

namespace studio {
namespace {

using benchmark::State;

// A line of stations, each with a plot of its queue.
struct Plots : OpenWindow {
    Plots(std::int64_t count, std::int64_t jobs)
        : OpenWindow(source_path("tests/models/tandem.devs"),
                     {{"k", std::to_string(count)}, {"jobs", std::to_string(jobs)}},
                     [](Experiment& run) { run.observe = {"station*.queue"}; }) {}

    PlotView& view = *window.findChild<PlotView*>();
};

// From the answer to the file dialog until the window says that it is done.
void export_through_menu(State& state, OpenWindow& open, const QString& command, const std::string& name) {
    const ScratchFolder folder;
    const QList<QAction*> actions = open.window.findChildren<QAction*>();
    QAction& action = **std::ranges::find(actions, command, &QAction::text);
    bool is_done = false;
    const QObject context;
    QObject::connect(&open.bench, &Workbench::notice, &context, [&] { is_done = true; });
    QTimer::singleShot(0, &context, [&] {
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(QString::fromStdString(folder.path(name)));
        static_cast<QDialog*>(dialog)->accept();
    });
    time_stalls(state, [&] {
        action.trigger();
        open.rest([&] { return is_done; });
    });
}

void add_plots() {
    // Each plot has 20,000 points at the end.
    const auto add = [](const std::string& name, int iterations, const std::function<void(State&, Plots&)>& measure) {
        const auto run = [measure](State& state) {
            Plots plots(state.range(), 10'000);
            plots.hit(Qt::Key_F5);
            measure(state, plots);
        };
        add_timed("plots/" + name, iterations, run)->Arg(10)->Arg(100);
    };
    add("step_back", 30, [](State& state, Plots& plots) {
        state.counters["load_ms"] = plots.load_seconds * 1e3;
        time_rounds(state, [&] {
            plots.bench.session().step_back();
            plots.rest();
        });
    });
    add("pan", 50, [](State& state, Plots& plots) {
        plots.view.zoom(2);
        time_rounds(state, [&] {
            plots.view.pan(0.01);
            plots.view.repaint();
        });
    });
    add("scroll", 50, [](State& state, Plots& plots) {
        QScrollBar& bar = *plots.view.findChild<QScrollBar*>();
        time_rounds(state, [&] {
            bar.setValue((bar.value() + 1) % bar.maximum());
            plots.view.repaint();
        });
    });
    add("statistics", 1, [](State& state, Plots& plots) { time_stalls(state, [&] { plots.open_tab("Statistics"); }); });
    const std::pair<const char*, const char*> exports[] = {
        {"Export &CSV…", "long.csv"},   {"Export &Wide CSV…", "wide.csv"}, {"Export &VCD…", "dump.vcd"},
        {"Export &Plots…", "plot.png"}, {"Export &Plots…", "plot.svg"},    {"Export &Plots…", "plot.pdf"}};
    for (const auto& entry : exports) {
        add(std::string("export/") + entry.second, 1,
            [entry](State& state, Plots& plots) { export_through_menu(state, plots, entry.first, entry.second); });
    }
    const auto step = [](State& state) {
        Plots plots(state.range(), 10'000);
        time_rounds(state, [&] { plots.hit(Qt::Key_F10); });
    };
    add_timed("plots/step", 100, step)->Arg(10)->Arg(100);
    const auto run = [](State& state) {
        Plots plots(state.range(), 100'000);
        time_stalls(state, [&] { plots.hit(Qt::Key_F5); });
    };
    add_timed("plots/run", 1, run)->Arg(10)->Arg(100);
}

// Level 3 pauses after each step, which leaves about 18 rows.
struct Trace : OpenWindow {
    explicit Trace(std::int64_t count)
        : OpenWindow(source_path("tests/models/tandem.devs"), {},
                     [](Experiment& run) {
                         run.debug = {{"*", 3}};
                     }),
          steps(count) {
        open_tab("Trace");
    }

    void run() {
        for (std::int64_t step = 0; step < steps; ++step) {
            bench.session().step();
            if (step % 100 == 99) rest();
        }
    }

    std::int64_t steps;
    QTableView& table = *window.findChild<QTableView*>("trace");
};

void add_trace() {
    const auto add = [](const std::string& name, int iterations, const std::function<void(State&, Trace&)>& measure) {
        const auto run = [measure](State& state) {
            Trace trace(state.range());
            measure(state, trace);
        };
        add_timed("trace/" + name, iterations, run)->Arg(1000)->Arg(10'000);
    };
    add("run", 1, [](State& state, Trace& trace) {
        time_stalls(state, [&] { trace.run(); });
        state.counters["rows"] = trace.table.model()->rowCount();
    });
    add("scroll", 50, [](State& state, Trace& trace) {
        trace.run();
        QScrollBar& bar = *trace.table.verticalScrollBar();
        time_rounds(state, [&] {
            bar.setValue((bar.value() + bar.maximum() / 7 + 1) % bar.maximum());
            trace.table.repaint();
        });
    });
    add("filter", 1, [](State& state, Trace& trace) {
        trace.run();
        const int all = trace.table.model()->rowCount();
        time_stalls(state, [&] {
            trace.window.findChild<QLineEdit*>("trace_filter")->setText("station queue -tn");
            trace.rest([&] { return trace.table.model()->rowCount() != all; });
        });
    });
    add("find_nothing", 1, [](State& state, Trace& trace) {
        trace.run();
        auto* search = trace.window.findChild<QLineEdit*>("trace_search");
        search->setText("nowhere");
        time_stalls(state, [&] { QTest::keyClick(search, Qt::Key_Return); });
    });
    add("copy_all", 1, [](State& state, Trace& trace) {
        trace.run();
        time_stalls(state, [&] {
            trace.table.selectAll();
            trace.rest();
            QTest::keyClick(&trace.table, Qt::Key_C, Qt::ControlModifier);
        });
    });
}

// None of them ever hits, in a run of two million transitions.
void breakpoints(State& state, const char* pattern) {
    OpenWindow open(source_path("tests/models/tandem.devs"), {{"k", "100"}, {"jobs", "10000"}}, [&](Experiment& run) {
        for (int station = 0; station < state.range(); ++station)
            run.breakpoints.push_back({fmt::format(fmt::runtime(pattern), station)});
    });
    open.open_tab("Breakpoints");
    time_stalls(state, [&] { open.hit(Qt::Key_F5); });
    if (!open.bench.is_at_end()) state.SkipWithError("a breakpoint hit");
}

void arrivals(State& state) {
    const ScratchFolder folder;
    OpenWindow open(write_arrivals(folder, state.range(), false), {});
    state.counters["load_ms"] = open.load_seconds * 1e3;
    const auto report = [&](const char* name, const std::function<void()>& action) {
        state.counters[name] = 1e3 * seconds_of([&] {
                                   action();
                                   open.rest();
                               });
    };
    report("inspect_ms", [&] { open.bench.select("source"); });
    report("step_ms", [&] { open.bench.session().step(); });
    time_stalls(state, [&] { open.hit(Qt::Key_F5); });
    report("step_back_ms", [&] { open.bench.session().step_back(); });
    report("reset_ms", [&] { open.bench.reset(); });
}

// A step at debug level 3, with the innermost atomic chosen.
void deep_step(State& state) {
    const ScratchFolder folder;
    OpenWindow open(folder.write("m.devs", deep_hierarchy(1)), {{"depth", std::to_string(state.range())}},
                    [](Experiment& run) {
                        run.debug = {{"*", 3}};
                    });
    std::string path = "top";
    for (int level = 1; level < state.range(); ++level) path += ".inner[0]";
    time_stalls(state, [&] {
        open.bench.select(path + ".clock[0]");
        open.bench.session().step();
        open.rest();
    });
}

}  // namespace

void add_size_benchmarks() {
    add_plots();
    add_trace();
    const std::pair<std::string, const char*> kinds[] = {{"condition", "station[{}].queue.size > 5000"},
                                                         {"transition", "confluent: station[{}]"}};
    for (const auto& kind : kinds) {
        const auto run = [kind](State& state) { breakpoints(state, kind.second); };
        add_timed("breakpoints/" + kind.first, 1, run)->Arg(0)->Arg(10)->Arg(100);
    }
    add_timed("csv/window", 1, arrivals)->Arg(100'000)->Arg(1'000'000);
    add_timed("depth/step", 10, deep_step)->Arg(10)->Arg(100);
}

}  // namespace studio
