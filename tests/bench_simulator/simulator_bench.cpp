// The Simulator window at 1366 by 740 pixels, with its default layout, painted off screen.
#include <benchmark/benchmark.h>

#include <QApplication>
#include <QFile>
#include <QTest>
#include <QTreeWidget>
#include <cmath>
#include <random>

#include "app/common/theme.hpp"
#include "app/simulator/plot/plot_view.hpp"
#include "tests/bench_simulator/open_window.hpp"
#include "tests/bench_support/timing.hpp"

namespace studio {
namespace {

constexpr const char* bank = DEVS_SOURCE_DIR "/resources/examples/bank.devs";
constexpr const char* tandem = DEVS_SOURCE_DIR "/tests/models/tandem.devs";

// From the key to the last panel's picture.
void step_shows(benchmark::State& state) {
    OpenWindow open(bank, {}, [&](Experiment& run) {
        run.until = devs::inf;
        run.debug = {{"*", static_cast<int>(state.range())}};
    });
    time_rounds(state, [&] { open.hit(Qt::Key_F10); });
}

// To anywhere within 10 million events.
void step_back_shows(benchmark::State& state) {
    OpenWindow open(tandem, {{"jobs", "500000"}});
    open.hit(Qt::Key_F5);
    std::mt19937_64 random(1);
    time_rounds(state, [&] {
        open.bench.session().go_to({random() % open.bench.status().furthest_step});
        open.rest();
    });
}

// Each frame zooms or pans around one spike, a single point among 10 million, and must show it.
void plot_of_ten_million_points(benchmark::State& state) {
    constexpr int points = 10'000'000;
    constexpr int spike_at = 6'543'211;
    constexpr double spike = 50;
    const auto recording = std::make_shared<Recording>();
    devs::RowWriter rows([&](std::span<const char> bytes) { recording->read(bytes); });
    const std::uint32_t column = rows.declare({.variable = "noise", .kind = devs::Kind::real});
    std::mt19937_64 random(1);
    std::normal_distribution<double> noise;
    for (int k = 0; k < points; ++k)
        rows.write(k, column, std::bit_cast<devs::Bits>(k == spike_at ? spike : noise(random)));
    rows.flush();

    PlotView view;
    view.resize(1366, 740);
    view.show_runs(recording, nullptr);
    view.set_clock(0, points, points);
    view.show();
    if (!QTest::qWaitForWindowExposed(&view)) qFatal("the window did not come up");
    int frame = 0;
    time_rounds(state, [&] {
        const double length = points * std::pow(10.0, -std::abs(frame % 200 - 100) / 17.0);
        const double from = spike_at - length * (0.5 + 0.4 * std::sin(++frame / 5.0));
        view.set_times({from, from + length});
        view.repaint();
        const std::vector<QPointF> drawn = view.drawn_points("noise");
        if (std::ranges::none_of(drawn, [](QPointF point) { return std::abs(point.y() - spike) < 1e-6; }))
            state.SkipWithError("the spike was lost");
    });
}

// Opens the array and goes to one of its elements.
void tree_of_a_million(benchmark::State& state) {
    OpenWindow open(tandem, {{"k", "1000000"}});
    const auto* tree = open.window.findChild<QTreeWidget*>("components");
    std::mt19937_64 random(1);
    time_rounds(state, [&] {
        const std::string path = "station[" + std::to_string(random() % 1'000'000) + ']';
        open.bench.select(path);
        open.rest([&] { return tree->currentItem() && tree->currentItem()->text(0).toStdString() == path; });
    });
    state.counters["load_ms"] = open.load_seconds * 1e3;
}

// Of a process and all that it has started; shared pages count once. A checkpoint may end at any moment.
double megabytes_of(const QString& process) {
    const auto read = [&](const QString& name) {
        QFile file("/proc/" + process + '/' + name);
        return file.open(QIODevice::ReadOnly) ? QString(file.readAll()) : QString();
    };
    double total = read("smaps_rollup").section("Pss:", 1, 1).section("kB", 0, 0).toDouble() / 1024;
    for (const QString& child : read("task/" + process + "/children").split(' ', Qt::SkipEmptyParts))
        total += megabytes_of(child);
    return total;
}

void billion_events(benchmark::State& state) {
    OpenWindow open(tandem, {{"jobs", "46000000"}}, [](Experiment& run) { run.observe = {"sink.count"}; });
    double first_tenth = 0;
    double peak = 0;
    QTimer meter;
    QObject::connect(&meter, &QTimer::timeout, [&] {
        peak = std::max(peak, megabytes_of(QString::number(QApplication::applicationPid())));
        if (open.bench.status().transitions.total() < 100'000'000) first_tenth = peak;
    });
    meter.start(500);
    time_rounds(state, [&] { open.hit(Qt::Key_F5); });
    state.counters["events"] = static_cast<double>(open.bench.status().transitions.total());
    state.counters["points"] = static_cast<double>(open.bench.recording()->series().front().size());
    state.counters["first_tenth_MB"] = first_tenth;
    state.counters["peak_MB"] = peak;
}

// The window's best time, from the key to the last picture, over the best that `devs run` reports for the run alone.
void free_run(benchmark::State& state, const char* file, const char* until, bool observes) {
    const ScratchFolder folder;
    Words command{"run", file, "--until", until, "--json"};
    if (observes) command.insert(command.end(), {"--csv", folder.path("rows.csv")});
    double in_window = devs::inf;
    double in_command = devs::inf;
    for ([[maybe_unused]] auto _ : state) {
        in_command = std::min(in_command, run_devs(command).json()["run_seconds"].toDouble());
        OpenWindow open(file, {}, [&](Experiment& run) {
            run.until = std::stod(until);
            if (!observes) run.observe.clear();
        });
        const double seconds = seconds_of([&] { open.hit(Qt::Key_F5); });
        state.SetIterationTime(seconds);
        in_window = std::min(in_window, seconds);
    }
    state.counters["devs_run_ms"] = in_command * 1e3;
    state.counters["ratio"] = in_window / in_command;
}

BENCHMARK(step_shows)
    ->ArgName("level")
    ->Arg(0)
    ->Arg(3)
    ->Iterations(300)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(step_back_shows)->Iterations(50)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(plot_of_ten_million_points)->Iterations(200)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(tree_of_a_million)->Iterations(50)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(free_run, tandem, tandem, "3e6", false)
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(free_run, bank_with_plots, bank, "4e6", true)
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(billion_events)->Iterations(1)->UseManualTime()->Unit(benchmark::kSecond);

}  // namespace
}  // namespace studio

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    studio::apply_theme(studio::Theme::light);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    studio::add_size_benchmarks();
    benchmark::RunSpecifiedBenchmarks();
}
