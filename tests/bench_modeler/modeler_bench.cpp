// How soon the Modeler is up, and the longest that its interface goes without answering.
#include <fmt/format.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QScrollBar>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QTimer>
#include <cstdio>

#include "app/common/theme.hpp"
#include "app/modeler/dialogs/refactoring.hpp"
#include "app/modeler/sweep/sweep_results.hpp"
#include "app/modeler/sweep/sweep_window.hpp"
#include "app/modeler/window/editor_area.hpp"
#include "app/modeler/window/modeler_window.hpp"
#include "codegen/edit/class_templates.hpp"
#include "codegen/file/load.hpp"
#include "codegen/file/save.hpp"
#include "codegen/project/text.hpp"
#include "tests/bench_support/inputs.hpp"
#include "tests/bench_support/timing.hpp"

namespace studio {
namespace {

constexpr const char* start_only = "--start-only";

void bring_up(ModelerWindow& window, const QString& file) {
    window.setWindowState({});
    window.resize(1366, 740);
    window.show();
    if (!file.isEmpty()) window.open(file);
    window.offer_recovery();
    if (!QTest::qWaitForWindowActive(&window)) qFatal("the window did not come up");
    window.repaint();
}

// From starting a process, through loading its libraries, to its first full picture.
void window_up(benchmark::State& state, const char* file) {
    for ([[maybe_unused]] auto _ : state) {
        QElapsedTimer clock;
        clock.start();
        QProcess process;
        process.start(QApplication::applicationFilePath(), {start_only, file});
        if (!process.waitForReadyRead()) state.SkipWithError("the window did not come up");
        state.SetIterationTime(clock.nsecsElapsed() * 1e-9);
        process.waitForFinished();
    }
}

// 2,000 blocks and 4,000 wires.
Project large_project() {
    constexpr int columns = 50;
    constexpr int blocks = 2000;
    CoupledClass plant;
    plant.name = "Ring";
    const auto name = [](int block) { return "m" + std::to_string(block % blocks); };
    for (int block = 0; block < blocks; ++block) {
        plant.components.push_back({.name = name(block),
                                    .class_name = "Station0",
                                    .position = Point{block % columns * 200, block / columns * 140}});
        for (const int step : {1, columns})
            plant.couplings.push_back(
                {{.component = name(block), .port = "out"}, {.component = name(block + step), .port = "in"}});
    }
    return {.messages = {{.name = "Job"}},
            .atomics = {make_atomic(AtomicTemplate::processor, "Station0")},
            .coupleds = {plant},
            .experiments = {{.name = "default", .model = "Ring", .until = 1}}};
}

std::string write_large_diagram(const ScratchFolder& folder) {
    if (save_project(large_project(), folder.path("m.devs"))) qFatal("cannot write the model");
    return folder.path("m.devs");
}

struct Input {
    std::string name;
    std::function<std::string(const ScratchFolder&)> write;
};

// The model has an atomic class Station0.
struct Session {
    explicit Session(const Input& input) : file(QString::fromStdString(input.write(folder))) { bring_up(window, file); }

    EditorArea& editors() const { return *window.findChild<EditorArea*>(); }
    void show_code(const std::string& name) const {
        editors().reveal({.section = Section::atomic, .owner = name, .key = "delta_int"});
    }

    ScratchFolder folder;
    QString file;
    ModelerWindow window;
};

using Step = void (*)(Session&);

// The action is followed by time for the checks, the autosave and the start of the compile.
void longest_stall(benchmark::State& state, const Input& input, Step prepare, Step action) {
    constexpr int milliseconds_after = 1200;
    Session session(input);
    prepare(session);
    QTest::qWait(milliseconds_after);
    time_stalls(state, [&] {
        action(session);
        QEventLoop loop;
        QTimer::singleShot(milliseconds_after, &loop, &QEventLoop::quit);
        loop.exec();
    });
    session.window.document().undo_stack().setClean();
}

// Until the last run is in the tables, and then a look at every part of them.
void sweep_in_window(benchmark::State& state, std::int64_t points) {
    Workspace workspace = load_workspace(source_path("tests/sweep/lab.devs")).workspace;
    const Plugin plugin = build_plugin(workspace).plugin;
    std::vector<Experiment>& experiments = workspace.main.project.experiments;
    Experiment& experiment = *find_named(experiments, "queue");
    experiment.until = 10;
    experiment.warmup = 0;
    experiment.sweep.vary = {{"load", fmt::format("0.1:0.00001:{}", 0.1 + 0.00001 * (double(points) - 0.5))}};
    experiment.sweep.replications = state.range() / points;
    SweepWindow window;
    window.show();
    time_stalls(state, [&] {
        window.start(workspace, plugin, &experiment - experiments.data());
        while (std::ssize(window.results().rows()) < state.range())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        for (const int tab : {0, 1}) {
            window.findChild<QTabWidget*>()->setCurrentIndex(tab);
            QScrollBar& bar = *window.findChild<QTableView*>(tab == 0 ? "points" : "runs")->verticalScrollBar();
            for (int tenth = 0; tenth <= 10; ++tenth) {
                bar.setValue(bar.maximum() * tenth / 10);
                QApplication::processEvents();
            }
        }
    });
    const ScratchFolder folder;
    const QString file = QString::fromStdString(folder.path("out.csv"));
    state.counters["export_runs_ms"] = 1e3 * seconds_of([&] { window.results().export_runs(file); });
    state.counters["export_summary_ms"] = 1e3 * seconds_of([&] { window.results().export_summary(file); });
}

void add_stalls(const Input& input) {
    const Step nothing = [](Session&) {};
    const Step show_atomic = [](Session& session) { session.show_code("Station0"); };
    const Step type = [](Session& session) {
        session.show_code("Station0");
        QTest::keyClick(QApplication::focusWidget(), ' ');
    };
    const Step rename = [](Session& session) {
        rename_everywhere(session.window.document(), {Symbol::Kind::input, "Station0", "in"}, "inlet");
    };
    const auto add = [&](const std::string& name, Step prepare, Step action) {
        add_timed("longest_stall/" + input.name + '/' + name, 1,
                  [=](benchmark::State& state) { longest_stall(state, input, prepare, action); });
    };
    add("open", nothing, [](Session& session) { session.window.open(session.file); });
    add("show_atomic", nothing, show_atomic);
    add("show_diagram", show_atomic,
        [](Session& session) { session.editors().reveal({.section = Section::coupled, .owner = "Ring"}); });
    add("type", show_atomic, type);
    add("rename_port", show_atomic, rename);
    add("undo_rename", rename, [](Session& session) { session.window.document().undo_stack().undo(); });
    add("rename_class", nothing, [](Session& session) {
        rename_everywhere(session.window.document(), {Symbol::Kind::model_class, "", "Station0"}, "First");
    });
    add("rename_message", show_atomic, [](Session& session) {
        rename_everywhere(session.window.document(), {Symbol::Kind::message, "", "Job"}, "Order");
    });
    add("save", type, [](Session& session) { QTest::keyClick(&session.window, Qt::Key_S, Qt::ControlModifier); });
    add("generated_code", nothing, [](Session& session) { session.editors().toggle_generated(); });
}

void register_benchmarks() {
    using benchmark::State;
    add_timed("window_up/start_page", 5, [](State& state) { window_up(state, ""); });
    add_timed("window_up/bank", 5,
              [](State& state) { window_up(state, DEVS_SOURCE_DIR "/resources/examples/bank.devs"); });
    add_stalls({"2000_blocks", write_large_diagram});
    for (const int classes : {20, 200}) {
        add_stalls({fmt::format("{}_classes", classes),
                    [classes](const ScratchFolder& folder) { return folder.write("m.devs", many_classes(classes)); }});
    }
    add_timed("sweep_window/ten_points", 1, [](State& state) { sweep_in_window(state, 10); })
        ->Arg(10'000)
        ->Arg(100'000);
    add_timed("sweep_window/two_runs_a_point", 1, [](State& state) { sweep_in_window(state, state.range() / 2); })
        ->Arg(10'000)
        ->Arg(100'000);
}

}  // namespace
}  // namespace studio

int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    studio::apply_theme(studio::Theme::light);
    if (QApplication::arguments().value(1) == studio::start_only) {
        studio::ModelerWindow window;
        studio::bring_up(window, QApplication::arguments().value(2));
        std::puts("up");
        return std::fflush(stdout);
    }
    benchmark::Initialize(&argc, argv);
    studio::register_benchmarks();
    benchmark::RunSpecifiedBenchmarks();
}
