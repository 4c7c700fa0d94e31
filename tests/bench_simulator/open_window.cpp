#include "tests/bench_simulator/open_window.hpp"

#include <QApplication>
#include <QTabWidget>
#include <QTest>

#include "codegen/file/load.hpp"
#include "tests/bench_support/timing.hpp"

namespace studio {

OpenWindow::OpenWindow(const std::string& file, std::vector<devs::Setting> settings,
                       const std::function<void(Experiment&)>& adjust) {
    Workspace workspace = load_workspace(file).workspace;
    Experiment& experiment = workspace.main.project.experiments.front();
    const Plugin plugin = build_plugin(workspace).plugin;
    if (adjust) adjust(experiment);
    window.setWindowState({});
    window.resize(1366, 740);
    window.show();
    if (!plugin || !QTest::qWaitForWindowActive(&window)) qFatal("the window did not come up");
    load_seconds = seconds_of([&] {
        window.load(workspace, plugin, experiment.name, devs::ModelOptions{.settings = std::move(settings)});
        rest();
    });
}

void OpenWindow::rest(const std::function<bool()>& also) {
    const auto is_behind = [](const Panel* panel) { return panel->isVisible() && !panel->is_current(); };
    while (bench.session().is_moving() || !bench.is_ready() || std::ranges::any_of(panels, is_behind) || !also()) {
        if (bench.status().activity == Activity::unloaded) qFatal("the model is gone");
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QApplication::processEvents();
}

void OpenWindow::hit(Qt::Key key) {
    QTest::keyClick(&window, key);
    rest();
}

void OpenWindow::open_tab(const QString& title) {
    QTabWidget& tabs = *window.findChild<QTabWidget*>("tabs");
    for (int tab = 0; tab < tabs.count(); ++tab)
        if (tabs.tabText(tab).startsWith(title)) tabs.setCurrentIndex(tab);
    rest();
}

}  // namespace studio
