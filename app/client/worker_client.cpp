#include "app/client/worker_client.hpp"

#include <QCoreApplication>
#include <cstring>

namespace studio {
namespace {

constexpr int milliseconds_of_patience = 300;
constexpr std::size_t longest_sanitizer_report = 1 << 18;

QProcessEnvironment worker_environment(const Plugin& plugin) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const auto prepend = [&](const char* name, const QString& value) {
        environment.insert(name, environment.contains(name) ? value + ':' + environment.value(name) : value);
    };
    // Huge pages for what states allocate; glibc offers them through this variable only.
    prepend("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");
    if (!plugin.preload.empty()) {
        prepend("LD_PRELOAD", QString::fromStdString(plugin.preload.string()));
        prepend("ASAN_OPTIONS", "abort_on_error=1:detect_leaks=0:detect_odr_violation=0:print_legend=0:color=never");
        prepend("UBSAN_OPTIONS", "abort_on_error=1:color=never");
    }
    return environment;
}

devs::Outcome outcome_of(const CrashReport& report) {
    return {.reason = report.reason,
            .time = report.time,
            .transitions = report.transitions,
            .setup_seconds = report.setup_seconds,
            .run_seconds = report.run_seconds,
            .fault = devs::Fault{report.path, report.class_name, report.function, report.time, report.cause}};
}

}  // namespace

WorkerClient::WorkerClient(const Plugin& plugin, LoadRequest request, QObject* parent)
    : QObject(parent), is_sanitized_(!plugin.preload.empty()) {
    last_status_.time = request.settings.run.start;
    patience_.setInterval(milliseconds_of_patience);
    connect(&patience_, &QTimer::timeout, this, &WorkerClient::escalate);
    connect(&process_, &QProcess::readyReadStandardOutput, this, &WorkerClient::read_frames);
    connect(&process_, &QProcess::readyReadStandardError, this, &WorkerClient::read_printed);
    connect(&process_, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        conclude(status == QProcess::CrashExit
                     ? std::string("the worker process was ended by a signal: ") + strsignal(code)
                     : "the worker process exited with status " + std::to_string(code));
    });
    // Queued, since it may come before the caller has connected to `ended`.
    connect(
        &process_, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error != QProcess::FailedToStart) return;
            conclude("cannot start " + process_.program().toStdString() + ": " + process_.errorString().toStdString());
        },
        Qt::QueuedConnection);

    process_.setProcessEnvironment(worker_environment(plugin));
    process_.start(QCoreApplication::applicationDirPath() + "/devs-worker", {});
    request.plugin = plugin.path.string();
    send(FrameType::load, encode(request));
}

WorkerClient::~WorkerClient() {
    process_.disconnect(this);
    process_.kill();
    process_.waitForFinished();
}

void WorkerClient::send(FrameType type, const std::string& payload) {
    if (process_.state() == QProcess::NotRunning) return;
    const FrameHeader header{type, static_cast<std::uint32_t>(payload.size())};
    process_.write(reinterpret_cast<const char*>(&header), sizeof header);
    process_.write(payload.data(), header.size);
}

void WorkerClient::stop() {
    if (patience_.isActive() || process_.state() == QProcess::NotRunning) return;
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

void WorkerClient::read_frames() {
    FrameHeader header{};
    constexpr qint64 header_size = sizeof header;
    while (process_.peek(reinterpret_cast<char*>(&header), header_size) == header_size &&
           process_.bytesAvailable() >= header_size + header.size) {
        process_.skip(header_size);
        payload_.resize(std::max<std::size_t>(payload_.size(), header.size));
        process_.read(payload_.data(), header.size);
        handle(header.type, {payload_.data(), header.size});
    }
    // A worker that is handing over its last rows is not stuck.
    if (patience_.isActive()) patience_.start();
}

void WorkerClient::read_printed() {
    const QByteArray text = process_.readAllStandardError();
    if (is_sanitized_) {
        std::string& report = end_.sanitizer_report;
        report.append(text.constData(), static_cast<std::size_t>(text.size()));
        if (report.size() > 2 * longest_sanitizer_report) report.erase(0, longest_sanitizer_report);
    }
    emit printed(text);
}

void WorkerClient::handle(FrameType type, std::string_view payload) {
    switch (type) {
    case FrameType::built:
        is_built_ = true;
        emit built();
        break;
    case FrameType::refused: end_.refusal = decode<RefusalReport>(payload); break;
    case FrameType::rows: emit rows(payload); break;
    case FrameType::progress: emit progressed(last_status_ = decode<Status>(payload)); break;
    case FrameType::paused: emit paused(last_status_ = decode<Status>(payload)); break;
    case FrameType::ended: end_.outcome = decode<devs::Outcome>(payload); break;
    case FrameType::crashed: {
        if (end_.outcome || end_.refusal) break;
        CrashReport report{};
        payload.copy(reinterpret_cast<char*>(&report), sizeof report);
        end_.crashed = report.reason == devs::Reason::error;
        if (is_built_) {
            end_.outcome = outcome_of(report);
        } else {
            end_.refusal = {std::string("an expression crashed while the model was built: ") + report.cause};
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
