#pragma once

#include <functional>

#include "devs/debug/levels.hpp"
#include "devs/debug/step_record.hpp"

namespace devs {

using TraceSink = std::function<void(const TraceRow&)>;

// Tells a step as Zeigler's abstract simulator would have made it. The engine has no coordinators and sends none of
// these messages; they follow from the hierarchy around the atomics that took part.
class Tracer {
public:
    using Part = StepRecord::Part;

    // Without a sink it writes nothing.
    Tracer(const StepCounter& counter, const Levels& levels, TraceSink sink)
        : counter_(counter), levels_(levels), sink_(std::move(sink)) {}

    bool is_muted = false;

    void enter(Phase phase) { phase_ = phase; }
    void enter_finish(double time) {
        phase_ = Phase::finish;
        end_time_ = time;
    }
    Function last_called() const { return last_called_; }
    bool traces(Node node, int level = 1) const {
        return sink_ && !is_muted && levels_.any() && levels_.of(node) >= level;
    }
    void write(Node node, TraceKind kind, std::string text, Function function = Function::none) const;

    // Each of these goes through all that is in the component or part.
    void i_messages(Node node) const;
    void first_times(Node node) const;
    void star_messages(const Part& part) const;
    void coordinators_y_messages(const Part& part) const;
    void x_messages(const Part& part) const;
    void coordinators_times(const Part& part) const;
    void finish_calls(Node node) const;

    void y_message(const Part& part) const;
    void transition_call(Node node, Function function, double e) const;
    // The new tn, and at level 3 the tables.
    void transition_result(const Part& part) const;

private:
    void message(Node node, TraceKind kind, const std::vector<StepRecord::PortMessage>& content = {}) const;
    void next_time(Node node) const;

    const StepCounter& counter_;
    const Levels& levels_;
    TraceSink sink_;
    Phase phase_ = Phase::transitions;
    std::optional<double> end_time_;
    mutable Function last_called_ = Function::none;
};

// The earliest tn of some atomics. The search ends at one that is known to be the whole model's earliest.
double earliest_event(const Simulation& simulation, IdRange ids, double of_model = -inf);

}  // namespace devs
