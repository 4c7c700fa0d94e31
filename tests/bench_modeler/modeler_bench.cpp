// How soon the Modeler is up, and the longest that its interface goes without answering.
#include <benchmark/benchmark.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>
#include <cstdio>

#include "app/common/theme.hpp"
#include "app/modeler/code/code_field.hpp"
#include "app/modeler/tables/refactoring.hpp"
#include "app/modeler/window/editor_area.hpp"
#include "app/modeler/window/modeler_window.hpp"
#include "codegen/edit/class_templates.hpp"
#include "codegen/file/save.hpp"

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
    plant.name = "Plant";
    const auto name = [](int block) { return "m" + std::to_string(block % blocks); };
    for (int block = 0; block < blocks; ++block) {
        plant.components.push_back({.name = name(block),
                                    .class_name = "Machine",
                                    .position = Point{block % columns * 200, block / columns * 140}});
        for (const int step : {1, columns})
            plant.couplings.push_back(
                {{.component = name(block), .port = "out"}, {.component = name(block + step), .port = "in"}});
    }
    return {.atomics = {make_atomic(AtomicTemplate::processor, "Machine")},
            .coupleds = {plant},
            .experiments = {{.name = "default", .model = "Plant", .until = 1}}};
}

struct Session {
    Session() {
        if (save_project(large_project(), file.toStdString())) qFatal("cannot write the model");
        bring_up(window, file);
    }

    EditorArea& editors() const { return *window.findChild<EditorArea*>(); }
    void show_machine() const {
        editors().reveal({.section = Section::atomic, .owner = "Machine", .key = "delta_int"});
    }
    static void type() { QTest::keyClick(QApplication::focusWidget(), ' '); }

    QTemporaryDir folder;
    QString file = folder.filePath("plant.devs");
    ModelerWindow window;
};

// The longest turn of the event loop while an action and the checks, autosave and compile after it go on.
double longest_turn(const std::function<void()>& action) {
    QElapsedTimer total;
    total.start();
    action();
    qint64 longest = total.nsecsElapsed();
    while (total.elapsed() < 1500) {
        const qint64 before = total.nsecsElapsed();
        QApplication::processEvents();
        longest = std::max(longest, total.nsecsElapsed() - before);
        QThread::msleep(1);
    }
    return longest * 1e-9;
}

using Step = void (*)(Session&);

void longest_stall(benchmark::State& state, Step prepare, Step action) {
    for ([[maybe_unused]] auto _ : state) {
        Session session;
        longest_turn([&] { prepare(session); });
        state.SetIterationTime(longest_turn([&] { action(session); }));
        session.window.document().undo_stack().setClean();
    }
}

void register_benchmarks() {
    const auto timed = [](benchmark::internal::Benchmark* benchmark, int runs) {
        benchmark->UseManualTime()->Iterations(runs)->Unit(benchmark::kMillisecond);
    };
    timed(benchmark::RegisterBenchmark("window_up/start_page", window_up, ""), 5);
    timed(benchmark::RegisterBenchmark("window_up/bank", window_up, DEVS_SOURCE_DIR "/resources/examples/bank.devs"),
          5);

    const Step nothing = [](Session&) {};
    const Step show_atomic = [](Session& session) { session.show_machine(); };
    const Step type = [](Session& session) {
        session.show_machine();
        Session::type();
    };
    const Step rename = [](Session& session) {
        rename_everywhere(session.window.document(), {Symbol::Kind::input, "Machine", "in"}, "inlet");
    };
    const auto stall = [&](const std::string& name, Step prepare, Step action) {
        timed(benchmark::RegisterBenchmark(("longest_stall/" + name).c_str(), longest_stall, prepare, action), 2);
    };
    stall("open", nothing, [](Session& session) { session.window.open(session.file); });
    stall("show_atomic", nothing, show_atomic);
    stall("type", show_atomic, type);
    stall("rename_port", show_atomic, rename);
    stall("undo_rename", rename, [](Session& session) { session.window.document().undo_stack().undo(); });
    stall("save", type, [](Session& session) { QTest::keyClick(&session.window, Qt::Key_S, Qt::ControlModifier); });
    stall("generated_code", nothing, [](Session& session) { session.editors().toggle_generated(); });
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
