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
    for (unsigned bits = simulator.watchers; bits != 0; bits &= bits - 1) {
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
    const bool had_entry = simulator.queued != inf;
    simulator.queued = time;
    queue_.push({time, &simulator});
    if (had_entry) [[unlikely]] {
        note_outdated_entry();
    }
}

// Outdated entries far in the future would pile up without end.
void Simulation::note_outdated_entry() {
    constexpr std::size_t always_tolerated = 1 << 15;
    if (++outdated_entries_ < model_.simulators().size() + always_tolerated) return;
    outdated_entries_ = 0;
    queue_ = EventQueue();
    for (Simulator* simulator : model_.simulators()) {
        if (simulator->queued != inf) queue_.push({simulator->queued, simulator});
    }
}

DEVS_INLINE void Simulation::make_due(Simulator& simulator) {
    simulator.pending = Simulator::imminent;
    due_.push_back(&simulator);
}

[[gnu::cold, noreturn]] static void throw_bad_ta(double ta) {
    throw std::domain_error(std::isnan(ta) ? "the time advance is NaN"
                                           : "the time advance is negative (" + number_text(ta) + ")");
}

DEVS_INLINE void Simulation::schedule(Simulator& simulator, double ta) {
    simulator.last_ta = ta;
    if (ta == inf) {
        simulator.tn = never;
    } else if (ta > context.width) {
        simulator.tn = time_ + ta;
        enqueue(simulator);
    } else if (ta >= -context.width) {
        simulator.tn = time_;
        make_due(simulator);
    } else {
        throw_bad_ta(ta);
    }
}

void Simulation::schedule_first(Simulator& simulator, double ta) {
    const double elapsed = -simulator.tl.sum;
    if (elapsed == 0 || ta == inf) return schedule(simulator, ta);
    if (!(ta >= 0)) throw_bad_ta(ta);
    const double width = instant_width(elapsed, options_.start);
    if (elapsed > ta + width) {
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
DEVS_INLINE Simulator* Simulation::take_event(double last_time) {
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

double Simulation::next_time() {
    if (!due_.empty() || (select_ && select_->first())) return now();
    while (queue_.top().time < inf && !is_live(queue_.top())) discard_top();
    return options_.start + queue_.top().time;
}

DEVS_INLINE void Simulation::begin_instant(Time time) {
    steps_before_instant_ = steps_;
    context.time = time_ = time;
    context.now = now();
    context.width = instant_width(time.sum, context.now);
}

// Makes `first` and all that share its instant due. The instant's time is the earliest of theirs.
void Simulation::gather_instant(Simulator& first) {
    const double last_time = std::min(time_.sum + context.width, std::numeric_limits<double>::max());
    Time earliest = time_;
    for (Simulator* simulator = &first; simulator != nullptr; simulator = take_event(last_time)) {
        earliest = std::min(earliest, simulator->tn);
        make_due(*simulator);
    }
    begin_instant(earliest);
}

// Each stage reads what the one before it asked for a few events ago.
void Simulation::prefetch_ahead() {
    const std::size_t stretch = queue_.stretch();
    prefetched_stretch_ = stretch;
    queue_.visit_stretch(stretch + 3, [](const Simulator& simulator) {
        const auto* const bytes = reinterpret_cast<const char*>(&simulator);
        for (int line = 0; line < 3; ++line) __builtin_prefetch(bytes + 64 * line);
    });
    queue_.visit_stretch(stretch + 1, [](const Simulator& simulator) {
        simulator.prefetch_state();
        simulator.prefetch_receivers();
    });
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
    if (std::abs(ta - (simulator.last_ta - e)) <= std::min(drift_tolerance * simulator.tn.sum, 0.5 * e)) {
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

DEVS_INLINE void Simulation::run_receivers() {
    Simulator** const first = receivers_.data();
    Simulator** const end = context.receivers_end;
    for (Simulator** next = first; next != end; ++next) {
        Simulator& receiver = **next;
        if ((receiver.watchers | static_cast<unsigned>(receiver.awaits_select)) == 0) [[likely]] {
            external(receiver);
        } else {
            transition(receiver, Transition::external);
        }
    }
    context.receivers_end = first;
    model_.step_memory().reset();
}

void Simulation::step(std::span<Simulator* const> imminent) {
    ++steps_;
    if (has_step_listeners_) tell_step_listeners([&](Listener& listener) { listener.step_began(imminent); });
    for (Simulator* simulator : imminent) {
        context.current = simulator;
        simulator->output();
        if (simulator->watchers != 0) {
            tell_watchers(*simulator, [&](Listener& listener) { listener.after_output(*simulator); });
        }
    }
    for (Simulator* simulator : imminent) {
        const bool receives = (simulator->pending & Simulator::receiving) != 0;
        if (simulator->watchers != 0) [[unlikely]] {
            transition(*simulator, receives ? Transition::confluent : Transition::internal);
        } else if (receives) {
            confluent(*simulator);
        } else {
            internal(*simulator, false);
        }
    }
    run_receivers();
    if (has_step_listeners_) tell_step_listeners([](Listener& listener) { listener.step_ended(); });
}

DEVS_INLINE void Simulation::step_alone(Simulator* simulator) {
    if ((simulator->watchers | static_cast<unsigned>(has_step_listeners_)) != 0) [[unlikely]] {
        firing_.assign(1, simulator);
        return step(firing_);
    }
    ++steps_;
    internal(*simulator, true);
    run_receivers();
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
}

void Simulation::inject(const PortInfo& port, Callback<void*> fill, double time) {
    if (port.route != nullptr || port.message->send == nullptr)
        throw Refusal("no message can be injected at this port");
    const Route route = port.bag != nullptr ? Route(port.bag) : model_.routing().resolved(Route(port.junction));
    const double width = instant_width(time - options_.start, time);
    const bool is_later = time > now() + width && time + width < next_time();
    guarded([&] {
        std::vector<Simulator*> waiting;
        port.message->send(route, [&](void* message) {
            fill(message);
            waiting.swap(due_);
            for (Simulator* simulator : waiting) {
                simulator->pending = 0;
                simulator->awaits_select = true;
            }
        });
        if (is_later) begin_instant({time - options_.start, 0});
        reached_until_.reset();
        ++steps_;
        tell_step_listeners([](Listener& listener) { listener.step_began({}); });
        run_receivers();
        for (Simulator* simulator : waiting) {
            if (std::exchange(simulator->awaits_select, false)) make_due(*simulator);
        }
        tell_step_listeners([](Listener& listener) { listener.step_ended(); });
    });
}

// Running

Reason Simulation::reason_to_pause() {
    if (stopped_) return Reason::stop;
    if (!attention_.exchange(false)) return Reason::steps;
    return Reason::interrupted;
}

Reason Simulation::run_parallel(double last_time, std::uint64_t last_step) {
    while (!attention_.load(std::memory_order_relaxed) && steps_ != last_step) {
        Simulator* alone = nullptr;
        if (due_.empty()) {
            alone = take_event(last_time);
            if (alone == nullptr) [[unlikely]] {
                return next_time() == inf ? Reason::passive : Reason::until;
            }
            begin_instant(alone->tn);
            if (is_large_ && queue_.stretch() != prefetched_stretch_) prefetch_ahead();
            if (queue_.top().time <= time_.sum + context.width) [[unlikely]] {
                gather_instant(*alone);
                continue;
            }
        } else {
            if (steps_ - steps_before_instant_ >= loop_watch_from_) [[unlikely]] {
                look_for_loop(due_);
            }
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
        step_alone(alone);
    }
    return reason_to_pause();
}

Reason Simulation::run_classic(double last_time, std::uint64_t last_step) {
    while (!attention_.load(std::memory_order_relaxed) && steps_ != last_step) {
        for (Simulator* simulator : due_) {
            simulator->pending = 0;
            select_->add(*simulator);
        }
        due_.clear();

        Simulator* selected = select_->first();
        if (selected == nullptr) {
            selected = take_event(last_time);
            if (selected == nullptr) return next_time() == inf ? Reason::passive : Reason::until;
            begin_instant(selected->tn);
            if (is_large_ && queue_.stretch() != prefetched_stretch_) prefetch_ahead();
            if (queue_.top().time <= time_.sum + context.width) {
                gather_instant(*selected);
                continue;
            }
        } else if (steps_ - steps_before_instant_ >= loop_watch_from_) {
            look_for_loop(std::array{selected});
        }
        selected->awaits_select = false;
        step_alone(selected);
    }
    return reason_to_pause();
}

}  // namespace devs
