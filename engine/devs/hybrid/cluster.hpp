#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <unordered_set>

#include "devs/hybrid/event_finder.hpp"
#include "devs/hybrid/slide_detector.hpp"

namespace devs {

// Hears of one cluster's course for as long as it exists, and changes nothing in it.
class CourseObserver {
public:
    explicit CourseObserver(Cluster& observed);
    CourseObserver(const CourseObserver&) = delete;
    CourseObserver& operator=(const CourseObserver&) = delete;
    virtual ~CourseObserver();

    virtual void stretch_began() = 0;
    // It ends now, and can still be shown.
    virtual void stretch_ended() = 0;

protected:
    Cluster& cluster;
};

// Integrates one System. It is always one stretch ahead of the simulation: a solver step, cut short at its first state
// event. A transition of one of its atomics interrupts the stretch, and the states for that come from the dense output.
// From then until `resume`, the atomics' own states count; at other times the solver's do.
class Cluster {
public:
    Cluster(System system, const SolverOptions& options, std::size_t number);
    Cluster(const Cluster&) = delete;
    Cluster& operator=(const Cluster&) = delete;

    // These call model code, and restore the context unless that throws, when it names the culprit.
    void begin();
    void resume();
    // At the end of a stretch without an event.
    void move_on();
    // The same where nobody observes, and again while stretches end like that before `horizon`, which it counts in
    // `steps` up to `last_step`. It leaves the context's time to the caller.
    void hurry_on(double horizon, std::uint64_t& steps, std::uint64_t last_step, const std::atomic<bool>& must_pause);
    // At the end of one with events. Returns them.
    const std::vector<EventFinder::Found>& fire(std::uint64_t step);
    // All transitions of one step see the outputs from before it.
    void interrupt(std::uint64_t step);
    void note_transition(const Flow& flow) {
        if (is_starting_) changed_at_start_.insert(&flow);
    }
    void finish();
    // Equations that cannot go on give a stretch that stands still until just after its instant, since the run may end
    // or a transition may change them before that. This throws what they did.
    void throw_if_failed() const;

    // For looking: writes the states and ports at a time of this stretch into the atomics.
    void show(Time time);

    bool is_interrupted() const { return is_interrupted_; }
    bool is_observed() const { return !observers_.empty(); }
    bool ends_in_event() const { return !failure_ && !finder_.found().empty(); }
    // Infinite when nothing moves.
    double length() const { return length_; }
    Time end() const { return length_ == inf ? never : system_.origin + length_; }
    const System& system() const { return system_; }
    std::size_t number() const { return number_; }

private:
    friend class CourseObserver;

    struct Failure {
        std::exception_ptr exception;
        Simulator* culprit;
        Function function;
    };

    void take_sides();
    void keep_failure();
    void take_stretch();
    void begin_stretch(const Context& present);
    void plan();
    void find_step();
    bool try_step();
    void retreat(double tried);
    [[noreturn]] void throw_stuck() const;
    double least_step() const;
    double since_origin(Time time) const;
    const double* states_at(double time) const;
    void stop_at(double time);

    System system_;
    const std::unique_ptr<Solver> solver_;
    EventFinder finder_;
    SlideDetector slide_detector_;
    const std::size_t number_;
    const double width_;
    const double longest_step_;
    double next_step_;
    double length_ = 0;
    // A tie can put the clock just before it, from where the flow would reach the event once more.
    Time last_event_;
    int short_failures_ = 0;
    bool is_interrupted_ = true;
    bool is_starting_ = true;  // until the first stretch
    std::unordered_set<const Flow*> changed_at_start_;
    std::optional<Failure> failure_;
    std::uint64_t step_of_outputs_ = 0;
    std::vector<CourseObserver*> observers_;
};

// Of a hybrid atomic in a simulation.
inline Cluster& cluster_of(Node atomic) { return *atomic.flow()->cluster; }

}  // namespace devs
