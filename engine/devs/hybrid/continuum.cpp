#include "devs/hybrid/continuum.hpp"

#include "devs/kernel/errors.hpp"

namespace devs {
namespace {

void refuse_unless_positive(double value, const char* what) {
    if (!(value > 0 && value < inf)) throw Refusal(std::string(what) + " must be finite and above 0");
}

}  // namespace

Continuum::Continuum(const Model& model, const RunOptions& options) {
    refuse_unless_positive(options.solver.relative_tolerance, "the relative tolerance");
    refuse_unless_positive(options.solver.absolute_tolerance, "the absolute tolerance");
    refuse_unless_positive(options.solver.crossing_width, "the crossing width");
    for (System& system : systems_of(model)) {
        system.start = options.start;
        by_number_.push_back(&clusters_.emplace_back(std::move(system), options.solver, by_number_.size()));
    }
    ends_ = TimeHeap(by_number_.size());
    interrupted_ = by_number_;
}

void Continuum::begin() {
    for (Cluster& cluster : clusters_) cluster.begin();
}

void Continuum::note_interruption(Cluster& cluster) {
    if (cluster.is_interrupted()) return;
    interrupted_.push_back(&cluster);
    ends_.set(cluster.number(), inf);
}

void Continuum::interrupt(Cluster& cluster, std::uint64_t step) {
    note_interruption(cluster);
    cluster.interrupt(step);
}

void Continuum::finish() {
    for (Cluster& cluster : clusters_) cluster.finish();
}

void Continuum::resume() {
    for (Cluster* cluster : interrupted_) {
        cluster->resume();
        ends_.set(cluster->number(), cluster->end().sum);
    }
    interrupted_.clear();
}

void Continuum::move_on() {
    Cluster& cluster = next();
    cluster.move_on();
    ends_.set(cluster.number(), cluster.end().sum);
}

void Continuum::hurry_on(double horizon, std::uint64_t& steps, std::uint64_t last_step,
                         const std::atomic<bool>& must_pause) {
    Cluster& cluster = next();
    cluster.hurry_on(std::min(horizon, ends_.second_time()), steps, last_step, must_pause);
    ends_.set(cluster.number(), cluster.end().sum);
}

void Continuum::fire(std::uint64_t step) {
    Cluster& cluster = next();
    note_interruption(cluster);
    for (const EventFinder::Found& found : cluster.fire(step)) {
        const System::Event& event = *fired_.emplace_back(&cluster.system().events[found.event]);
        *event.crossed = true;
        if (!std::exchange(event.flow->has_crossed, true)) crossed_.push_back(event.simulator);
    }
}

void Continuum::forget_events() {
    for (const System::Event* event : fired_) *event->crossed = event->flow->has_crossed = false;
    fired_.clear();
    crossed_.clear();
}

void Continuum::show(Time time) {
    for (Cluster& cluster : clusters_) cluster.show(time);
}

}  // namespace devs
