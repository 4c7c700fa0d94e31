#pragma once

#include <gmock/gmock.h>

#include <QTreeWidget>

#include "app/simulator/plot/plot_view.hpp"
#include "app/simulator/session/workbench.hpp"
#include "app/simulator/simulator_window.hpp"
#include "tests/gui_support/input.hpp"
#include "tests/support/command.hpp"

namespace studio::test {

using Points = std::vector<std::pair<double, double>>;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

// The window with shop.devs in it, and the part of a Modeler that answers it.
class Simulator : public testing::Test {
protected:
    void SetUp() override;
    void load(const std::string& experiment = "day", const std::optional<devs::ModelOptions>& variant = std::nullopt);

    // Until nothing moves, and all that is in sight shows the present.
    void rest();
    // Presses keys, with a rest after each.
    void hit(const QString& keys, int times = 1);
    void fill_in(const char* field, const QString& text);
    void set_level(int level);
    void open_tab(const QString& title);
    // Clicks its way down the composition tree.
    void select(const QStringList& names);
    // Opens the context menu at that point, and clicks through it.
    void context_menu(QWidget& widget, QPoint point, const QStringList& entries);
    void tick(QTreeWidget& tree, const QModelIndex& index);
    void tick(const QString& variable) { tick(variables(), item(variables(), variable)); }
    void add_breakpoint(const QString& when);
    // Answers the dialog that `open` shows with this text and Return.
    void answer(const std::function<void()>& open, const QString& text);

    std::string label(const char* name) const;
    std::string banner() const;
    // In the inspector.
    std::string value_of(const QString& variable) const;
    // Each with " | " between its cells.
    Words rows(const char* table) const;
    Points drawn(const std::string& variable) const;
    // Where that time lies in a frame that is in sight.
    QPoint plot_point(double time, std::size_t frame = 0) const;

    QTreeWidget& variables() const { return child<QTreeWidget>(*window, "variables"); }
    QTreeWidget& components() const { return child<QTreeWidget>(*window, "components"); }
    PlotView& plots() const { return child<PlotView>(*window); }
    const DebugStatus& status() const { return window->workbench().status(); }
    Experiment& saved() { return workspace.main.project.experiments.front(); }

    Workspace workspace;
    std::unique_ptr<SimulatorWindow> window;
    std::vector<Place> places;
    ScratchFolder folder;
};

}  // namespace studio::test
