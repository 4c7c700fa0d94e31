#pragma once

#include <QTimer>

#include "app/client/debug_session.hpp"
#include "app/simulator/data/recording.hpp"

namespace studio {

// What the Simulator's panels share: the experiment, its run, what that has recorded, and the chosen component.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench();

    // The same experiment, built anew, returns to the present simulated time.
    void load(const Workspace& workspace, const Plugin& plugin, const std::string& experiment,
              const std::optional<devs::ModelOptions>& variant);
    void unload();
    // Like unload, but the next load starts from the beginning.
    void close();

    DebugSession& session() { return session_; }
    const DebugStatus& status() const { return session_.status(); }
    // Whether the model can be asked and moved.
    bool is_ready() const { return status().activity != Activity::unloaded && status().activity != Activity::loading; }
    bool is_at_end() const;
    // Whether there is something to pause or stop. A step counts only once it takes noticeably long.
    bool is_busy() const;
    const Workspace& workspace() const { return workspace_; }
    const Plugin& plugin() const { return plugin_; }
    const Experiment& experiment() const { return experiment_; }
    // `seed 1, replication 7, mean_gap=0.8`; empty for the experiment as it is.
    QString variant_text() const;
    std::optional<Diagnostic> problem() const;
    std::shared_ptr<const Recording> recording() const { return recording_; }
    // The recording does not reach the end of the timeline, as while a replay fills it in.
    bool rows_lag() const { return status().rows_time < status().furthest_time; }
    // Null while the kept run is the present one.
    std::shared_ptr<const Recording> earlier() const { return kept_ == recording_ ? nullptr : kept_; }
    void keep_run(bool keep);
    bool keeps_run() const { return kept_ != nullptr; }

    // At the end of the run, it starts over.
    void run();
    void go_or_run_to(double time);
    void reset();

    // Each changes the experiment and the run. These two return what is wrong with the time, if anything.
    QString set_start(double start);
    QString set_until(double until);
    // For the whole model if the path is empty. No level takes a component's own away.
    void set_level(const std::string& path, std::optional<int> level);
    std::optional<int> level_of(const std::string& path) const;
    int highest_level() const;
    void observe(const std::vector<std::string>& variables);
    void unobserve(const std::vector<std::string>& variables);
    void unobserve_all();
    void set_plots(std::vector<Plot> plots);
    void set_breakpoints(std::vector<SavedBreakpoint> breakpoints);
    // Keeps it only if it is good.
    void add_breakpoint(const std::string& when, Reply<Done> reply = {});
    // For each breakpoint, why it cannot work; empty if it can.
    const std::vector<std::string>& breakpoint_problems() const { return breakpoint_problems_; }

    const std::string& selected() const { return selected_; }
    void select(const std::string& component);
    // Of a class, or of one of its functions.
    void show_code(const std::string& class_name, devs::Function function = devs::Function::none);
    void show_code_of(const std::string& component);
    // Of an array too. Nothing if the model has no such component.
    ClassRef class_of(const std::string& component) const;
    bool is_array(const std::string& path) const;

signals:
    // Another model, or the same one built anew, is ready to be asked.
    void model_changed();
    // For whatever reason; `experiment_edited` comes only for changes made here.
    void experiment_changed();
    void experiment_edited(const studio::Experiment& experiment);
    // Another experiment was loaded, rather than the same one again.
    void experiment_replaced();
    // The status has changed, or `is_busy`.
    void activity_changed();
    void run_restarted();
    void recording_replaced();
    void rows_arrived();
    // The user wants a breakpoint that starts with this text.
    void breakpoint_begun(const std::string& text);
    void breakpoints_checked();
    void selection_changed();
    // The user has asked for this variable's plot.
    void plot_wanted(const std::string& variable);
    void place_requested(const studio::Place& place);
    void notice(const QString& text);

private:
    void start(bool resumes);
    void edited();
    void restart_recording();
    void send_observed();
    void send_breakpoints();

    DebugSession session_;
    Workspace workspace_;
    Plugin plugin_;
    Experiment experiment_;
    std::size_t experiment_index_ = 0;
    std::optional<devs::ModelOptions> variant_;
    std::shared_ptr<Recording> recording_ = std::make_shared<Recording>();
    std::shared_ptr<const Recording> kept_;
    std::vector<std::string> breakpoint_problems_;
    std::string selected_;
    int observations_asked_ = 0;
    QTimer patience_;
};

// `line.station[2]` is in `line`.
std::string parent_path(const std::string& path);

}  // namespace studio
