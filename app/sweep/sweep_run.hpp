#pragma once

#include <QElapsedTimer>
#include <list>
#include <map>
#include <memory>
#include <set>

#include "app/sweep/ledger.hpp"
#include "app/sweep/runner.hpp"
#include "app/sweep/schedule.hpp"
#include "codegen/build/builder.hpp"

namespace studio {

using Runners = std::vector<std::unique_ptr<Runner>>;

// Carries out a plan. It first builds the model at every design point, which finds bad values before anything runs,
// and the columns, which may differ between points. Nothing here blocks.
class SweepRun : public QObject {
    Q_OBJECT

public:
    enum class State { stopped, running, complete, failed };
    using RunnerSource = std::function<Runners(const SweepRequest&)>;

    // Hears of everything in the order of the runs. What it throws as std::runtime_error makes the sweep fail.
    struct Listener {
        std::function<void()> columns_known;
        std::function<void(const RunResult&)> run_done;
        std::function<void(const PointSummary&)> point_done;
    };

    SweepRun(SweepPlan plan, Plugin plugin, Listener listener);
    ~SweepRun() override;

    // Goes on after the last run that is done, with worker processes on this machine and any further runners.
    void start(int jobs, RunnerSource further = {});
    void cancel();
    // Takes the next run from an earlier sweep. Call it from `columns_known`.
    void replay(std::string_view cells);

    State state() const { return state_; }
    const SweepPlan& plan() const { return plan_; }
    const Plugin& plugin() const { return plugin_; }
    // Null until the columns are known.
    const Ledger* ledger() const { return ledger_.get(); }
    const std::set<std::string>& data_files() const { return data_files_; }
    // Of the runs that were not replayed.
    std::uint64_t early_ends() const { return early_ends_; }
    // Why it failed as a whole.
    const RefusalReport& failure() const { return failure_; }

signals:
    void printed(const QByteArray& text);
    // The state is no longer `running`.
    void ended();

private:
    struct Lane {
        std::unique_ptr<Runner> runner;
        std::uint64_t point = 0;
        std::uint64_t size = 1;  // of its next batch at that point
        std::uint64_t unanswered = 0;
        QElapsedTimer clock;
    };

    void add_lane(std::unique_ptr<Runner> runner);
    void close_lanes();
    void answered(Lane& lane, const RunResult& result);
    void survey();
    void take_columns(const RunResult& result);
    void start_runs();
    void take_run(const RunResult& result);
    void hand_out();
    void guarded(const std::function<void()>& work);
    void end(State state);

    const SweepPlan plan_;
    const Plugin plugin_;
    const Listener listener_;
    State state_ = State::stopped;
    int jobs_ = 1;
    RunnerSource further_;
    std::list<Lane> lanes_;
    std::uint64_t surveyed_ = 0;
    std::list<ResultColumn> columns_;
    std::map<std::string, std::list<ResultColumn>::iterator> column_places_;
    std::set<std::string> data_files_;
    std::unique_ptr<Ledger> ledger_;
    std::optional<Schedule> schedule_;
    std::map<RunId, RunResult> early_;  // done before their turn
    std::uint64_t early_ends_ = 0;
    RefusalReport failure_;
};

// Why a run failed, or the whole sweep, at its place in the model.
Diagnostic problem_of(const RunResult& failed, const SweepRun& sweep, const Workspace& workspace);

}  // namespace studio
