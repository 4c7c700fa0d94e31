#include "app/worker/session.hpp"

#include <cxxabi.h>
#include <dlfcn.h>
#include <sys/time.h>

#include <csignal>
#include <cstdlib>
#include <memory>

#include "app/worker/crash_guard.hpp"

namespace studio {
namespace {

devs::Simulation* ticking_simulation = nullptr;

// Interrupts a simulation a few times a second while it exists. The engine then needs no clock and no polling.
class Ticker {
public:
    explicit Ticker(devs::Simulation& simulation) {
        ticking_simulation = &simulation;
        struct sigaction action {};
        action.sa_flags = SA_RESTART | SA_ONSTACK;
        action.sa_handler = [](int) { ticking_simulation->interrupt(); };
        sigaction(SIGALRM, &action, nullptr);
        set_period(40'000);
    }
    Ticker(const Ticker&) = delete;
    Ticker& operator=(const Ticker&) = delete;
    ~Ticker() { set_period(0); }

private:
    static void set_period(suseconds_t microseconds) {
        const itimerval timer{{0, microseconds}, {0, microseconds}};
        setitimer(ITIMER_REAL, &timer, nullptr);
    }
};

std::string why_not_loaded() {
    std::string cause = dlerror();
    const std::string marker = "undefined symbol: ";
    const std::size_t found = cause.find(marker);
    if (found == std::string::npos) return "cannot load the compiled model: " + cause;
    const std::string symbol = cause.substr(found + marker.size());
    const std::unique_ptr<char, void (*)(void*)> name(abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr),
                                                      std::free);
    return (name ? name.get() : symbol) + " is declared and used, but defined nowhere";
}

devs::Root load_root(const LoadRequest& request) {
    void* const plugin = dlopen(request.plugin.c_str(), RTLD_NOW);
    const auto* const roots = static_cast<const devs::Root*>(plugin ? dlsym(plugin, "devs_roots") : nullptr);
    if (roots == nullptr) throw devs::Refusal(why_not_loaded());
    for (std::size_t index = 0; index <= request.experiment; ++index) {
        if (roots[index] == nullptr) throw devs::Refusal("the compiled model lacks this experiment");
    }
    return roots[request.experiment];
}

}  // namespace

void Session::serve() {
    try {
        while (!is_over_) {
            const Frame frame = channel_.receive();
            switch (frame.type) {
            case FrameType::load: load(decode<LoadRequest>(frame.payload)); break;
            case FrameType::initialise:
                report_pause(run_->initialise() ? devs::Reason::steps : devs::Reason::error);
                break;
            case FrameType::advance: advance(decode<AdvanceRequest>(frame.payload)); break;
            case FrameType::finish: end(run_->finish()); break;
            case FrameType::dismiss: end(run_->progress()); break;
            default: break;  // a pause that came after the run had paused by itself
            }
        }
    } catch (const devs::Refusal& refusal) {
        channel_.send(FrameType::refused, encode(RefusalReport{refusal.what(), refusal.file, refusal.line}));
    } catch (const std::bad_alloc&) {
        report_crashes_of(nullptr);
        run_.reset();
        channel_.send(FrameType::refused, encode(RefusalReport{"the run does not fit into the available memory"}));
    }
}

void Session::load(const LoadRequest& request) {
    devs::RowSink sink;
    if (request.records) {
        sink = [this](std::span<const char> rows) { channel_.send(FrameType::rows, {rows.data(), rows.size()}); };
    }
    report_crashes_of(&run_.emplace(load_root(request), request.settings, std::move(sink)));
    channel_.send(FrameType::built);
}

void Session::advance(const AdvanceRequest& request) {
    const Ticker ticker(run_->simulation());
    const std::uint64_t first_step = run_->simulation().steps();
    for (;;) {
        const devs::Reason reason =
            run_->advance(request.until, request.most_steps - (run_->simulation().steps() - first_step));
        if (reason != devs::Reason::interrupted || channel_.has_frame()) return report_pause(reason);
        run_->flush();
        channel_.send(FrameType::progress, encode(status()));
    }
}

Status Session::status() {
    const devs::Outcome progress = run_->progress();
    return {.reason = progress.reason,
            .time = progress.time,
            .steps = run_->simulation().steps(),
            .transitions = progress.transitions};
}

void Session::report_pause(devs::Reason reason) {
    if (reason == devs::Reason::error) return end(run_->finish());
    run_->flush();
    Status paused = status();
    paused.next_time = run_->simulation().next_time();
    channel_.send(FrameType::paused, encode(paused));
}

void Session::end(const devs::Outcome& outcome) {
    channel_.send(FrameType::ended, encode(outcome));
    is_over_ = true;
}

}  // namespace studio
