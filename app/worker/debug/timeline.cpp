#include "app/worker/debug/timeline.hpp"

#include <algorithm>

namespace studio {
namespace {

// Whoever steps back is likely to do so again, so a long replay leaves a checkpoint this far before its end.
constexpr std::uint64_t steps_kept_near = 500;
constexpr const char* outside_cause = ": the model depends on something outside it, such as a clock.";

}  // namespace

void Timeline::begin(Order order) {
    viewer_.reset();
    present_.reset();
    checkpoints_.clear();
    restart_rows();
    interventions_.clear();
    furthest_step_ = last_printed_step_ = 0;
    furthest_report_.reset();
    furthest_entered_ = {};
    printed_finish_.reset();
    furthest_time_ = start_time();
    make_present(Replica::of(subject_, client_));

    order.task = Order::Task::initialise;
    order.prints = true;
    present_->carry_out(order);
    checkpoints_.add(*present_);
    restart_rows();
}

void Timeline::make_present(Replica replica) {
    present_ = std::move(replica);
    viewer_.reset();
    clock_ = -devs::inf;
    note_reach();
}

void Timeline::check_replay() {
    const OrderReport& now = present_->report();
    if (!is_initialised() || present_->step() < furthest_step_) return;
    const std::optional<OrderReport> before = std::exchange(furthest_report_, now);
    if (!before || before->position != now.position) return;
    if (before->time != now.time || before->next_time != now.next_time || before->transitions != now.transitions) {
        client_.notice(std::string("The replay differs from the first run") + outside_cause);
    }
}

void Timeline::note_reach() {
    check_replay();
    furthest_step_ = std::max(furthest_step_, present_->step());
    furthest_time_ = std::max(furthest_time_, clock());
    if (rows_.is_torn_before(furthest_step_)) restart_rows();
}

// Forward

const OrderReport& Timeline::press_on(Order order) {
    viewer_.reset();
    order.interventions = interventions_;
    order.prints = present_->step() >= last_printed_step_;
    if (!order.prints) order.last_step = std::min(order.last_step, last_printed_step_);
    try {
        last_printed_step_ = std::max(last_printed_step_, rows_.carry_out(*present_, order).position.step);
    } catch (const Failure& failure) {
        last_printed_step_ = std::max(last_printed_step_, failure.step);
        throw;
    }
    note_reach();
    checkpoints_.offer(*present_);
    return present_->report();
}

void Timeline::set_clock(double time) {
    clock_ = std::max(clock_, time);
    note_reach();
}

bool Timeline::enter_step(Order order) {
    order.task = Order::Task::enter_step;
    order.last_step = present_->step() + 1;
    order.scrutiny.is_detailed = true;
    order.interventions = interventions_;
    Replica viewer = present_->fork();
    if (!viewer.carry_out(order).position.is_within_step()) return false;
    viewer_ = std::move(viewer);
    furthest_entered_ = std::max(furthest_entered_, position());
    return true;
}

void Timeline::finish(Order order) {
    order.task = Order::Task::finish;
    const std::pair end(present_->step(), order.until);
    order.prints = std::exchange(printed_finish_, end) != end;
    Replica viewer = present_->fork();
    viewer.carry_out(order);
    viewer_ = std::move(viewer);
    set_clock(viewer_time());
}

bool Timeline::finish_again(double until) {
    if (printed_finish_ != std::pair(present_->step(), until)) return false;
    finish({.until = until});
    return true;
}

// Back

bool Timeline::replay_slice(Replica& replica, Order order) {
    order.interventions = interventions_;
    const OrderReport& report = replica.carry_out(order);
    on_progress();
    return report.reason == devs::Reason::interrupted && replica.step() < order.last_step;
}

void Timeline::replay(Replica& replica, const Order& order) {
    while (replica.step() < order.last_step && replay_slice(replica, order)) {
        checkpoints_.offer(replica);
        if (client_.take_pause()) throw ReplayPaused{};
    }
}

Replica Timeline::replica_at(std::uint64_t step, const std::function<bool()>& goes_on) {
    const bool is_present_nearer =
        present_ && present_->step() <= step && present_->step() > checkpoints_.step_before(step);
    Replica replica = is_present_nearer ? present_->fork() : checkpoints_.fork_before(step);
    // A search leaves no checkpoints, which would crowd out those near the present.
    while (goes_on && replay_slice(replica, {.last_step = step})) {
        if (!goes_on()) throw ReplayPaused{};
    }
    if (step - replica.step() > 4 * steps_kept_near) {
        replay(replica, {.last_step = step - steps_kept_near});
        checkpoints_.add(replica);
    }
    replay(replica, {.last_step = step});
    if (replica.step() != step) {
        client_.notice(std::string("The replay ended early") + outside_cause);
    }
    return replica;
}

Replica Timeline::detailed_replica_at(std::uint64_t step) {
    if (step == 0) return replica_at(0);
    Replica replica = replica_at(step - 1);
    replay(replica, {.last_step = step, .scrutiny{.is_detailed = true}});
    return replica;
}

void Timeline::go_to(devs::Position position, double until) {
    const std::uint64_t steps = position.complete_steps();
    const bool is_there = present_ && present_->step() == steps;
    if (position.is_within_step()) {
        make_present(is_there ? std::move(*present_) : replica_at(steps));
        enter_step({.until = until, .phase = position.phase});
    } else {
        make_present(is_there && present_->report().has_details ? std::move(*present_) : detailed_replica_at(steps));
    }
}

void Timeline::go_to_time(double time) {
    std::uint64_t step = furthest_step_;
    if (time < furthest_time_) {
        Replica scout = checkpoints_.fork_before(checkpoints_.step_before_time(time));
        replay(scout, {.until = time, .last_step = furthest_step_});
        step = scout.step();
    }
    go_to({step});
    set_clock(std::min({time, furthest_time_, present_->report().next_time}));
}

void Timeline::fetch_details() {
    if (viewer_ || present_->report().has_details) return;
    const double time = clock();
    go_to(position());
    set_clock(time);
}

void Timeline::go_before(const Failure& failure) {
    using devs::Function;
    const Function function = failure.fault.function;
    if (failure.kind == Failure::Kind::vanished || function == Function::finish || failure.step == 0) {
        return go_to({failure.step});
    }
    if (failure.kind == Failure::Kind::thrown && function == Function::ta) {
        // A zero-time loop is found between two steps, so its last step is whole.
        try {
            return go_to({failure.step});
        } catch (const Failure&) {
        }
    }
    const bool is_in_transition = function != Function::lambda && function != Function::none;
    go_to({failure.step, is_in_transition ? devs::Phase::route : devs::Phase::imminents});
}

void Timeline::retreat(const Failure& failure) {
    viewer_.reset();
    present_.reset();
    client_.take_pause();
    if (!is_initialised()) return make_present(Replica::of(subject_, client_));
    try {
        go_before(failure);
    } catch (const Failure&) {
        client_.take_pause();
        client_.notice("The model failed in the replay too, so this is an earlier step.");
    } catch (const ReplayPaused&) {
    }
    if (!present_) make_present(checkpoints_.fork_before(std::max<std::uint64_t>(failure.step, 1) - 1));
    note_reach();
    // Nobody knows how far its rows went.
    if (failure.kind == Failure::Kind::vanished) restart_rows();
}

void Timeline::restore() {
    const devs::Position before = position();
    // As after a fault in `finish`, no step is to blame.
    retreat({.kind = Failure::Kind::thrown, .fault{.function = devs::Function::finish}, .step = present_->step()});
    if (!before.is_within_step() || !is_initialised()) return;
    try {
        enter_step({.phase = before.phase});
    } catch (const Failure&) {
    }
}

// Changing the timeline

void Timeline::drop_after(std::uint64_t step, double time) {
    checkpoints_.drop_after(step);
    std::erase_if(interventions_, [step](const devs::Intervention& made) { return made.step > step; });
    furthest_step_ = step;
    furthest_time_ = time;
    last_printed_step_ = std::min(last_printed_step_, step);
    furthest_report_.reset();
    furthest_entered_ = {};
    printed_finish_.reset();
    if (rows_.goes_beyond(step) || rows_.has_curves_after(time)) restart_rows();
}

void Timeline::schedule(devs::Intervention intervention) {
    intervention.step = present_->step() + 1;
    intervention.time = clock();
    Replica trial = present_->fork();
    try {
        const Order order{.last_step = intervention.step, .interventions{intervention}};
        intervention.time = trial.carry_out(order).time;
    } catch (const Failure& failure) {
        throw devs::Refusal(devs::fault_text(failure.fault));
    }
    make_present(std::move(*present_));
    drop_after(present_->step(), clock());
    interventions_.push_back(std::move(intervention));
}

void Timeline::end_at(double time) {
    if (position().phase == devs::Phase::finish) {
        viewer_.reset();
        fetch_details();
    }
    if (time >= std::max(furthest_time_, clock())) return;
    const devs::Position before = position();
    const double time_before = clock();
    go_to_time(time);
    drop_after(present_->step(), time);
    if (time_before > time) return;
    go_to(before);
    set_clock(time_before);
}

// Rows

void Timeline::observe(const std::vector<std::string>& globs) {
    observed_ = globs;
    restart_rows();
}

void Timeline::restart_rows() {
    const bool records = is_initialised() && !observed_.empty();
    try {
        rows_.restart(observed_, records ? std::optional(checkpoints_.fork_before(0)) : std::nullopt);
    } catch (const Failure& failure) {
        client_.notice("Nothing is observed, since that failed " + devs::fault_text(failure.fault));
    }
    if (rows_lag()) catch_up_rows();
}

void Timeline::catch_up_rows() {
    Replica& recorder = *rows_.recorder();
    try {
        const OrderReport& report =
            rows_.carry_out(recorder, {.last_step = furthest_step_, .interventions = interventions_});
        if (recorder.step() != furthest_step_ && report.reason == devs::Reason::interrupted) return;
        // Curves go on after the last step.
        if (furthest_time_ > report.time && furthest_time_ < report.next_time)
            rows_.carry_out(recorder, {.until = furthest_time_});
        rows_.dismiss_recorder();
    } catch (const Failure& failure) {
        rows_.break_off();
        client_.notice("The observations end early: " + devs::fault_text(failure.fault));
    }
}

}  // namespace studio
