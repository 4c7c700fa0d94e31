// The steps of a Simulation. All that runs for every event is in this file, so that it can be inlined.
#include <algorithm>
#include <bit>
#include <cmath>

#include "devs/kernel/simulation.hpp"
#include "devs/text/number.hpp"

#define DEVS_INLINE [[gnu::always_inline]] inline

namespace devs {

template <class Call>
void Simulation::tell_watchers(const Simulator& simulator, const Call& call) {
    enter(Function::none);
    for (unsigned bits = simulator.watchers & ~unsigned{step_listeners_bit}; bits != 0; bits &= bits - 1) {
        call(*attachments_[static_cast<std::size_t>(std::countr_zero(bits))].listener);
    }
}

template <class Call>
void Simulation::tell_step_listeners(const Call& call) {
    enter(Function::none);
    for (const auto& [listener, interests] : attachments_) {
        if (interests.steps) call(*listener);
    }
}

// Scheduling

DEVS_INLINE void Simulation::enqueue(Simulator& simulator) {
    const double time = simulator.tn.sum;
    if (!(time < simulator.queued)) return;
    if (simulator.queued < inf) [[unlikely]] {
        note_outdated_entry(simulator);
    }
    simulator.queued = time;
    queue_.push(time, &simulator);
}

// Outdated entries far in the future would pile up without end.
void Simulation::note_outdated_entry(Simulator& owner) {
    owner.queued = inf;
    constexpr std::size_t always_tolerated = 1 << 15;
    if (++outdated_entries_ < model_.simulators().size() + always_tolerated) return;
    outdated_entries_ = 0;
    queue_.clear();
    for (Simulator* simulator : model_.simulators()) {
        if (simulator->queued != inf) queue_.push(simulator->queued, simulator);
    }
}

DEVS_INLINE void Simulation::make_due(Simulator& simulator) {
    simulator.pending = Simulator::imminent;
    due_.push_back(&simulator);
}

[[gnu::cold, noreturn]] static void throw_bad_ta(double ta) {
    enter(Function::ta);
    throw std::domain_error(std::isnan(ta) ? "the time advance is NaN"
                                           : "the time advance is negative (" + number_text(ta) + ")");
}

DEVS_INLINE void Simulation::schedule(Simulator& simulator, double ta) {
    simulator.last_ta = ta;
    if (ta >= inf) {
        simulator.tn = never;
    } else if (const Time tn = time_ + ta; tn.sum > instant_bound_) {
        simulator.tn = tn;
        enqueue(simulator);
    } else if (ta == 0) {
        simulator.tn = time_;
        make_due(simulator);
    } else {
        schedule_soon(simulator, ta);
    }
}

// For a time advance that is about as small as the width of the instant, or is wrong.
[[gnu::cold]] void Simulation::schedule_soon(Simulator& simulator, double ta) {
    const double width = instant_width(time_.sum, now());
    if (!(ta >= -width)) throw_bad_ta(ta);
    simulator.tn = ta > width ? time_ + ta : time_;
    if (ta > width) return enqueue(simulator);
    make_due(simulator);
}

void Simulation::schedule_first(Simulator& simulator, double ta) {
    const double elapsed = -simulator.tl.sum;
    if (elapsed == 0 || ta == inf) return schedule(simulator, ta);
    if (!(ta >= 0)) throw_bad_ta(ta);
    const double width = instant_width(elapsed, options_.start);
    if (elapsed > ta + width) {
        enter(Function::ta);
        throw std::domain_error("elapsed (" + number_text(elapsed) + ") is above the time advance (" + number_text(ta) +
                                ")");
    }
    simulator.last_ta = ta;
    simulator.tn = simulator.tl + ta;
    if (simulator.tn.sum > width) return enqueue(simulator);
    simulator.tn = time_;
    make_due(simulator);
}

// Finding the next instant

DEVS_INLINE static bool is_live(const Event& event) {
    return event.who != nullptr && event.who->tn.sum == event.time && event.who->queued == event.time;
}

// The top is a marker, an outdated entry, or one whose atomic has postponed its event.
void Simulation::discard_top() {
    const Event event = queue_.top();
    queue_.pop();
    if (event.who == nullptr) return;
    if (event.who->queued != event.time) {
        outdated_entries_ -= static_cast<std::size_t>(outdated_entries_ > 0);
        return;
    }
    event.who->queued = inf;
    enqueue(*event.who);
}

// Takes out of the queue an atomic whose event is the earliest, unless that is after `last_time`.
Simulator* Simulation::take_event(double last_time) {
    while (queue_.top().time <= last_time) {
        if (is_live(queue_.top())) [[likely]] {
            Simulator* const simulator = queue_.top().who;
            simulator->queued = inf;
            queue_.pop();
            return simulator;
        }
        discard_top();
    }
    return nullptr;
}

Time Simulation::next_discrete_time() {
    if (!due_.empty() || (select_ && select_->first())) return time_;
    while (queue_.top().time < inf && !is_live(queue_.top())) discard_top();
    return queue_.top().time < inf ? queue_.top().who->tn : never;
}

bool Simulation::is_between_events(double time) {
    const double width = instant_width(time - options_.start, time);
    return time > now() + width && time + width < next_time();
}

DEVS_INLINE void Simulation::begin_instant(Time time) {
    context.time = time_ = time;
    context.now = now();
    instant_bound_ = bound_of_instant(time.sum);
}

// A time advance such as `due - now` is rounded as coarsely as the clock itself, and so may drift. A literal period has
// either finer bits, like 0.1, or none near there, like 0.5. Returns the rounding, or 0 if there is no sign of one.
double Simulation::rounding_of(double ta) const {
    const auto bits = std::bit_cast<std::uint64_t>(ta);
    if (bits << 12 == 0) return 0;
    const double lowest_bit = ta - std::bit_cast<double>(bits & (bits - 1));
    const bool is_like_the_clock =
        lowest_bit >= 0x1p-55 * time_.sum && lowest_bit <= 0x1p-36 * std::max(time_.sum, std::abs(now()));
    return is_like_the_clock ? lowest_bit : 0;
}

// Makes `first` and all that share its instant due. All go on from one time, the earliest of the least rounded, since
// one that drifts would drag the others along and out of their own ties.
void Simulation::gather_instant(Simulator& first) {
    const double last_time = std::min(time_.sum + present_width(), std::numeric_limits<double>::max());
    Time best = time_;
    double least_rounding = rounding_of(first.last_ta);
    for (Simulator* simulator = &first; simulator != nullptr; simulator = take_event(last_time)) {
        if (const bool is_earlier = simulator->tn < best; is_earlier || least_rounding > 0) {
            const double rounding = rounding_of(simulator->last_ta);
            if (rounding < least_rounding || (rounding == least_rounding && is_earlier)) best = simulator->tn;
            least_rounding = std::min(least_rounding, rounding);
        }
        make_due(*simulator);
    }
    begin_instant(best);
}

// First an atomic is asked for, and a few events later what it points to.
void Simulation::prefetch_ahead() {
    queue_.scout([this](const Simulator& simulator) {
        prefetch_lines<3>(&simulator);
        if (const Simulator* arrived = std::exchange(prefetching_[prefetched_++ % prefetching_.size()], &simulator)) {
            arrived->prefetch_state();
            arrived->prefetch_receivers();
        }
    });
}

// Returns the imminent atomic if it is the only one; else they are due. Null also if there is no event by `last_time`.
DEVS_INLINE Simulator* Simulation::begin_next_instant(double last_time) {
    // Before an instant, an entry with its atomic's time can only be the live one.
    Simulator* first = queue_.top().who;
    const double time = queue_.top().time;
    if (time <= last_time && first != nullptr &&
        std::bit_cast<std::uint64_t>(first->tn.sum) == std::bit_cast<std::uint64_t>(time)) [[likely]] {
        first->queued = inf;
        queue_.pop();
    } else if (first = take_event(last_time); first == nullptr) {
        return nullptr;
    }
    begin_instant(first->tn);
    if (is_large_) [[unlikely]] {
        prefetch_ahead();
    }
    if (queue_.top().time > instant_bound_) [[likely]] {
        return first;
    }
    gather_instant(*first);
    return nullptr;
}

DEVS_INLINE void Simulation::count_step_at_instant(std::span<Simulator* const> firing) {
    if (counted_instant_ != time_.sum) {
        counted_instant_ = time_.sum;
        steps_before_instant_ = steps_;
    }
    if (steps_ - steps_before_instant_ >= loop_watch_from_) [[unlikely]] {
        look_for_loop(firing);
    }
}

// Transitions

DEVS_INLINE void Simulation::internal(Simulator& simulator, bool with_output) {
    context.current = &simulator;
    simulator.tl = time_;
    simulator.pending = 0;
    schedule(simulator, with_output ? simulator.output_and_internal() : simulator.internal());
    ++transitions_.internal;
}

DEVS_INLINE void Simulation::confluent(Simulator& simulator) {
    context.current = &simulator;
    simulator.tl = time_;
    simulator.pending = 0;
    schedule(simulator, simulator.confluent());
    ++transitions_.confluent;
}

DEVS_INLINE void Simulation::external(Simulator& simulator) {
    context.current = &simulator;
    const double e = time_ - simulator.tl;
    simulator.tl = time_;
    simulator.pending = 0;
    const double ta = simulator.external(e);
    // An atomic that only counted down keeps its `tn`, so that rounding in its `sigma` cannot add up. The second bound
    // tells that from restarting a long countdown after a very short time.
    const double left = simulator.last_ta - e;
    if (std::bit_cast<std::uint64_t>(ta) == std::bit_cast<std::uint64_t>(left) ||
        (left < inf && std::abs(ta - left) <= std::min(drift_tolerance * simulator.tn.sum, 0.5 * e))) {
        simulator.last_ta = ta;
    } else {
        schedule(simulator, ta);
    }
    ++transitions_.external;
}

// Under Classic DEVS, an imminent atomic that receives before it is selected.
void Simulation::preempt(Simulator& simulator) {
    context.current = &simulator;
    simulator.tl = time_;
    simulator.pending = 0;
    simulator.awaits_select = false;
    schedule(simulator, simulator.external(simulator.last_ta));
    ++transitions_.external;
}

// Any transition, at less than full speed.
void Simulation::transition(Simulator& simulator, Transition kind) {
    const bool is_imminent = kind != Transition::external || simulator.awaits_select;
    const double e = is_imminent ? simulator.last_ta : time_ - simulator.tl;
    if (continuum_) interrupt_flow_of(simulator);
    tell_watchers(simulator, [&](Listener& listener) { listener.before_transition(simulator, kind, e); });
    if (kind == Transition::internal) {
        internal(simulator, false);
    } else if (kind == Transition::confluent) {
        confluent(simulator);
    } else if (is_imminent) {
        preempt(simulator);
    } else {
        external(simulator);
    }
    tell_watchers(simulator, [&](Listener& listener) { listener.after_transition(simulator, kind); });
}

// Steps

// Where a step is wide, its atomics are asked for this many places ahead.
constexpr std::size_t lookahead = 8;

template <bool may_preempt, bool is_wide>
DEVS_INLINE void Simulation::run_receivers() {
    Simulator** const first = receivers_.data();
    Simulator** const end = context.receivers_end;
    for (Simulator** next = first; next != end; ++next) {
        if (is_wide && next + lookahead < end) prefetch_lines<2>(next[lookahead]);
        Simulator& receiver = **next;
        if (receiver.watchers == 0 && !(may_preempt && receiver.awaits_select)) [[likely]] {
            external(receiver);
        } else {
            transition(receiver, Transition::external);
        }
    }
    context.receivers_end = first;
}

void Simulation::step(std::span<Simulator* const> imminent) {
    ++steps_;
    if (has_step_listeners_) tell_step_listeners([&](Listener& listener) { listener.step_began(imminent); });
    for (std::size_t index = 0; index < imminent.size(); ++index) {
        if (is_large_ && index + lookahead < imminent.size()) imminent[index + lookahead]->prefetch_receivers();
        Simulator* const simulator = imminent[index];
        context.current = simulator;
        simulator->output();
        if (simulator->watchers != 0) {
            tell_watchers(*simulator, [&](Listener& listener) { listener.after_output(*simulator); });
        }
    }
    for (std::size_t index = 0; index < imminent.size(); ++index) {
        if (index + lookahead < imminent.size()) prefetch_lines<2>(imminent[index + lookahead]);
        Simulator* const simulator = imminent[index];
        const bool receives = (simulator->pending & Simulator::receiving) != 0;
        if (simulator->watchers != 0) [[unlikely]] {
            transition(*simulator, receives ? Transition::confluent : Transition::internal);
        } else if (receives) {
            confluent(*simulator);
        } else {
            internal(*simulator, false);
        }
    }
    run_receivers<true, true>();
    if (has_step_listeners_) tell_step_listeners([](Listener& listener) { listener.step_ended(); });
}

void Simulation::step_watched(Simulator& simulator) { step(std::array{&simulator}); }

template <bool may_preempt>
DEVS_INLINE void Simulation::step_alone(Simulator& simulator) {
    if (simulator.watchers != 0) [[unlikely]] {
        return step_watched(simulator);
    }
    ++steps_;
    internal(simulator, true);
    run_receivers<may_preempt>();
}

// Interventions

void Simulation::state_edited(Simulator& simulator) {
    guarded([&] {
        context.current = &simulator;
        context.time = simulator.tl;
        const double ta = simulator.time_advance();
        context.time = time_;
        if (ta == simulator.last_ta) return;
        if (!(ta >= 0)) throw_bad_ta(ta);
        std::erase(due_, &simulator);
        simulator.pending = 0;
        simulator.awaits_select = false;
        schedule(simulator, std::max(ta - (time_ - simulator.tl), 0.0));
        simulator.last_ta = ta;
    });
    guarded([this] { resume_flows(); });
}

void Simulation::inject(const PortInfo& port, Callback<void*> fill, double time) {
    if (port.route != nullptr || port.message->send == nullptr)
        throw Refusal("no message can be injected at this port");
    const Route route = port.bag != nullptr ? Route(port.bag) : model_.routing().resolved(Route(port.junction));
    const bool is_later = is_between_events(time);
    guarded([&] {
        std::vector<Simulator*> waiting;
        port.message->send(route, [&](void* message) {
            fill(message);
            ++steps_;
            waiting.swap(due_);
            for (Simulator* simulator : waiting) {
                simulator->pending = 0;
                simulator->awaits_select = true;
            }
        });
        if (is_later) begin_instant({time - options_.start, 0});
        reached_until_.reset();
        tell_step_listeners([](Listener& listener) { listener.step_began({}); });
        run_receivers<true>();
        for (Simulator* simulator : waiting) {
            if (std::exchange(simulator->awaits_select, false)) make_due(*simulator);
        }
        tell_step_listeners([](Listener& listener) { listener.step_ended(); });
        resume_flows();
    });
}

// Running

Reason Simulation::reason_to_pause() {
    if (stopped_) return Reason::stop;
    return interrupted_.exchange(false) ? Reason::interrupted : Reason::steps;
}

Reason Simulation::reason_for_no_event() { return next_time() == inf ? Reason::passive : Reason::until; }

Reason Simulation::run_parallel(double last_time) {
    while (steps_ < last_step_.load(std::memory_order_relaxed)) {
        Simulator* alone = due_.empty() ? begin_next_instant(last_time) : nullptr;
        if (alone == nullptr) {
            if (due_.empty()) return reason_for_no_event();
            count_step_at_instant(due_);
            if (due_.size() > 1) {
                firing_.swap(due_);
                due_.clear();
                sorter_.sort(firing_);
                step(firing_);
                continue;
            }
            alone = due_.front();
            due_.clear();
        }
        step_alone<false>(*alone);
    }
    return reason_to_pause();
}

Reason Simulation::run_classic(double last_time) {
    while (steps_ < last_step_.load(std::memory_order_relaxed)) {
        Simulator* selected = due_.empty() && !select_->first() ? begin_next_instant(last_time) : nullptr;
        if (selected == nullptr) {
            for (Simulator* simulator : due_) {
                simulator->pending = 0;
                select_->add(*simulator);
            }
            due_.clear();
            selected = select_->first();
            if (selected == nullptr) return reason_for_no_event();
            count_step_at_instant(std::array{selected});
            selected->awaits_select = false;
        }
        step_alone<true>(*selected);
    }
    return reason_to_pause();
}

}  // namespace devs
