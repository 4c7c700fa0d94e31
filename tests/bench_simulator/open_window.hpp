#pragma once

#include "app/simulator/panels/panel.hpp"
#include "app/simulator/simulator_window.hpp"

namespace studio {

// The Simulator window at 1366 by 740 pixels, with its default layout and a model's first experiment.
struct OpenWindow {
    OpenWindow(const std::string& file, std::vector<devs::Setting> settings,
               const std::function<void(Experiment&)>& adjust = {});

    // Until every panel in sight has its answers and is painted.
    void rest(const std::function<bool()>& also = [] { return true; });
    void hit(Qt::Key key);
    void open_tab(const QString& title);

    SimulatorWindow window;
    Workbench& bench = window.workbench();
    QList<Panel*> panels = window.findChildren<Panel*>();
    double load_seconds = 0;
};

// The window with inputs of the usual size and of ten times that.
void add_size_benchmarks();

}  // namespace studio
