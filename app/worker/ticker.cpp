#include "app/worker/ticker.hpp"

#include <sys/time.h>

#include <csignal>

namespace studio {
namespace {

devs::Simulation* ticking_simulation = nullptr;

void set_period(suseconds_t microseconds) {
    const itimerval timer{{0, microseconds}, {0, microseconds}};
    setitimer(ITIMER_REAL, &timer, nullptr);
}

}  // namespace

Ticker::Ticker(devs::Simulation& simulation, std::chrono::microseconds period) {
    ticking_simulation = &simulation;
    struct sigaction action {};
    action.sa_flags = SA_RESTART | SA_ONSTACK;
    action.sa_handler = [](int) { ticking_simulation->interrupt(); };
    sigaction(SIGALRM, &action, nullptr);
    set_period(period.count());
}

Ticker::~Ticker() { set_period(0); }

}  // namespace studio
