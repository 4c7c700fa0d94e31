#include "app/worker/session.hpp"

#include "app/worker/ticker.hpp"
#include "devs/blocks/arrivals.hpp"

namespace studio {

Session::Session(const Channel& channel, Subject& subject, const std::vector<devs::LevelRule>& levels)
    : channel_(channel), subject_(subject), debuggee_(subject.debuggee), scrutiny_{levels} {
    debuggee_.check(levels);
    debuggee_.scrutinise(scrutiny_);
}

void Session::serve() {
    channel_.send(FrameType::built, encode(devs::project_files()));
    while (!is_over_) {
        const Frame frame = channel_.receive();
        switch (frame.type) {
        case FrameType::initialise:
            report_pause(debuggee_.initialise() ? devs::Reason::steps : devs::Reason::error);
            break;
        case FrameType::advance: advance(decode<AdvanceRequest>(frame.payload)); break;
        case FrameType::finish: end(debuggee_.finish()); break;
        case FrameType::dismiss: end(subject_.run.progress()); break;
        default: break;
        }
    }
}

void Session::advance(const AdvanceRequest& request) {
    scrutiny_.pauses_at_level = request.pauses_at_level;
    debuggee_.scrutinise(scrutiny_);
    const Ticker ticker(subject_.run.simulation(), std::chrono::milliseconds(40));
    for (;;) {
        const devs::Reason reason = debuggee_.advance(devs::inf, ~std::uint64_t{0});
        if (reason != devs::Reason::interrupted || debuggee_.paused_at_level() || channel_.has_frame()) {
            return report_pause(reason);
        }
        subject_.flush();
        channel_.send(FrameType::progress, encode(status()));
    }
}

Status Session::status() const {
    const devs::Outcome progress = subject_.run.progress();
    return {.reason = progress.reason, .time = progress.time, .transitions = progress.transitions};
}

void Session::report_pause(devs::Reason reason) {
    if (reason == devs::Reason::error) return end(debuggee_.finish());
    subject_.flush();
    channel_.send(FrameType::paused, encode(status()));
}

void Session::end(const devs::Outcome& outcome) {
    subject_.flush();
    channel_.send(FrameType::ended, encode(outcome));
    is_over_ = true;
}

}  // namespace studio
