#pragma once

#include <QObject>

#include "app/protocol/sweep_messages.hpp"

namespace studio {

// One core's share of a sweep, here or on another machine. Destroying it ends its work.
class Runner : public QObject {
    Q_OBJECT

public:
    // Answers each run in order, from the event loop. The batch before must have been answered.
    virtual void run(const Batch& batch) = 0;

signals:
    void answered(const studio::RunResult& result);
    // The model's standard output and error.
    void printed(const QByteArray& text);
};

}  // namespace studio
