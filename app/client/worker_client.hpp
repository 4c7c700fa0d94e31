#pragma once

#include <QObject>
#include <QTimer>
#include <optional>
#include <span>

#include "app/client/worker_process.hpp"
#include "app/protocol/messages.hpp"

namespace studio {

// How a worker's life ended. Exactly one of the first two is set.
struct RunEnd {
    std::optional<devs::Outcome> outcome;
    std::optional<RefusalReport> refusal;
    bool crashed = false;          // the process died, so a replay under the sanitizer may find the line
    std::string sanitizer_report;  // the end of what a sanitized worker printed
};

// One worker process, for one run. Nothing here blocks. Commands are carried out in the order given, and `ended` comes
// exactly once, last, whatever happens to the worker.
class WorkerClient : public QObject {
    Q_OBJECT

public:
    // Starts the worker and has it build the model. The worker is killed when the client is destroyed.
    WorkerClient(const Plugin& plugin, LoadRequest request, QObject* parent = nullptr);

    void initialise() { process_.send(FrameType::initialise); }
    void advance(const AdvanceRequest& request = {}) { process_.send(FrameType::advance, encode(request)); }
    void finish() { process_.send(FrameType::finish); }
    // Ends the worker once the model is built, with an empty outcome and without running any of its functions.
    void dismiss() { process_.send(FrameType::dismiss); }
    // Ends the run within a second, even in a function that never returns.
    void stop();

signals:
    void built(const std::vector<std::string>& data_files);
    // The bytes are valid during the call only.
    void rows(std::span<const char> bytes);
    void traced(const std::vector<devs::TraceRow>& rows);
    void paused(const studio::Status& status);
    // The model's standard output and error.
    void printed(const QByteArray& text);
    void ended(const studio::RunEnd& end);

private:
    void pass_on_printed(const QByteArray& text);
    void handle(FrameType type, std::string_view payload);
    void escalate();
    void conclude(const std::string& how_it_died);

    WorkerProcess process_;
    QTimer patience_;
    int signals_sent_ = 0;
    const bool is_sanitized_;
    bool is_built_ = false;
    Status last_status_;
    RunEnd end_;
};

}  // namespace studio
