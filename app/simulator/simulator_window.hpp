#pragma once

#include <QMainWindow>
#include <memory>
#include <optional>
#include <string>

#include "codegen/project/diagnostic.hpp"
#include "codegen/project/project.hpp"
#include "devs/kernel/model_options.hpp"

namespace studio {

class RunControls;
class Workbench;
class WindowLayout;
struct Plugin;
struct Workspace;

// Runs, debugs and plots one experiment. It neither builds nor saves: it asks for that through its signals.
class SimulatorWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit SimulatorWindow(QWidget* parent = nullptr);
    ~SimulatorWindow() override;

    // Pauses at the start. The experiment that was loaded last, built anew, returns to the same simulated time.
    // A variant, such as one run of a sweep, brings its own seed, replication and settings.
    void load(const Workspace& workspace, const Plugin& plugin, const std::string& experiment,
              const std::optional<devs::ModelOptions>& variant = std::nullopt);
    // Ends the worker, as after a failed build. Closing the window does so too.
    void unload();

    Workbench& workbench() { return *bench_; }

signals:
    // The user wants to see a class or a piece of code.
    void show_place(const studio::Place& place);
    // To be answered with `load` or `unload`.
    void rebuild_requested();
    void save_requested();
    // The user has changed its start, until, observe, debug, plots or breakpoints. No `load` need follow.
    void experiment_edited(const studio::Experiment& experiment);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void make_menus();

    std::unique_ptr<Workbench> bench_;
    RunControls* controls_;
    WindowLayout* layout_;
};

}  // namespace studio
