#pragma once

#include <memory>

#include "app/client/worker_process.hpp"
#include "app/sweep/runner.hpp"

namespace studio {

// Does runs in a worker process on this machine, and goes on in a new one after a crash.
class LocalRunner : public Runner {
    Q_OBJECT

public:
    LocalRunner(Plugin plugin, SweepRequest request);

    void run(const Batch& batch) override;

private:
    void start_worker();
    void handle(FrameType type, std::string_view payload);
    void recover(const std::string& how_it_died);
    void answer(const RunResult& result);

    const Plugin plugin_;
    SweepRequest request_;
    Batch rest_;  // from the run under way
    bool is_busy_ = false;

    WorkerProcess* worker_ = nullptr;
    bool has_started_ = false;
    bool has_run_ = false;
    bool is_retry_ = false;
    std::optional<RunResult> last_words_;
};

}  // namespace studio
