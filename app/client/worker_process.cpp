#include "app/client/worker_process.hpp"

#include <QCoreApplication>
#include <cstring>

namespace studio {
namespace {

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

}  // namespace

WorkerProcess::WorkerProcess(const Plugin& plugin, QObject* parent) : QObject(parent) {
    connect(&process_, &QProcess::readyReadStandardOutput, this, &WorkerProcess::read_frames);
    connect(&process_, &QProcess::readyReadStandardError, this,
            [this] { emit printed(process_.readAllStandardError()); });
    connect(&process_, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        emit gone(status == QProcess::CrashExit
                      ? std::string("the worker process was ended by a signal: ") + strsignal(code)
                      : "the worker process exited with status " + std::to_string(code));
    });
    // Queued, since it may come before the caller has connected to `gone`.
    connect(
        &process_, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error != QProcess::FailedToStart) return;
            emit gone("cannot start " + process_.program().toStdString() + ": " + process_.errorString().toStdString());
        },
        Qt::QueuedConnection);

    process_.setProcessEnvironment(worker_environment(plugin));
    process_.start(QCoreApplication::applicationDirPath() + "/devs-worker",
                   plugin.preload.empty() ? QStringList() : QStringList("--print-stack"));
}

WorkerProcess::~WorkerProcess() {
    process_.disconnect(this);
    process_.kill();
    process_.waitForFinished();
}

void WorkerProcess::send(FrameType type, const std::string& payload) {
    if (!is_running()) return;
    const FrameHeader header{type, static_cast<std::uint32_t>(payload.size())};
    process_.write(reinterpret_cast<const char*>(&header), sizeof header);
    process_.write(payload.data(), header.size);
}

void WorkerProcess::read_frames() {
    FrameHeader header{};
    constexpr qint64 header_size = sizeof header;
    while (process_.peek(reinterpret_cast<char*>(&header), header_size) == header_size &&
           process_.bytesAvailable() >= header_size + header.size) {
        process_.skip(header_size);
        payload_.resize(std::max<std::size_t>(payload_.size(), header.size));
        process_.read(payload_.data(), header.size);
        emit received(header.type, {payload_.data(), header.size});
    }
}

}  // namespace studio
