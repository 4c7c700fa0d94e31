#pragma once

#include <QObject>
#include <memory>
#include <optional>

#include "app/modeler/session/live_build.hpp"
#include "devs/kernel/model_options.hpp"

class QAction;
class QComboBox;
class QMenu;
class QToolBar;

namespace studio {

class EditorArea;
class SimulatorWindow;
class SweepWindow;

// The Run menu: Build, Simulate, Sweep and the choice of experiment. It owns the Simulator and the sweep's window, and
// gives them only the plugin of the project as it is now.
class RunCommands : public QObject {
    Q_OBJECT

public:
    RunCommands(Document& document, EditorArea& editors, LiveBuild& build);
    ~RunCommands() override;

    void fill(QMenu& menu);
    void fill(QToolBar& bar);
    void close_windows();

signals:
    // A build that the user asked for.
    void build_failed();
    void refused(const QString& reason);
    void place_requested(const studio::Place& place);
    void save_requested();

private:
    // What to do once the build has succeeded.
    struct Errand {
        enum class Kind { nothing, simulate, sweep } kind = Kind::nothing;
        std::string experiment;
        std::optional<devs::ModelOptions> variant;  // one run of a sweep
    };

    void request_for_chosen(Errand::Kind kind);
    void request(Errand errand);
    void built(const Plugin& plugin);
    void simulate(const Plugin& plugin, const Experiment& experiment);
    void sweep(const Plugin& plugin, const Experiment& experiment);
    void keep_simulators_changes(const Experiment& changed);
    void follow(const Change& change);
    void choose(const std::string& experiment);

    Document& document_;
    EditorArea& editors_;
    LiveBuild& build_;
    QList<QAction*> actions_;
    QComboBox* chooser_;
    std::string experiment_;
    Errand errand_;

    std::unique_ptr<SimulatorWindow> simulator_;
    Errand simulated_;
    Experiment simulators_view_;  // of its experiment, when it last told

    std::unique_ptr<SweepWindow> sweep_window_;
    Experiment swept_;
};

}  // namespace studio
