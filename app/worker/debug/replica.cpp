#include "app/worker/debug/replica.hpp"

#include <csignal>
#include <system_error>

#include "app/protocol/crash_report.hpp"
#include "app/worker/debug/runner.hpp"

namespace studio {
namespace {

// SIGTERM makes a runner that is in model code report where. One that stays silent even then is killed.
constexpr std::chrono::milliseconds patience_before_kill(800);

}  // namespace

Replica::Replica(ClientLink& client, Channel channel, pid_t process, OrderReport report)
    : client_(&client), channel_(std::move(channel)), process_(process), report_(std::move(report)) {
    if (process < 0) {
        throw std::system_error(std::make_error_code(std::errc::resource_unavailable_try_again),
                                "the debugger cannot start another process");
    }
}

Replica Replica::of(Subject& subject, ClientLink& client) {
    auto [ours, theirs] = Channel::pair();
    const pid_t process = start_runner(subject, client.channel(), std::move(theirs), ours);
    const double start = subject.run.simulation().now();
    return {
        client, std::move(ours), process, {.position{0, devs::Phase::imminents}, .time = start, .next_time = start}};
}

Replica Replica::fork() {
    auto [ours, theirs] = Channel::pair();
    channel_.try_send(FrameType::fork);
    channel_.send_channel(theirs);
    Replica copy(*client_, std::move(ours), decode<pid_t>(reply()), report_);
    copy.seconds_since_checkpoint = seconds_since_checkpoint;
    return copy;
}

std::string Replica::reply() {
    for (bool was_killed = false;;) {
        if (!client_->wait_for(channel_) && !channel_.has_frame()) {
            was_killed = client_->stop_delay() > patience_before_kill;
            kill(process_, was_killed ? SIGKILL : SIGTERM);
            continue;
        }
        std::optional<Frame> frame = channel_.try_receive();
        if (!frame) {
            const std::string how = was_killed ? "it did not return, and was stopped" : "its process was ended";
            throw Failure{Failure::Kind::vanished, {.time = report_.time, .cause = "some time later, " + how}, step()};
        }
        if (frame->type == FrameType::crashed) {
            const auto crash = decode<CrashReport>(frame->payload);
            const bool is_error = crash.reason == devs::Reason::error;
            throw Failure{is_error ? Failure::Kind::crashed : Failure::Kind::stopped, fault_of(crash), crash.step};
        }
        if (frame->type != FrameType::rows && frame->type != FrameType::traced) return std::move(frame->payload);
        client_->send(frame->type, frame->payload);
        client_->renew_patience();
    }
}

const OrderReport& Replica::carry_out(const Order& order) {
    channel_.try_send(FrameType::order, encode(order));
    report_ = decode<OrderReport>(reply());
    seconds_since_checkpoint += report_.seconds;
    if (report_.fault) throw Failure{Failure::Kind::thrown, *report_.fault, step()};
    if (!report_.refusal.empty()) throw devs::Refusal(report_.refusal);
    return report_;
}

EncodedAnswer Replica::ask(const Question& question, double time) {
    channel_.try_send(FrameType::question, encode(TimedQuestion{question, time}));
    return decode<EncodedAnswer>(reply());
}

devs::Findings Replica::findings() {
    channel_.try_send(FrameType::findings);
    return decode<devs::Findings>(reply());
}

}  // namespace studio
