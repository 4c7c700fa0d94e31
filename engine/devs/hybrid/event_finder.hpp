#pragma once

#include <optional>
#include <stdexcept>
#include <vector>

#include "devs/hybrid/solver.hpp"
#include "devs/hybrid/system.hpp"
#include "devs/hybrid/watch.hpp"

namespace devs {

// State events follow each other ever more closely, so that time cannot go on.
class Accumulation : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Finds the first state events within a solver's step. It samples the crossings on the dense output, at most `width`
// apart, and locates a change of sign to the last bits. Times count from the start of the step.
class EventFinder {
public:
    struct Found {
        std::size_t event;
        bool is_on_zero;  // false if the crossing jumped
    };

    EventFinder(const System& system, Solver& solver, double width);

    // These read the atomics as they are. `scale` is a short time for the solver.
    void begin(std::size_t event) { watches_[event].begin(system_.crossing(event)); }
    void resume(double scale);

    // Returns the time of the first events, or else `length`. Throws an Accumulation.
    double search(double length);
    // By `search` or `resume`, in the model's order.
    const std::vector<Found>& found() const { return found_; }

    // The flow reaches the time that `search` returned.
    void move_on() { watches_.swap(ahead_); }
    // The events happen. Throws an Accumulation.
    void fire();
    // The flow ends before that time.
    void pause_at(double time);
    // Time has passed without a step, since nothing moved.
    void pause_at_rest();

private:
    // Of one event.
    struct History {
        Time since;
        int count = 0;  // of occurrences since then
        // These two are about the time since the last.
        bool has_rebounded = false;
        double peak = 0;  // the farthest that the crossing was seen from zero

        void note(double value) { peak = std::max(peak, std::abs(value)); }
    };

    void load(double time);
    void sample(double time, std::vector<double>& values);
    double sample_time(int index) const { return index == samples_ ? length_ : length_ * index / samples_; }
    std::optional<double> locate(std::size_t event, double from, double to);
    void collect_events(std::size_t first, double time);
    std::optional<double> crossing_at_probe(std::size_t event, double time);
    double rounding_noise(std::size_t event);
    int heading(std::size_t event, double value, double scale);
    [[noreturn]] void throw_accumulation(std::size_t event, const char* how) const;

    const System& system_;
    Solver& solver_;
    const double width_;
    double length_ = 0;
    int samples_ = 0;
    std::vector<Watch> watches_;  // at the start of the step
    std::vector<Watch> ahead_;    // as far as it has been searched
    std::vector<double> values_;
    std::vector<double> event_values_;
    std::vector<double> probe_;
    std::vector<Found> found_;
    std::vector<History> histories_;
};

}  // namespace devs
