#pragma once

#include <deque>
#include <span>

#include "devs/hybrid/cluster.hpp"
#include "devs/hybrid/time_heap.hpp"
#include "devs/kernel/run_options.hpp"

namespace devs {

// The continuous side of a simulation: its clusters, by the ends of their stretches. Each has its own solver and steps,
// so an event costs nothing in the clusters that it does not touch.
class Continuum {
public:
    // Throws a Refusal.
    Continuum(const Model& model, const RunOptions& options);

    // After the atomics' `init`.
    void begin();
    void interrupt(Cluster& cluster, std::uint64_t step);
    bool is_interrupted() const { return !interrupted_.empty(); }
    // Once an instant has no more discrete events.
    void resume();
    // Before the atomics' `finish`.
    void finish();

    // Since the start. Clusters that are interrupted do not count.
    double next_time() const { return ends_.first_time(); }
    Cluster& next() { return *by_number_[ends_.first()]; }
    // The next cluster goes on without an event.
    void move_on();
    // See Cluster::hurry_on. It stops before any other cluster's turn.
    void hurry_on(double horizon, std::uint64_t& steps, std::uint64_t last_step, const std::atomic<bool>& must_pause);
    // Its events happen. `crossed` then has the atomics that owe a transition, until `forget_events`.
    void fire(std::uint64_t step);
    std::span<Simulator* const> crossed() const { return crossed_; }
    void forget_events();

    // For looking.
    void show(Time time);

private:
    void note_interruption(Cluster& cluster);

    std::deque<Cluster> clusters_;
    std::vector<Cluster*> by_number_;
    TimeHeap ends_{0};
    std::vector<Cluster*> interrupted_;
    std::vector<const System::Event*> fired_;
    std::vector<Simulator*> crossed_;
};

}  // namespace devs
