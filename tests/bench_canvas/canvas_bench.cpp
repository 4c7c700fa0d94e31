// A diagram of 2,000 blocks and 4,000 wires in an editor of 1366 x 768. A frame is one input event with all the work
// and painting that follow from it; `longest_ms` is the longest time for which the event loop was held.
#include <benchmark/benchmark.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QTabWidget>
#include <QThread>
#include <QWheelEvent>
#include <ctime>
#include <random>

#include "app/common/theme.hpp"
#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/canvas/commands.hpp"
#include "app/modeler/canvas/coupled_editor.hpp"
#include "codegen/file/reader.hpp"
#include "codegen/file/writer.hpp"

namespace {

using namespace studio;

constexpr int rows = 40;
constexpr int columns = 50;

// Each block feeds its right neighbour and, by chance, a block up to three rows and two columns away.
// In a tangle, the second wire may span half of the diagram.
std::string large_file(bool with_positions, bool tangled = false) {
    Project project;
    AtomicClass& cell = project.atomics.emplace_back();
    cell.name = "Cell";
    cell.inputs = {{"in", "int"}, {"side", "int"}};
    cell.outputs = {{"out", "int"}, {"spill", "int"}};
    CoupledClass& plant = project.coupleds.emplace_back();
    plant.name = "Plant";
    const auto name = [](int row, int column) { return "cell_" + std::to_string(row) + "_" + std::to_string(column); };
    auto pick = [random = std::mt19937(1)](int at, int reach, int size) mutable {
        const int step = 1 + static_cast<int>(random() % reach);
        const int to = random() % 2 == 0 ? at + step : at - step;
        return to < 0 || to >= size ? 2 * at - to : to;
    };
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < rows; ++row) {
            plant.components.push_back({.name = name(row, column), .class_name = "Cell"});
            if (with_positions) plant.components.back().position = Point{220 * column, 140 * row};
            const int next = column + 1 < columns ? column + 1 : column - 1;
            const int spill_row = pick(row, tangled ? rows / 2 - 1 : 3, rows);
            const int spill_column = tangled          ? pick(column, columns / 2 - 1, columns)
                                     : with_positions ? pick(column, 2, columns)
                                                      : next;
            plant.couplings.push_back({{name(row, column), "", "out"}, {name(row, next), "", "in"}});
            plant.couplings.push_back({{name(row, column), "", "spill"}, {name(spill_row, spill_column), "", "side"}});
        }
    }
    return write_project(project);
}

class Bench {
public:
    explicit Bench(benchmark::State& state) : state_(state) {
        editor.resize(1366, 768);
        editor.show();
        QApplication::processEvents();
    }
    Bench(const Bench&) = delete;
    Bench& operator=(const Bench&) = delete;
    ~Bench() {
        state_.counters["longest_ms"] = longest_;
        state_.counters["longest_cpu_ms"] = longest_on_processor_;
    }

    void frame(const std::function<void()>& input) {
        QElapsedTimer timer;
        timer.start();
        const std::clock_t begun = std::clock();
        input();
        QApplication::processEvents();
        longest_ = std::max(longest_, static_cast<double>(timer.nsecsElapsed()) / 1e6);
        longest_on_processor_ =
            std::max(longest_on_processor_, 1e3 * static_cast<double>(std::clock() - begun) / CLOCKS_PER_SEC);
    }

    void settle() {
        while (canvas.is_routing()) frame([] {});
        frame([] {});
    }

    void open(const std::string& text) {
        Workspace workspace{.main = {.project = read_project(text).project}};
        frame([&] {
            document.reset(std::move(workspace));
            editor.show_class("Plant");
        });
        settle();
    }

    // Opens the diagram and centres it on a block, at a zoom in percent or, for 0, fitted.
    QPointF prepare(std::int64_t percent) {
        open(large_file(true));
        const QPointF block = canvas.diagram().nodes[rows * columns / 2 + rows / 2].box.corner() + QPoint(50, 20);
        const double zoom = static_cast<double>(percent) / 100;
        if (percent > 0) canvas.set_camera({zoom, QRectF(canvas.rect()).center() - block * zoom});
        settle();
        longest_ = longest_on_processor_ = 0;
        return canvas.to_widget(block);
    }

    void mouse(QEvent::Type type, QPointF position) {
        QMouseEvent event(type, position, position, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        frame([&] { QApplication::sendEvent(&canvas, &event); });
    }

    // To and fro, with no two positions in a row the same.
    void drag(QPointF start) {
        mouse(QEvent::MouseButtonPress, start);
        int step = 0;
        for ([[maybe_unused]] auto iteration : state_) {
            const int phase = std::abs(++step % 20 - 10);
            mouse(QEvent::MouseMove, start + QPointF(11, 7) * (phase + 1));
        }
        mouse(QEvent::MouseButtonRelease, start + QPointF(30, 30));
        settle();
    }

    Document document;
    CoupledEditor editor{document};
    Canvas& canvas = editor.canvas();

private:
    benchmark::State& state_;
    double longest_ = 0;
    double longest_on_processor_ = 0;
};

// From the file's text until every wire is routed and painted.
void canvas_open(benchmark::State& state) {
    const std::string text = large_file(state.range(0) == 1, state.range(1) == 1);
    Bench bench(state);
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        bench.document.reset({});
        state.ResumeTiming();
        bench.open(text);
    }
}

void canvas_drag_block(benchmark::State& state) {
    Bench bench(state);
    bench.drag(bench.prepare(state.range()));
}

void canvas_drag_all(benchmark::State& state) {
    Bench bench(state);
    const QPointF start = bench.prepare(state.range());
    bench.frame([&] { select_everything(bench.canvas); });
    bench.drag(start);
}

void canvas_drag_wire(benchmark::State& state) {
    Bench bench(state);
    const QPointF block = bench.prepare(state.range());
    bench.drag(bench.canvas.to_widget(bench.canvas.diagram().position({bench.canvas.hit_at(block).index, 2})));
}

// In and out between the whole diagram and 200 %.
void canvas_zoom(benchmark::State& state) {
    Bench bench(state);
    const QPointF centre = bench.prepare(0);
    int step = 0;
    for ([[maybe_unused]] auto iteration : state) {
        QWheelEvent event(centre, centre, {}, {0, step++ / 22 % 2 == 0 ? 120 : -120}, {}, {}, Qt::NoScrollPhase, false);
        bench.frame([&] { QApplication::sendEvent(&bench.canvas, &event); });
    }
}

// The picture in full detail, once the view has come to rest.
void canvas_paint_at_rest(benchmark::State& state) {
    Bench bench(state);
    bench.prepare(state.range());
    QThread::msleep(300);
    QApplication::processEvents();
    for ([[maybe_unused]] auto iteration : state) bench.frame([&] { bench.canvas.update(); });
}

// One command on all blocks, and its undo, with the tables and the hierarchy on show.
void canvas_command_on_all(benchmark::State& state, void (*command)(Canvas&)) {
    Bench bench(state);
    bench.editor.findChild<QTabWidget*>()->setCurrentIndex(1);
    for (QAction* action : bench.editor.diagram_actions()) action->setChecked(true);
    bench.prepare(0);
    for ([[maybe_unused]] auto iteration : state) {
        bench.frame([&] { select_everything(bench.canvas); });
        bench.frame([&] { command(bench.canvas); });
        bench.frame([&] { bench.document.undo_stack().undo(); });
    }
}

BENCHMARK(canvas_open)->ArgNames({"positions", "tangled"})->ArgsProduct({{1, 0}, {0, 1}});
BENCHMARK(canvas_drag_block)->ArgName("zoom")->Arg(0)->Arg(50)->Arg(100);
BENCHMARK(canvas_drag_all)->ArgName("zoom")->Arg(0)->Arg(100);
BENCHMARK(canvas_drag_wire)->ArgName("zoom")->Arg(50)->Arg(100);
BENCHMARK(canvas_zoom)->Iterations(88);
BENCHMARK(canvas_paint_at_rest)->ArgName("zoom")->Arg(0)->Arg(35)->Arg(100);
BENCHMARK_CAPTURE(canvas_command_on_all, delete, [](Canvas& canvas) { delete_selection(canvas); });
BENCHMARK_CAPTURE(canvas_command_on_all, duplicate, duplicate_selection);
BENCHMARK_CAPTURE(canvas_command_on_all, lay_out, lay_out_diagram);
BENCHMARK_CAPTURE(canvas_command_on_all, group, [](Canvas& canvas) { group_selection_as(canvas, "Hall"); });

}  // namespace

int main(int argc, char** argv) {
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    apply_theme(Theme::light);
    benchmark::RunSpecifiedBenchmarks();
}
