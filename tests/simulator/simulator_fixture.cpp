#include "tests/simulator/simulator_fixture.hpp"

#include <QApplication>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QTableView>
#include <cmath>

#include "app/common/banner.hpp"
#include "app/simulator/panels/panel.hpp"
#include "codegen/file/load.hpp"
#include "codegen/project/text.hpp"

namespace studio::test {

void Simulator::SetUp() {
    workspace = load_workspace(source_path("tests/simulator/shop.devs")).workspace;
    window = std::make_unique<SimulatorWindow>();
    QObject::connect(window.get(), &SimulatorWindow::show_place,
                     [this](const Place& place) { places.push_back(place); });
    QObject::connect(window.get(), &SimulatorWindow::rebuild_requested,
                     [this] { window->load(workspace, build_plugin(workspace).plugin, "day"); });
    QObject::connect(window.get(), &SimulatorWindow::experiment_edited, [this](const Experiment& experiment) {
        *find_named(workspace.main.project.experiments, experiment.name) = experiment;
    });
    window->setWindowState({});
    window->resize(1366, 900);
    show(*window);
    load();
}

void Simulator::load(const std::string& experiment, const std::optional<devs::ModelOptions>& variant) {
    const BuildResult built = build_plugin(workspace);
    if (!built.plugin) throw std::runtime_error(format_diagnostic(workspace, built.diagnostics.at(0)));
    window->load(workspace, built.plugin, experiment, variant);
    rest();
}

void Simulator::rest() {
    Workbench& bench = window->workbench();
    const auto is_still = [&] {
        if (status().activity == Activity::unloaded) return true;
        return !bench.session().is_moving() && status().activity == Activity::paused &&
               std::ranges::all_of(window->findChildren<Panel*>(),
                                   [](const Panel* panel) { return !panel->isVisible() || panel->is_current(); });
    };
    // Answers come in order, and one may lead to a further question.
    for (int round = 0; round < 3; ++round) {
        const auto answered = std::make_shared<bool>(false);
        if (bench.is_ready())
            bench.session().event_list(0, {window.get(), [answered](auto&) { *answered = true; }});
        else
            *answered = true;
        if (!wait_until([&] { return (*answered || !bench.is_ready()) && is_still(); }, 60'000))
            throw std::runtime_error("the window did not come to rest");
    }
    settle();
}

void Simulator::hit(const QString& keys, int times) {
    for (int k = 0; k < times; ++k) {
        press(keys);
        rest();
    }
}

void Simulator::fill_in(const char* field, const QString& text) {
    click(child<QLineEdit>(*window, field));
    press("Ctrl+A");
    press("Backspace");
    type(text + '\n');
    rest();
}

void Simulator::set_level(int level) {
    auto& box = child<QComboBox>(*window, "level");
    choose(box, box.itemText(level));
    show(*window);
    rest();
}

void Simulator::open_tab(const QString& title) {
    click_tab(child<QTabWidget>(*window, "tabs"), title);
    rest();
}

void Simulator::select(const QStringList& names) {
    for (const QString& name : names) {
        click(components(), item(components(), name));
        if (!components().isExpanded(components().currentIndex())) press("Right");
        rest();
    }
}

void Simulator::context_menu(QWidget& widget, QPoint point, const QStringList& entries) {
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, widget.mapToGlobal(point));
    QApplication::sendEvent(&widget, &event);
    settle();
    for (const QString& entry : entries) choose_popup(entry);
    show(*window);
    rest();
}

void Simulator::tick(QTreeWidget& tree, const QModelIndex& index) {
    tree.scrollTo(index);
    const QRect cell = tree.visualRect(index);
    click(*tree.viewport(), {cell.left() + 9, cell.center().y()});
    rest();
}

void Simulator::add_breakpoint(const QString& when) {
    hit("F9");
    fill_in("new_breakpoint", when);
}

void Simulator::answer(const std::function<void()>& open, const QString& text) {
    with_dialog(open, [&](QWidget& /*dialog*/) {
        press("Ctrl+A");
        type(text);
        if (QApplication::activePopupWidget()) press("Esc");
        press("Return");
    });
    show(*window);
    rest();
}

std::string Simulator::label(const char* name) const { return child<QLabel>(*window, name).text().toStdString(); }

std::string Simulator::banner() const { return child<Banner>(*window).text().toStdString(); }

std::string Simulator::value_of(const QString& variable) const {
    return item(variables(), variable).siblingAtColumn(1).data().toString().simplified().toStdString();
}

Words Simulator::rows(const char* table) const {
    const QAbstractItemModel& model = *child<QAbstractItemView>(*window, table).model();
    Words lines;
    for (int row = 0; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column)
            cells << model.index(row, column).data().toString();
        lines.push_back(cells.join(" | ").simplified().toStdString());
    }
    return lines;
}

Points Simulator::drawn(const std::string& variable) const {
    const auto rounded = [](double value) { return std::round(value * 1e6) / 1e6; };
    Points points;
    for (const QPointF& point : plots().drawn_points(variable))
        points.emplace_back(rounded(point.x()), rounded(point.y()));
    return points;
}

QPoint Simulator::plot_point(double time, std::size_t frame) const {
    return to_area({plots().times().share_of(time), 0.5}, plots().figure().placed().at(frame).area).toPoint();
}

}  // namespace studio::test
