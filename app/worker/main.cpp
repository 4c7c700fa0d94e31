// The process in which users' code runs, so that a crash or an endless loop costs the editor nothing.
#include <unistd.h>

#include <csignal>
#include <cstdio>

#include "app/worker/crash_guard.hpp"
#include "app/worker/linux.hpp"
#include "app/worker/session.hpp"

int main() {
    if (isatty(STDIN_FILENO) != 0) {
        std::fputs("devs-worker is started by devs and devs-studio; run one of those.\n", stderr);
        return 2;
    }
    studio::die_with_parent();
    // A terminal sends Ctrl-C to the client too, which ends the run in order.
    std::signal(SIGINT, SIG_IGN);

    const studio::Channel channel;
    studio::guard_against_crashes(channel);
    // The sanitizer reserves terabytes that it never uses.
    if (!studio::is_sanitized()) studio::limit_memory_to_available();

    studio::Session session(channel);
    session.serve();
    studio::exit_in_order();
}
