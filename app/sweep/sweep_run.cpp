#include "app/sweep/sweep_run.hpp"

#include "app/client/run_problems.hpp"
#include "app/sweep/local_runner.hpp"

namespace studio {
namespace {

// Long enough that asking for a batch costs nothing, and short enough that no core waits long for the last one.
constexpr qint64 batch_milliseconds = 40;
constexpr std::uint64_t largest_batch = 256;

}  // namespace

SweepRun::SweepRun(SweepPlan plan, Plugin plugin, Listener listener)
    : plan_(std::move(plan)), plugin_(std::move(plugin)), listener_(std::move(listener)) {}

SweepRun::~SweepRun() = default;

void SweepRun::start(int jobs, RunnerSource further) {
    if (state_ != State::stopped) return;
    state_ = State::running;
    jobs_ = jobs;
    further_ = std::move(further);
    if (ledger_) return start_runs();
    add_lane(std::make_unique<LocalRunner>(plugin_, SweepRequest{plan_.request, plan_.settings.means}));
    survey();
}

void SweepRun::cancel() {
    if (state_ == State::running) end(State::stopped);
}

// A runner may be in the middle of its signal, so it goes later.
void SweepRun::close_lanes() {
    for (Lane& lane : lanes_) {
        lane.runner->disconnect(this);
        lane.runner->setParent(this);
        lane.runner.release()->deleteLater();
    }
    lanes_.clear();
}

void SweepRun::end(State state) {
    state_ = state;
    early_.clear();
    close_lanes();
    emit ended();
}

void SweepRun::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::runtime_error& problem) {
        failure_ = {problem.what()};
        end(State::failed);
    }
}

void SweepRun::add_lane(std::unique_ptr<Runner> runner) {
    Lane& lane = lanes_.emplace_back(Lane{std::move(runner)});
    connect(lane.runner.get(), &Runner::printed, this, &SweepRun::printed);
    connect(lane.runner.get(), &Runner::answered, this,
            [this, &lane](const RunResult& result) { guarded([&] { answered(lane, result); }); });
}

void SweepRun::answered(Lane& lane, const RunResult& result) {
    if (result.interrupted) return cancel();
    if (result.refusal) {
        failure_ = *result.refusal;
        if (!plan_.design.factors().empty())
            failure_.cause = "with " + plan_.design.label_of(result.point) + ": " + failure_.cause;
        return end(State::failed);
    }
    if (!ledger_) return take_columns(result);
    if (--lane.unanswered == 0) {
        const std::uint64_t fitting = lane.size * batch_milliseconds / std::max<qint64>(lane.clock.elapsed(), 1);
        lane.size = std::clamp<std::uint64_t>(fitting, 1, std::min(8 * lane.size, largest_batch));
    }
    take_run(result);
}

void SweepRun::survey() { lanes_.front().runner->run({surveyed_, plan_.options_of({surveyed_}), 0}); }

void SweepRun::take_columns(const RunResult& result) {
    // A new column goes after its neighbour at this point, so that station[3] joins station[2].
    auto place = columns_.begin();
    for (const ResultColumn& column : result.columns) {
        const auto [known, is_new] = column_places_.try_emplace(column.name);
        if (is_new) known->second = columns_.insert(place, column);
        place = std::next(known->second);
    }
    data_files_.insert(result.data_files.begin(), result.data_files.end());
    if (++surveyed_ < plan_.design.size()) return survey();

    ledger_ = std::make_unique<Ledger>(plan_, std::vector(columns_.begin(), columns_.end()));
    listener_.columns_known();
    if (state_ != State::running) return;
    close_lanes();
    start_runs();
}

void SweepRun::start_runs() {
    if (ledger_->is_complete()) return end(State::complete);
    const SweepRequest request{plan_.request, plan_.settings.means, ledger_->columns(), plan_.isolates_runs};
    for (int job = 0; job < jobs_; ++job) add_lane(std::make_unique<LocalRunner>(plugin_, request));
    if (further_)
        for (std::unique_ptr<Runner>& runner : further_(request)) add_lane(std::move(runner));
    schedule_.emplace(plan_, 4 * largest_batch * lanes_.size());
    hand_out();
}

void SweepRun::replay(std::string_view cells) {
    if (const std::optional<PointSummary> summary = ledger_->add(cells)) listener_.point_done(*summary);
}

void SweepRun::take_run(const RunResult& result) {
    early_.emplace(RunId{result.point, result.replication}, result);
    while (!early_.empty() && early_.begin()->first <= ledger_->next()) {
        auto first = early_.extract(early_.begin());
        if (first.key() < ledger_->next()) continue;  // its point was precise without it
        RunResult& run = first.mapped();
        if (run.fault) run.cells.assign(ledger_->columns().size(), ',');
        early_ends_ += run.ended_early ? 1 : 0;
        listener_.run_done(run);
        replay(run.cells);
        if (state_ != State::running) return;
        if (ledger_->is_complete()) return end(State::complete);
    }
    hand_out();
}

void SweepRun::hand_out() {
    for (Lane& lane : lanes_) {
        if (lane.unanswered > 0) continue;
        // Another design point may take far longer for each run.
        const std::optional<Batch> batch =
            schedule_->take(ledger_->next(), [&](std::uint64_t point) { return point == lane.point ? lane.size : 1; });
        if (!batch) return;
        lane.point = batch->point;
        lane.size = lane.unanswered = batch->count;
        lane.clock.start();
        lane.runner->run(*batch);
    }
}

Diagnostic problem_of(const RunResult& failed, const SweepRun& sweep, const Workspace& workspace) {
    RunEnd end{.refusal = failed.refusal};
    if (!failed.refusal) end.outcome = {.reason = devs::Reason::error, .fault = failed.fault};
    return problem_of(end, workspace, sweep.plugin(), sweep.plan().request.experiment).value_or(Diagnostic());
}

}  // namespace studio
