// The steps of a Simulation with hybrid atomics. Discrete events run through the usual loops, up to the end of the next
// stretch or until one of them interrupts a cluster. The end of a stretch is a step too: an external transition for
// each atomic whose state events it ends in, or else a step without any transition.
#include "devs/hybrid/continuum.hpp"
#include "devs/kernel/simulation.hpp"

namespace devs {

void interrupt_flow(Flow& flow) {
    Simulation& simulation = *context.simulation;
    flow.cluster->note_transition(flow);
    simulation.continuum_->interrupt(*flow.cluster, simulation.steps_);
    simulation.last_step_.store(0, std::memory_order_relaxed);
}

void Simulation::interrupt_flow_of(const Simulator& simulator) {
    if (Flow* flow = model_.node_of(simulator).flow()) interrupt_flow(*flow);
}

void Simulation::before_editing(Simulator& simulator, double time) {
    if (!continuum_) return;
    guarded([&] {
        if (is_between_events(time)) move_clock({time - options_.start, 0});
        interrupt_flow_of(simulator);
    });
}

void Simulation::show(Node atomic, double time) const {
    if (!atomic.type().is_hybrid()) return;
    cluster_of(atomic).show(time > now() ? Time{time - options_.start, 0} : time_);
}

std::span<Simulator* const> Simulation::crossed() const {
    return continuum_ ? continuum_->crossed() : std::span<Simulator* const>();
}

void Simulation::resume_flows() {
    if (!continuum_ || !continuum_->is_interrupted() || stopped_) return;
    if (next_discrete_time().sum > instant_bound_) continuum_->resume();
}

void Simulation::move_clock(Time time) {
    context.time = time_ = std::max(time_, time);
    context.now = now();
    instant_bound_ = bound_of_instant(time_.sum);
}

// A time that surely belongs to an earlier instant.
double Simulation::before_instant(double time) const { return time * (1 - 8 * drift_tolerance) - 2 * start_width_; }

// Solver steps that nobody watches need no clock between them. A small system would spend a fifth of its time on that.
void Simulation::hurry_flow(double horizon, std::uint64_t last_step) {
    const Time& reached = continuum_->next().system().origin;
    ++steps_;
    try {
        continuum_->hurry_on(horizon, steps_, last_step, interrupted_);
    } catch (...) {
        move_clock(reached);
        throw;
    }
    move_clock(reached);
}

// A state event that shares its instant with discrete events takes their time, and goes before them.
void Simulation::end_stretch(Time discrete, double last_time, std::uint64_t last_step) {
    const Cluster& cluster = continuum_->next();
    cluster.throw_if_failed();
    const Time end = cluster.end();
    const bool is_tied = discrete.sum <= bound_of_instant(end.sum);
    move_clock(is_tied ? discrete : end);
    if (cluster.ends_in_event()) {
        continuum_->fire(steps_ + 1);
        for (Simulator* simulator : continuum_->crossed()) {
            simulator->pending = Simulator::receiving;
            *context.receivers_end++ = simulator;
        }
        step({});
        continuum_->forget_events();
    } else if (has_step_listeners_) {
        step({});
        continuum_->move_on();
    } else if (is_tied || cluster.is_observed()) {
        ++steps_;
        continuum_->move_on();
    } else {
        hurry_flow(std::min(last_time, before_instant(discrete.sum)), last_step);
    }
}

Reason Simulation::run_hybrid(double last_time) {
    const std::uint64_t last_step = last_step_;
    for (; steps_ < last_step && !interrupted_ && !stopped_; resume_flows()) {
        const Time discrete = next_discrete_time();
        const double stretch_end = continuum_->next_time();
        if (std::min(discrete.sum, stretch_end) > last_time) return reason_for_no_event();
        if (stretch_end <= bound_of_instant(discrete.sum)) {
            end_stretch(discrete, last_time, last_step);
            continue;
        }
        const double horizon = continuum_->is_interrupted() ? 0 : std::min(last_time, before_instant(stretch_end));
        last_step_ = last_step;
        if (interrupted_) break;
        const double until = std::max(discrete.sum, horizon);
        if ((select_ ? run_classic(until) : run_parallel(until)) == Reason::interrupted) interrupted_ = true;
    }
    return reason_to_pause();
}

}  // namespace devs
