// What a hybrid class tells the engine about its continuous part. Continuous states and ports are plain doubles, which
// the engine sets before it calls any of the class's functions.
#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include "devs/model/ports.hpp"

namespace devs {

class Cluster;

enum class Crossing : std::uint8_t { rising, falling, both };

// A hybrid atomic's link to the solver.
struct Flow {
    Cluster* cluster = nullptr;
    bool has_crossed = false;  // the present transition is `delta_state`
};

template <class Model>
concept Hybrid = requires(Model& model) {
    model.devs_flow;
};

// Brings the continuous states and ports to the present, for a function that may read or change them.
void interrupt_flow(Flow& flow);

// The value of an output, with its index in a port array, or of a state event's crossing.
using Expression = double (*)(const void* model, int index);
// Lets atomics fetch the inputs that are wired to a state from the solver itself, which is quicker than being handed
// them.
struct Feeds {
    static constexpr int no_state = -1;

    const int* next;  // a state's number for each of their continuous inputs
    const volatile double* states;

    void fetch(double& port) {
        if (const int state = *next++; state != no_state) port = states[state];
    }
    void fetch(PortArray<double>& ports) {
        for (double& port : ports) fetch(port);
    }
};

// Of `count` neighbours in a component array.
using Derivative = void (*)(Simulator* first, std::size_t count, Feeds feeds, const volatile double* states,
                            volatile double* rates);

template <class Model, double (Model::*Function)(int) const>
double expression(const void* model, int index) {
    return (static_cast<const Model*>(model)->*Function)(index);
}

template <class Number>
double crossing(Number value) {
    static_assert(!std::is_same_v<Number, bool>,
                  "a crossing is a number that passes through zero, not a condition; write a - b for a > b");
    return value;
}

// `Rates` has a double for each of the continuous `States`, in their order. Setting the states here, and looping here,
// lets the compiler keep them in registers. The solver's numbers are volatile so that they move one by one: packed into
// vectors, they would wait for the solver's stores to reach the cache.
template <class Simulated, class Rates, auto... States>
void derivative_of(Simulator* first, std::size_t count, Feeds feeds, const volatile double* states,
                   volatile double* rates) {
    for (auto *next = static_cast<Simulated*>(first), *const end = next + count; next != end; ++next) {
        context.current = next;
        enter(Function::derivative);
        const double values[] = {(static_cast<void>(States), *states++)...};
        const double* value = values;
        ((next->model.s.*States = *value++), ...);
        next->model.devs_set_ports(feeds);
        Rates der;
        next->model.derivative(der);
        double results[sizeof...(States)];
        std::memcpy(results, &der, sizeof der);
#pragma GCC unroll 16
        for (const double result : results) *rates++ = result;
    }
}

struct Equations {
    struct State {
        const char* name;
        double* value;
    };
    struct Port {
        const char* name;
        int index;  // -1 unless it belongs to a port array
        double* value;
        Expression expression = nullptr;  // of an output
        std::vector<const char*> reads;   // the inputs that its expression names
        const double* state = nullptr;    // the continuous state that its expression is, if it is no more
    };
    struct Event {
        const char* name;
        Crossing direction;
        Expression expression;
        bool* crossed;
    };

    void add_state(const char* name, double& value);
    void add_input(const char* name, double& port);
    void add_input(const char* name, PortArray<double>& ports);
    void add_output(const char* name, double& port, Expression value, std::initializer_list<const char*> reads);
    void add_output(const char* name, PortArray<double>& ports, Expression value,
                    std::initializer_list<const char*> reads);
    // Lets the solver copy a state into the output that was added last, instead of calling its expression.
    void last_output_is(const double& state) { outputs.back().state = &state; }
    void add_event(const char* name, Crossing direction, Expression value, bool& crossed);

    Derivative derivative = nullptr;
    bool reads_time = false;  // whether anything may change while all states stand still
    std::vector<State> states;
    std::vector<Port> inputs;
    std::vector<Port> outputs;
    std::vector<Event> events;
};

}  // namespace devs
