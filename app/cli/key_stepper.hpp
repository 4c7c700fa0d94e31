#pragma once

#include <termios.h>

#include <QSocketNotifier>

#include "app/client/worker_client.hpp"

namespace studio {

// Gives the commands for a run that waits for a key after each step of a component at debug level 2 or 3.
class KeyStepper {
public:
    // Whether somebody can press a key and see what it does.
    static bool has_terminal();

    explicit KeyStepper(WorkerClient& client);
    KeyStepper(const KeyStepper&) = delete;
    KeyStepper& operator=(const KeyStepper&) = delete;
    ~KeyStepper();

private:
    void on_pause(const Status& status);
    void on_key();

    WorkerClient& client_;
    QSocketNotifier keys_;
    termios terminal_{};
};

}  // namespace studio
