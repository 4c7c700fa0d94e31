// Plots and exports.
#include <QApplication>
#include <QDropEvent>
#include <QFile>
#include <QMessageBox>
#include <QMimeData>
#include <QStatusBar>

#include "app/common/text.hpp"
#include "tests/gui_support/markup.hpp"
#include "tests/simulator/simulator_fixture.hpp"

namespace studio::test {
namespace {

const std::string queue_size = "line.server.queue.size";

Words tick_labels(const Scale& scale) {
    Words labels;
    for (const Tick& tick : scale.ticks) labels.push_back(tick.label.toStdString());
    return labels;
}

TEST_F(Simulator, PlotsAStateAsSteps) {
    hit("F5");
    EXPECT_EQ(drawn(queue_size),
              (Points{{0, 0}, {2, 0}, {2, 1}, {4, 1}, {4, 2}, {5, 2}, {5, 1}, {6, 1}, {6, 2}, {10, 2}, {10, 3}}));
}

TEST_F(Simulator, PlotsWhatIsTickedAfterTheRun) {
    hit("F5");
    tick("sent");
    EXPECT_EQ(drawn("source.sent").back(), std::pair(10.0, 5.0));
    EXPECT_THAT(saved().observe, ElementsAre(queue_size, "source.sent"));
    EXPECT_EQ(label("time"), "Time 10");
    tick("sent");
    EXPECT_THAT(saved().observe, ElementsAre(queue_size));
    EXPECT_EQ(plots().frames().size(), 1);
}

TEST_F(Simulator, KeepsAWideGlobRatherThanListItsMatches) {
    saved().observe = {"*"};
    load();
    tick("sent");
    EXPECT_THAT(saved().observe, ElementsAre("*"));
    EXPECT_THAT(window->statusBar()->currentMessage().toStdString(), HasSubstr("Remove All"));
    context_menu(plots(), plot_point(5), {"Remove All"});
    EXPECT_THAT(plots().frames(), IsEmpty());
}

TEST(PlotView, GoesToASpikeInADenseLine) {
    const auto recording = std::make_shared<Recording>();
    devs::RowWriter rows([&](std::span<const char> bytes) { recording->read(bytes); });
    rows.declare({.variable = "n", .kind = devs::Kind::natural});
    for (int k = 0; k < 100'000; ++k) rows.write(k, 0, k == 54'321 ? 100 : k % 7);
    rows.flush();
    PlotView view;
    view.show_runs(recording, nullptr);
    view.set_clock(0, 1e5, 1e5);
    show(view);
    double clicked = 0;
    QObject::connect(&view, &PlotView::point_clicked, [&](double time) { clicked = time; });
    click(view, to_area({0.54321, 0.9}, view.figure().placed().at(0).area).toPoint() + QPoint(2, 0));
    EXPECT_EQ(clicked, 54'321);
}

TEST_F(Simulator, DrawsStemsLanesAndGaps) {
    hit("F5");
    const auto lanes = [&](const std::string& variable) {
        plots().reveal(variable);
        for (const Figure::Placed& frame : plots().figure().placed())
            if (frame.picture.curves.at(0).track.series->name() == variable) return tick_labels(frame.picture.y);
        return Words();
    };
    tick("odd");
    tick("remark");
    EXPECT_THAT(lanes("source.odd"), ElementsAre("false", "true"));
    EXPECT_THAT(lanes("source.remark"), ElementsAre("=1+1", "second"));
    select({"line", "packer"});
    for (const char* name : {"phase", "sigma", "out"}) tick(name);
    EXPECT_THAT(lanes("line.packer.phase"), ElementsAre("idle", "busy"));
    EXPECT_EQ(drawn("line.packer.sigma"), (Points{{5, 0.5}, {5.5, 0.5}, {8, 0.5}, {8.5, 0.5}}));
    EXPECT_EQ(drawn("line.packer.y.out.id"), (Points{{5.5, 0}, {5.5, 1}, {8.5, 0}, {8.5, 2}}));
}

TEST_F(Simulator, OverlaysADraggedVariableAndSeparatesIt) {
    hit("F5");
    const std::unique_ptr<QMimeData> dragged(variables().model()->mimeData({item(variables(), "sent")}));
    QDragEnterEvent enter(plot_point(5), Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
    QDropEvent drop(plot_point(5), Qt::CopyAction, dragged.get(), Qt::LeftButton, {});
    QApplication::sendEvent(&plots(), &enter);
    QApplication::sendEvent(&plots(), &drop);
    rest();
    EXPECT_THAT(saved().plots, ElementsAre(Plot{PlotKind::time, {queue_size, "source.sent"}}));
    EXPECT_EQ(plots().figure().placed().at(0).picture.curves.size(), 2);
    context_menu(plots(), plot_point(5), {"Separate"});
    EXPECT_EQ(plots().frames().size(), 2);
    context_menu(plots(), plot_point(5), {"Remove"});
    EXPECT_THAT(saved().observe, ElementsAre(queue_size));
}

TEST_F(Simulator, MakesAHistogramAndAnXyPlot) {
    tick("sent");
    hit("F5");
    context_menu(plots(), plot_point(5, 1), {"Histogram"});
    const Picture histogram = plots().figure().placed().back().picture;
    std::vector<double> shares;
    for (const QPolygonF& bar : histogram.curves.at(0).pieces) shares.push_back(histogram.y.range.at(bar[1].y()));
    EXPECT_THAT(shares, testing::Pointwise(testing::DoubleNear(1e-9), {0.2, 0.3, 0.5}));

    context_menu(plots(), plot_point(5, 1), {"X-Y Against", "source.sent"});
    const Picture xy = plots().figure().placed().back().picture;
    Points path;
    for (const QPointF& point : xy.curves.at(0).pieces.at(0))
        path.emplace_back(std::round(xy.x.range.at(point.x())), std::round(xy.y.range.at(point.y())));
    EXPECT_EQ(path, (Points{{0, 0}, {1, 1}, {2, 2}, {2, 1}, {3, 2}, {4, 2}, {5, 3}}));
    EXPECT_EQ(saved().plots.size(), 2);
}

TEST_F(Simulator, FindsOnePlotAmongHundreds) {
    saved().observe = {"spare*.sigma"};
    load();
    const auto in_sight = [&] {
        Words names;
        for (const Figure::Placed& frame : plots().figure().placed())
            names.push_back(frame.picture.curves.at(0).track.series->name());
        return names;
    };
    const std::size_t page = in_sight().size();
    plots().setFocus();
    hit("PgDown");
    EXPECT_EQ(in_sight().at(0), "spare[" + std::to_string(page) + "].sigma");
    window->workbench().select("spare[173]");
    rest();
    EXPECT_THAT(in_sight(), Contains("spare[173].sigma"));
}

TEST_F(Simulator, ZoomsPansReadsAndGoesToAPoint) {
    hit("F5");
    drag(plots(), plot_point(3), plot_point(7), Qt::ShiftModifier);
    EXPECT_NEAR(plots().times().from, 3, 0.05);
    EXPECT_NEAR(plots().times().to, 7, 0.05);
    drag(plots(), plot_point(6), plot_point(5));
    EXPECT_NEAR(plots().times().from, 4, 0.1);
    const QPoint at = plot_point(6);
    QWheelEvent wheel(at, plots().mapToGlobal(at), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&plots(), &wheel);
    EXPECT_NEAR(plots().times().length(), 3.2, 0.1);
    hit("Home");
    EXPECT_EQ(plots().times(), (Range{0, 10}));

    const QPoint near = plot_point(5) + QPoint(2, 0);
    QMouseEvent move(QEvent::MouseMove, near, plots().mapToGlobal(near), {}, {}, {});
    QApplication::sendEvent(&plots(), &move);
    EXPECT_EQ(plots().cursor_time(), 5);
    click(plots(), near);
    rest();
    EXPECT_EQ(label("step"), "step 3 of 8");
}

TEST_F(Simulator, ExportsRowsAsDevsRunWritesThem) {
    tick("remark");
    hit("F5");
    const auto exported = [&](const QString& entry, const std::string& name) {
        answer([&] { choose_menu(*window, {"File", entry}); }, qstr(folder.path(name)));
        EXPECT_TRUE(wait_until([&] { return window->statusBar()->currentMessage().contains(qstr(name)); }));
        return file_text(window->statusBar()->currentMessage().section(' ', 1).toStdString());
    };
    const std::string csv = exported("Export CSV…", "long");
    run_devs({"run", workspace.main.path, "--observe", queue_size, "--observe", "source.remark", "--csv",
              folder.path("cli.csv")});
    EXPECT_EQ(csv, file_text(folder.path("cli.csv")));
    EXPECT_THAT(csv, HasSubstr("0,source,remark,'=1+1\n"));
    EXPECT_THAT(exported("Export Wide CSV…", "wide.csv"),
                testing::AllOf(testing::StartsWith("time,source.remark,line.server.queue.size\n0,'=1+1,0\n"),
                               HasSubstr("\n5,second,1\n")));
    EXPECT_THAT(exported("Export VCD…", "waves"),
                testing::AllOf(HasSubstr("$scope module server"), HasSubstr("$enddefinitions")));
}

TEST_F(Simulator, ProposesNoExportThatReplacesTheModelsData) {
    for (const std::string stem : {"shop", "shop.v2"}) {
        workspace.main.path = folder.path(stem + ".devs");
        load();
        hit("F5");
        with_dialog([] { press("Ctrl+E"); }, [](QWidget& /*dialog*/) { press("Return"); });
        EXPECT_TRUE(wait_until([&] { return QFile::exists(qstr(folder.path(stem + "-observed.csv"))); }, 20'000));
        show(*window);
    }
}

TEST_F(Simulator, ExportsPlotsAndSaysWhenItCannot) {
    hit("F5");
    for (const char* name : {"plots", "plots.pdf", "plots.png"})
        answer([] { press("Ctrl+Shift+E"); }, qstr(folder.path(name)));
    EXPECT_THAT(svg_texts(QByteArray::fromStdString(file_text(folder.path("plots.svg")))),
                testing::IsSupersetOf(QStringList{qstr(queue_size), "time", "10"}));
    EXPECT_THAT(file_text(folder.path("plots.pdf")), testing::StartsWith("%PDF"));
    EXPECT_GT(QImage(qstr(folder.path("plots.png"))).width(), 1000);

    with_dialog([] { press("Ctrl+Shift+E"); },
                [&](QWidget& /*dialog*/) {
                    press("Ctrl+A");
                    type(qstr(folder.path("plots.gif")) + '\n');
                });
    EXPECT_THAT(child<QMessageBox>(*window).text().toStdString(), HasSubstr(".svg, .pdf or .png"));
    EXPECT_FALSE(QFile::exists(qstr(folder.path("plots.gif"))));
}

TEST(PlotCommand, DrawsWithoutADisplay) {
    const ScratchFolder folder;
    std::string text = file_text(source_path("tests/simulator/shop.devs"));
    text.insert(text.rfind("\n[[experiment]]"),
                "plots = [{ kind = \"histogram\", variables = [\"" + queue_size + "\"] }]\n");
    const std::string model = folder.write("shop.devs", text);
    const Words no_display{"DISPLAY=", "WAYLAND_DISPLAY=", "QT_QPA_PLATFORM=xcb"};
    const Ended drawn = run_devs({"run", model, "--until", "40", "--plot", folder.path("a.svg")}, no_display);
    EXPECT_EQ(drawn.status, 0) << drawn.err;
    EXPECT_THAT(svg_texts(QByteArray::fromStdString(file_text(folder.path("a.svg")))),
                testing::IsSupersetOf(QStringList{qstr(queue_size), "40", "share of the time"}));

    const Ended wrong = run_devs({"run", model, "--plot", folder.path("a.gif")});
    EXPECT_EQ(wrong.status, 2);
    EXPECT_THAT(wrong.err, HasSubstr(".svg, .pdf or .png"));
    const Ended nowhere = run_devs({"run", model, "--plot", folder.path("no/a.png")});
    EXPECT_EQ(nowhere.status, 2);
    EXPECT_THAT(nowhere.err, HasSubstr("no/a.png"));
}

}  // namespace
}  // namespace studio::test
