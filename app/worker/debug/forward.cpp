#include "app/worker/debug/forward.hpp"

#include <algorithm>

namespace studio {
namespace {

// Nobody reads the middle of a long trace, and without it the run has its full speed.
constexpr std::uint64_t rows_before_gap = 20'000;
constexpr double rows_after_gap = 5'000;
constexpr double most_seconds_after_gap = 0.1;

// A move that ends within so many steps needs no replay to show its last.
constexpr std::uint64_t most_detailed_steps = 100;
constexpr double longest_replay_after_pause = 0.3;
constexpr double longest_sleep = 0.02;

}  // namespace

Order tracing_order(const Timeline& timeline, const Choices& choices) {
    const devs::Position position = timeline.position();
    return {.until = choices.until,
            .scrutiny{.levels = choices.levels},
            .trace_from{position.step, static_cast<devs::Phase>(static_cast<int>(position.phase) + 1)},
            .trace_budget = rows_before_gap};
}

Forward::Forward(Timeline& timeline, ClientLink& client, const Choices& choices, Goal goal, std::function<bool()> serve)
    : timeline_(timeline),
      client_(client),
      choices_(choices),
      goal_(std::move(goal)),
      serve_(std::move(serve)),
      first_step_(timeline.present().step()),
      is_leisurely_(goal_.manner != Goal::Manner::run || goal_.until < devs::inf || goal_.event_of || is_paced() ||
                    !choices.breakpoints.empty() || devs::has_trace(choices.levels)),
      trace_step_(first_step_) {}

Arrival Forward::go() {
    Arrival arrival;
    try {
        arrival = press_on();
    } catch (const Failure& failure) {
        timeline_.retreat(failure);
        // The failing step is made again for its rows, unless it would never end.
        const bool fails_at_once = failure.kind == Failure::Kind::thrown || failure.kind == Failure::Kind::crashed;
        trace_end(fails_at_once ? failure.step : timeline_.present().step());
        return {.halt = Halt::fault, .failure = failure};
    }
    if (arrival.halt == Halt::request && timeline_.present().seconds_since_checkpoint > longest_replay_after_pause) {
        return arrival;
    }
    trace_end(timeline_.present().step());
    if (arrival.halt == Halt::end) {
        timeline_.finish(tracing_order(timeline_, choices_));
    } else {
        timeline_.fetch_details();
    }
    return arrival;
}

Arrival Forward::press_on() {
    const bool is_run = goal_.manner == Goal::Manner::run;
    for (;;) {
        // The rows could never catch up with a run.
        if (is_run && timeline_.rows_lag()) {
            timeline_.catch_up_rows();
            restart_pace();
        } else if (const std::optional<Arrival> arrival = slice()) {
            return *arrival;
        }
        timeline_.on_progress();
        if (client_.take_pause() || (is_run && serve_())) return {Halt::request};
    }
}

Order Forward::next_order() const {
    Order order = goal_.manner == Goal::Manner::quietly ? Order() : tracing_order(timeline_, choices_);
    order.until = std::min({goal_.until, choices_.until, is_paced() ? paced_time() : devs::inf});
    order.last_step = goal_.last_step;
    if (goal_.manner == Goal::Manner::quietly) return order;

    devs::Scrutiny& scrutiny = order.scrutiny;
    scrutiny.pauses_at_level = goal_.manner == Goal::Manner::run;
    scrutiny.breakpoints = choices_.breakpoints;
    if (goal_.event_of) scrutiny.breakpoints.push_back({"event: " + *goal_.event_of});
    scrutiny.is_detailed = is_leisurely_;
    if (is_leisurely_) order.last_step = std::min(order.last_step, timeline_.present().step() + most_detailed_steps);
    if (gap_) {
        scrutiny.traces = false;
        for (devs::LevelRule& rule : scrutiny.levels) rule.level = rule.level == 1 ? 0 : rule.level;
    } else {
        order.trace_budget -= trace_rows_;
    }
    return order;
}

std::optional<Arrival> Forward::slice() {
    if (pace_ != choices_.pace) restart_pace();
    const Order order = next_order();
    const OrderReport report = timeline_.press_on(order);
    is_leisurely_ = false;
    spend_trace(report);

    if (!report.hits.empty()) {
        Arrival arrival{Halt::breakpoint, report.hits};
        std::erase_if(arrival.hits, [this](const auto& hit) { return hit.index == choices_.breakpoints.size(); });
        return arrival.hits.empty() ? Arrival() : arrival;
    }
    if (report.paused_at_level) return Arrival{Halt::level};
    if (report.position.step >= goal_.last_step) return Arrival();
    if (report.reason == devs::Reason::interrupted || report.reason == devs::Reason::steps) {
        // A run that falls behind its pace does not hurry afterwards.
        if (report.reason == devs::Reason::interrupted) restart_pace();
        return std::nullopt;
    }
    return at_end_of_events(report, order.until);
}

std::optional<Arrival> Forward::at_end_of_events(const OrderReport& report, double until) {
    if (goal_.manner == Goal::Manner::step)
        return Arrival{report.position.step > first_step_ ? Halt::arrived : Halt::end};
    if (report.reason == devs::Reason::until ||
        (goal_.manner == Goal::Manner::quietly && report.reason == devs::Reason::passive)) {
        timeline_.set_clock(until);
    }
    if (goal_.manner == Goal::Manner::quietly) return Arrival();
    if (report.reason != devs::Reason::until || until == choices_.until) return Arrival{Halt::end};
    if (until == goal_.until) return Arrival();

    // It has kept up with the pace, so one can follow all that it does.
    const double next = std::min({report.next_time, goal_.until, choices_.until});
    const double seconds = std::clamp((next - paced_time()) / pace_, 0.002, longest_sleep);
    client_.sleep(std::chrono::milliseconds(static_cast<int>(seconds * 1000)));
    is_leisurely_ = report.seconds < longest_sleep / 2;
    if (!gap_ && seconds > report.seconds) {
        trace_rows_ = 0;
        trace_seconds_ = 0;
        trace_step_ = report.position.step;
    }
    return std::nullopt;
}

double Forward::paced_time() const {
    return pace_time_ + pace_ * std::chrono::duration<double>(ClientLink::Clock::now() - pace_moment_).count();
}

void Forward::restart_pace() {
    pace_ = choices_.pace;
    pace_time_ = timeline_.clock();
    pace_moment_ = ClientLink::Clock::now();
}

void Forward::spend_trace(const OrderReport& report) {
    if (gap_) return;
    trace_rows_ += report.trace_rows;
    trace_seconds_ += report.seconds;
    if (trace_rows_ < rows_before_gap) return;
    const double share =
        std::min(rows_after_gap / static_cast<double>(trace_rows_), most_seconds_after_gap / trace_seconds_);
    const auto steps = static_cast<std::uint64_t>(share * static_cast<double>(report.position.step - trace_step_));
    gap_ = {report.position.step, steps + 1};
    const devs::TraceRow row{.position{report.position.step + 1, devs::Phase::imminents},
                             .time = report.time,
                             .text = "Steps are left out here. Go to one of them and step on to see its rows."};
    client_.send(FrameType::traced, encode(row));
}

void Forward::trace_end(std::uint64_t last_step) {
    if (!gap_) return;
    const std::uint64_t from = std::max(gap_->first_step, last_step - std::min(last_step, gap_->steps_of_end));
    if (from == gap_->first_step)
        client_.send(FrameType::trace_cut, encode(devs::Position{from + 1, devs::Phase::imminents}));
    try {
        Replica replica = timeline_.replica_at(from);
        const Order order{
            .last_step = last_step, .scrutiny{.levels = choices_.levels}, .trace_budget = rows_before_gap};
        while (timeline_.replay_slice(replica, order)) {
        }
    } catch (const Failure&) {
        // Its rows up to the failure have been sent.
    } catch (const ReplayPaused&) {
    }
}

}  // namespace studio
