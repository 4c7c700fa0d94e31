#include "app/cli/interruption.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <system_error>

namespace studio {
namespace {

int wake_pipe[2];

void set_interrupt_handler(void (*handler)(int)) {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, handler);
}

}  // namespace

Interruption::Interruption(std::function<void()> handle) {
    if (pipe2(wake_pipe, O_CLOEXEC | O_NONBLOCK) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
    notifier_.emplace(wake_pipe[0], QSocketNotifier::Read);
    QObject::connect(&*notifier_, &QSocketNotifier::activated, [handle = std::move(handle)] {
        char byte = 0;
        if (read(wake_pipe[0], &byte, 1) == 1) handle();
    });
    set_interrupt_handler([](int) { [[maybe_unused]] const ssize_t written = write(wake_pipe[1], "!", 1); });
}

Interruption::~Interruption() {
    set_interrupt_handler(SIG_DFL);
    notifier_.reset();
    for (const int end : wake_pipe) close(end);
}

}  // namespace studio
