#include "app/client/worker_client.hpp"

#include "app/protocol/crash_report.hpp"

namespace studio {
namespace {

constexpr int milliseconds_of_patience = 300;
constexpr std::size_t longest_sanitizer_report = 1 << 18;

}  // namespace

WorkerClient::WorkerClient(const Plugin& plugin, LoadRequest request, QObject* parent)
    : QObject(parent), process_(plugin), is_sanitized_(!plugin.preload.empty()) {
    last_status_.time = request.settings.run.start;
    patience_.setInterval(milliseconds_of_patience);
    connect(&patience_, &QTimer::timeout, this, &WorkerClient::escalate);
    connect(&process_, &WorkerProcess::received, this, &WorkerClient::handle);
    connect(&process_, &WorkerProcess::printed, this, &WorkerClient::pass_on_printed);
    connect(&process_, &WorkerProcess::gone, this, &WorkerClient::conclude);
    request.plugin = plugin.path.string();
    process_.send(FrameType::load, encode(request));
}

void WorkerClient::stop() {
    if (patience_.isActive() || !process_.is_running()) return;
    finish();
    patience_.start();
}

// SIGTERM makes a worker that is in model code report where. One that stays silent even then is killed.
void WorkerClient::escalate() {
    if (++signals_sent_ < 3) {
        process_.terminate();
    } else {
        process_.kill();
    }
}

void WorkerClient::pass_on_printed(const QByteArray& text) {
    if (is_sanitized_) {
        std::string& report = end_.sanitizer_report;
        report.append(text.constData(), static_cast<std::size_t>(text.size()));
        if (report.size() > 2 * longest_sanitizer_report) report.erase(0, longest_sanitizer_report);
    }
    emit printed(text);
}

void WorkerClient::handle(FrameType type, std::string_view payload) {
    // A worker that is handing over its last rows is not stuck.
    if (patience_.isActive()) patience_.start();
    switch (type) {
    case FrameType::built:
        is_built_ = true;
        emit built(decode<std::vector<std::string>>(payload));
        break;
    case FrameType::refused: end_.refusal = decode<RefusalReport>(payload); break;
    case FrameType::rows: emit rows(payload); break;
    case FrameType::traced: emit traced(decode_all<devs::TraceRow>(payload)); break;
    case FrameType::progress: last_status_ = decode<Status>(payload); break;
    case FrameType::paused: emit paused(last_status_ = decode<Status>(payload)); break;
    case FrameType::ended: end_.outcome = decode<devs::Outcome>(payload); break;
    case FrameType::crashed: {
        if (end_.outcome || end_.refusal) break;
        const auto report = decode<CrashReport>(payload);
        end_.crashed = report.reason == devs::Reason::error;
        if (is_built_) {
            end_.outcome = outcome_of(report);
        } else {
            end_.refusal = {building_crash_text(report)};
        }
        break;
    }
    default: break;
    }
}

void WorkerClient::conclude(const std::string& how_it_died) {
    const bool was_stopped = patience_.isActive();
    patience_.stop();
    if (!end_.outcome && !end_.refusal) {
        if (is_built_ || was_stopped) {
            end_.outcome = {was_stopped ? devs::Reason::interrupted : devs::Reason::error, last_status_.time,
                            last_status_.transitions};
            if (!was_stopped)
                end_.outcome->fault = {.time = last_status_.time, .cause = "some time later, " + how_it_died};
        } else {
            end_.refusal = {how_it_died};
        }
    }
    emit ended(end_);
}

}  // namespace studio
