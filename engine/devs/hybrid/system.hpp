#pragma once

#include <vector>

#include "devs/kernel/model.hpp"
#include "devs/model/equations.hpp"

namespace devs {

// The equations of hybrid atomics that continuous wires join, as one system. It evaluates them by writing the values in
// question into the atomics' own states and ports.
struct System {
    struct Owner {
        Simulator* simulator;
        const void* model;
        Flow* flow;
    };
    // Neighbours in a component array, or a single atomic.
    struct Part {
        Simulator* first;
        std::size_t count;
        Derivative derivative;
        std::size_t first_state;
        std::vector<int> feeds;  // see Feeds
    };
    struct State : Equations::State {
        Simulator* simulator;
    };
    struct Output : Owner {
        Expression expression;
        int index;
        std::vector<double*> ports;  // its own, and the inputs that it feeds
    };
    struct Copy {
        double* port;
        std::size_t state;
    };
    struct Event : Owner, Equations::Event {};

    void store(const double* values) const {
        for (const State& state : states) *state.value = *values++;
    }

    // Times count from `origin`.
    void load(const double* values, double time) const {
        set_time(time);
        store(values);
        evaluate_outputs();
    }

    void set_time(double time) const {
        context.time = origin + time;
        context.now = start + context.time.sum;
    }

    void evaluate_outputs() const {
        for (const Copy& copy : copies) *copy.port = *states[copy.state].value;
        evaluate_expressions();
    }

    void evaluate_expressions() const {
        for (const Output& output : outputs) {
            context.current = output.simulator;
            enter(Function::outputs);
            const double value = output.expression(output.model, output.index);
            for (double* port : output.ports) *port = value;
        }
    }

    void rates(const double* values, double* result, double time) const {
        set_time(time);
        for (const Copy& copy : copies_for_outputs) *copy.port = values[copy.state];
        evaluate_expressions();
        for (const Part& part : parts) {
            part.derivative(part.first, part.count, {part.feeds.data(), values}, values + part.first_state,
                            result + part.first_state);
        }
    }

    // Of what is loaded. Throws unless it is finite.
    double crossing(std::size_t event) const;
    // Throws unless both are finite.
    void require_finite(const double* values, const double* result) const;
    // Throws if an output reads a port that is worked out after it, as it can through a method.
    void require_ordered_outputs() const;
    // Makes an exception the fault of a state's derivative, or of an event.
    void blame_state(std::size_t state) const;
    void blame_event(std::size_t event) const;

    std::vector<State> states;
    std::vector<Part> parts;               // the atomics with states
    std::vector<Copy> copies;              // for the outputs that are just a state
    std::vector<Output> outputs;           // the others, each after those that it reads
    std::vector<Copy> copies_for_outputs;  // the states, and the ports wired to states, that those may read
    std::vector<Event> events;
    std::vector<Flow*> flows;
    bool reads_time = false;
    double start = 0;  // of the run
    Time origin;
};

// One for each group of wired atomics, in the model's order. Throws a Refusal for an algebraic loop, and for an input
// with two sources.
std::vector<System> systems_of(const Model& model);

}  // namespace devs
