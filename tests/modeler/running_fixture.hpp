#pragma once

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QTableView>

#include "app/modeler/sweep/sweep_window.hpp"
#include "app/simulator/panels/panel.hpp"
#include "app/simulator/plot/plot_view.hpp"
#include "app/simulator/session/workbench.hpp"
#include "app/simulator/simulator_window.hpp"
#include "tests/modeler/modeler_fixture.hpp"
#include "tests/support/command.hpp"

namespace studio::test {

// A Modeler, with the Simulator and the sweep's window that it opens.
class Running : public Modeler {
protected:
    // Waits until such a window has the keyboard.
    template <class Window>
    static Window& front() {
        if (!wait_until([] { return qobject_cast<Window*>(QApplication::activeWindow()) != nullptr; }))
            throw std::runtime_error(std::string("no ") + Window::staticMetaObject.className() + " came up");
        auto& active = *static_cast<Window*>(QApplication::activeWindow());
        // The screen of a test is too small for the toolbars.
        active.setWindowState({});
        active.resize(1366, 740);
        settle();
        return active;
    }

    static const DebugStatus& rest(SimulatorWindow& simulator) {
        Workbench& bench = simulator.workbench();
        if (!wait_until([&] { return bench.is_ready() && !bench.session().is_moving(); }))
            throw std::runtime_error("the Simulator did not come to rest");
        return bench.status();
    }

    static void enter(QWidget& parent, const char* field, const QString& text) {
        click(child<QLineEdit>(parent, field));
        press("Ctrl+A");
        type(text + '\n');
    }

    void write_code(const QString& key, const QString& text) const {
        edit_code(key);
        press("Ctrl+A");
        type(text);
    }

    // The (time, value) at which the drawn line takes each new value, in thousandths.
    static std::vector<QPoint> steps_drawn(SimulatorWindow& simulator, const std::string& variable) {
        std::vector<QPoint> steps;
        for (const QPointF corner : child<PlotView>(simulator).drawn_points(variable))
            if (const QPoint point = (corner * 1000).toPoint(); steps.empty() || steps.back().y() != point.y())
                steps.push_back(point);
        return steps;
    }

    // Exports through a menu, and returns the file.
    QByteArray exported(QMainWindow& from, const QStringList& entries, const QString& name) const {
        show(from);
        choose_file([&] { choose_menu(from, entries); }, name);
        EXPECT_TRUE(wait_until([&] { return !read(name).isEmpty(); }));
        return read(name);
    }

    // Calls `look` with each tab open, once its panels show the present.
    static void in_each_tab(SimulatorWindow& simulator, const std::function<void()>& look) {
        auto& tabs = child<QTabWidget>(simulator, "tabs");
        for (int tab = 0; tab < tabs.count(); ++tab) {
            tabs.setCurrentIndex(tab);
            ASSERT_TRUE(wait_until([&] {
                return std::ranges::all_of(simulator.findChildren<Panel*>(), [](const Panel* panel) {
                    return !panel->isVisible() || panel->is_current();
                });
            }));
            look();
        }
    }

    void open_lab(const QString& experiment) {
        window->open(write("lab.devs", QByteArray::fromStdString(file_text(source_path("tests/sweep/lab.devs")))));
        settle();
        go_to(experiment);
    }

    static void wait_for_status(SweepWindow& sweep, const QString& start) {
        ASSERT_TRUE(wait_until([&] { return child<QLabel>(sweep, "status").text().startsWith(start); }));
    }

    static QString cell(SweepWindow& sweep, const char* table, int row, int column) {
        return child<QTableView>(sweep, table).model()->index(row, column).data().toString();
    }
};

}  // namespace studio::test
