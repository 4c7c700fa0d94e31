#include "app/cli/key_stepper.hpp"

#include <unistd.h>

#include <iostream>

namespace studio {

// A job in the background would be suspended for touching the terminal.
bool KeyStepper::has_terminal() { return tcgetpgrp(STDIN_FILENO) == getpgrp() && isatty(STDERR_FILENO) != 0; }

KeyStepper::KeyStepper(WorkerClient& client) : client_(client), keys_(STDIN_FILENO, QSocketNotifier::Read) {
    tcgetattr(STDIN_FILENO, &terminal_);
    termios single_keys = terminal_;
    single_keys.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    single_keys.c_cc[VMIN] = 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &single_keys);

    keys_.setEnabled(false);
    QObject::connect(&keys_, &QSocketNotifier::activated, [this] { on_key(); });
    QObject::connect(&client, &WorkerClient::paused, &keys_, [this](const Status& status) { on_pause(status); });
    std::cerr << "Press Enter for the next step, c to continue without waiting, q to end the run.\n";
    client.initialise();
}

KeyStepper::~KeyStepper() { tcsetattr(STDIN_FILENO, TCSANOW, &terminal_); }

void KeyStepper::on_pause(const Status& status) {
    if (status.reason == devs::Reason::interrupted || status.reason == devs::Reason::steps) {
        keys_.setEnabled(true);
    } else {
        client_.finish();
    }
}

void KeyStepper::on_key() {
    keys_.setEnabled(false);
    char key = 0;
    if (read(STDIN_FILENO, &key, 1) != 1 || key == 'q' || key == static_cast<char>(terminal_.c_cc[VEOF])) {
        client_.finish();
    } else {
        client_.advance({.pauses_at_level = key != 'c'});
    }
}

}  // namespace studio
