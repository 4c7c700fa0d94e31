#pragma once

#include <cstddef>
#include <utility>

#include "devs/model/context.hpp"
#include "devs/model/equations.hpp"
#include "devs/model/ports.hpp"
#include "devs/model/reflect.hpp"
#include "devs/model/simulator.hpp"

namespace devs {

// Calls `visit(name, index, port)` for each port in a struct of ports; the index is -1 outside a port array.
template <class Ports, class Visit>
[[gnu::always_inline]] inline void for_each_port(Ports& ports, const Visit& visit) {
    devs_fields(&ports, [&](const char* name, auto member) {
        auto& port = ports.*member;
        if constexpr (requires { port.create(0); }) {
            int index = 0;
            for (auto& element : port) visit(name, index++, element);
        } else {
            visit(name, -1, port);
        }
    });
}

template <class Port>
using AccessTo = typename std::remove_cvref_t<Port>::Access;

// Joins an atomic class to the engine. It is compiled with the class, whose functions it therefore inlines.
template <class Model>
class SimulatorOf final : public Simulator {
public:
    explicit SimulatorOf(typename Model::DevsSetup& setup) : model(setup) {
        tl = {-setup.elapsed, 0};
        for_each_port(model.x,
                      [this](const char*, int, auto& port) { AccessTo<decltype(port)>::bag(port).owner = this; });
    }

    double initialise() override {
        enter(Function::init);
        model.init();
        return time_advance();
    }

    void output() override {
        catch_up();
        enter(Function::lambda);
        std::as_const(model).lambda();
    }

    double internal() override {
        enter(Function::delta_int);
        model.delta_int();
        return time_advance();
    }

    double output_and_internal() override {
        output();
        return internal();
    }

    double external(double e) override {
        catch_up();
        if constexpr (Hybrid<Model>) {
            if (model.devs_flow.has_crossed) return state_transition(e);
        }
        enter(Function::delta_ext);
        model.delta_ext(e);
        clear_inputs();
        return time_advance();
    }

    double confluent() override {
        if constexpr (requires { model.delta_conf(0.0); }) {
            enter(Function::delta_conf);
            model.delta_conf(last_ta);
            clear_inputs();
            return time_advance();
        } else {
            enter(Function::delta_int);
            model.delta_int();
            return external(0);
        }
    }

    void finish(double e) override {
        enter(Function::finish);
        model.finish(e);
    }

    double time_advance() const override {
        // Reading `sigma` cannot crash, and without the mark it stays in a register.
        if constexpr (!requires { Model::devs_ta_is_sigma; }) enter(Function::ta);
        return model.ta();
    }

    void prefetch_state() const override {
        devs_fields(&model.s, [this](const char*, auto member) {
            const auto& state = model.s.*member;
            if constexpr (requires { prefetch_lines<2>(&*state.begin()), state.empty(); }) {
                // Two lines, since the library copies even a few elements with one wide load.
                if (!state.empty()) prefetch_lines<2>(&*state.begin());
            }
        });
    }

    void prefetch_receivers() const override {
        devs_fields(&model.y, [this](const char*, auto member) {
            const auto& port = model.y.*member;
            if constexpr (requires { typename AccessTo<decltype(port)>; }) {
                AccessTo<decltype(port)>::route(port).prefetch();
            }
        });
    }

    Model model;

private:
    // Internal and confluent transitions follow `output`, which has done it.
    void catch_up() {
        if constexpr (Hybrid<Model>) interrupt_flow(model.devs_flow);
    }

    double state_transition([[maybe_unused]] double e) {
        enter(Function::delta_state);
        if constexpr (requires { model.delta_state(e); }) model.delta_state(e);
        return time_advance();
    }

    void clear_inputs() {
        for_each_port(model.x, [](const char*, int, auto& port) { AccessTo<decltype(port)>::clear(port); });
    }
};

}  // namespace devs
