#include "app/sweep/local_runner.hpp"

#include <utility>

#include "app/protocol/crash_report.hpp"

namespace studio {

LocalRunner::LocalRunner(Plugin plugin, SweepRequest request)
    : plugin_(std::move(plugin)), request_(std::move(request)) {
    request_.load.plugin = plugin_.path.string();
}

void LocalRunner::start_worker() {
    has_started_ = has_run_ = false;
    worker_ = new WorkerProcess(plugin_, this);
    connect(worker_, &WorkerProcess::received, this, &LocalRunner::handle);
    connect(worker_, &WorkerProcess::printed, this, &Runner::printed);
    connect(worker_, &WorkerProcess::gone, this, &LocalRunner::recover);
    worker_->send(FrameType::sweep, encode(request_));
}

void LocalRunner::run(const Batch& batch) {
    rest_ = batch;
    is_busy_ = true;
    if (!worker_) start_worker();
    worker_->send(FrameType::batch, encode(batch));
}

void LocalRunner::handle(FrameType type, std::string_view payload) {
    switch (type) {
    case FrameType::built: has_started_ = true; break;
    case FrameType::result:
        has_run_ = true;
        answer(decode<RunResult>(payload));
        break;
    case FrameType::refused: last_words_ = {.refusal = decode<RefusalReport>(payload)}; break;
    case FrameType::crashed: {
        const auto report = decode<CrashReport>(payload);
        last_words_ = {.fault = fault_of(report), .interrupted = report.reason == devs::Reason::interrupted};
        if (rest_.count == 0) last_words_->refusal = {building_crash_text(report)};
        break;
    }
    default: break;
    }
}

void LocalRunner::answer(const RunResult& result) {
    is_retry_ = false;
    is_busy_ = rest_.count > 1;
    --rest_.count;
    ++rest_.first.replication;
    emit answered(result);
}

void LocalRunner::recover(const std::string& how_it_died) {
    std::exchange(worker_, nullptr)->deleteLater();
    const std::optional<RunResult> told = std::exchange(last_words_, std::nullopt);
    if (!is_busy_) return;

    RunResult result = told.value_or(RunResult{.fault = devs::Fault{.cause = "some time later, " + how_it_died}});
    result.point = rest_.point;
    result.replication = rest_.first.replication;
    if (!told && (!has_started_ || rest_.count == 0)) result.refusal = {how_it_died};
    if (result.refusal || result.interrupted) {
        is_busy_ = false;
        return emit answered(result);
    }
    if (request_.isolates_runs && has_run_) return run(rest_);
    // The cause may be an earlier run's damage to the heap, or a kill from outside. Only a run that also crashes
    // alone has failed, so that the results do not depend on which runs shared a process.
    if ((has_run_ || !told) && !std::exchange(is_retry_, true)) return run(rest_);
    const bool has_more = rest_.count > 1;
    answer(result);
    if (has_more) run(rest_);
}

}  // namespace studio
