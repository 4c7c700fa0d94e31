#pragma once

#include <QObject>
#include <QProcess>

#include "app/protocol/frame.hpp"
#include "codegen/build/builder.hpp"

namespace studio {

// A running devs-worker, and the frames to and from it.
class WorkerProcess : public QObject {
    Q_OBJECT

public:
    explicit WorkerProcess(const Plugin& plugin, QObject* parent = nullptr);
    // Kills the worker.
    ~WorkerProcess() override;

    void send(FrameType type, const std::string& payload = {});
    bool is_running() const { return process_.state() != QProcess::NotRunning; }
    void terminate() { process_.terminate(); }
    void kill() { process_.kill(); }

signals:
    // The payload is valid during the call only.
    void received(studio::FrameType type, std::string_view payload);
    // The model's standard output and error.
    void printed(const QByteArray& text);
    // Once, last.
    void gone(const std::string& how);

private:
    void read_frames();

    QProcess process_;
    std::vector<char> payload_;
};

}  // namespace studio
