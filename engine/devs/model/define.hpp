// Derives the Class of an atomic or coupled class, in the one file that defines it:
//
//     const devs::Class Station::devs_class = devs::define<Station>("Station");
#pragma once

#include <cstddef>
#include <new>

#include "devs/model/atomic.hpp"
#include "devs/model/class.hpp"
#include "devs/model/simulator_of.hpp"

namespace devs {
namespace definition {

template <class T>
constexpr auto sender() -> decltype(MessageType::send) {
    if constexpr (std::is_default_constructible_v<T>) {
        return [](Route route, Callback<void*> fill) {
            T message{};
            fill(&message);
            Input<T>::Access::deliver(route, message);
        };
    }
    return nullptr;
}

// A bag is the first member of its Input.
template <class T>
inline constexpr MessageType message_type{
    &type_of<T>,
    sizeof(T),
    [] { return &Input<T>::Access::bag(*new Input<T>); },
    [](Bag& bag) { Input<T>::Access::clear(reinterpret_cast<Input<T>&>(bag)); },
    [](Bag* bag) { delete reinterpret_cast<Input<T>*>(bag); },
    sender<T>(),
};

template <class T>
void locate(PortInfo& info, Input<T>& port) {
    info.bag = &Input<T>::Access::bag(port);
}
template <class T>
void locate(PortInfo& info, Output<T>& port) {
    info.route = &Output<T>::Access::route(port);
}
inline void locate(PortInfo& info, Junction& port) { info.junction = &port; }

template <class Ports>
void list_ports(Ports& ports, Direction direction, Callback<const PortInfo&> visit) {
    for_each_port(ports, [&]<class Port>(const char* name, int index, Port& port) {
        PortInfo info{name, index, direction, &message_type<typename Port::value_type>};
        locate(info, port);
        visit(info);
    });
}

// On the heap, since a state may be larger than the stack.
template <class Setup>
struct Scratch {
    Setup* setup = new Setup;
    ~Scratch() { delete setup; }
};

template <class Model, class Instance>
void create(std::byte* storage, int count, Callback<int, const Draft&> configure, Callback<int> adopt) {
    Overrides overrides;
    for (int index = 0; index < count; ++index) {
        {
            const Scratch<typename Model::DevsSetup> scratch;
            auto& setup = *scratch.setup;
            overrides.clear();
            setup.overrides = &overrides;
            configure(index, {&setup, &setup.p, &overrides});
            Model::devs_defaults(setup);
            new (storage + sizeof(Instance) * static_cast<std::size_t>(index)) Instance(setup);
        }
        adopt(index);
    }
}

template <class Model, class Instance>
constexpr Class common(const char* name) {
    Class type{};
    type.name = name;
    type.size = sizeof(Instance);
    type.alignment = alignof(Instance);
    type.sysparams = &type_of<decltype(Model::p)>;
    type.create = create<Model, Instance>;
    type.destroy = [](void* instance) { static_cast<Instance*>(instance)->~Instance(); };
    type.sysparams_of = [](const void* model) -> const void* { return &static_cast<const Model*>(model)->p; };
    type.ports = [](void* model, Callback<const PortInfo&> visit) {
        list_ports(static_cast<Model*>(model)->x, Direction::input, visit);
        list_ports(static_cast<Model*>(model)->y, Direction::output, visit);
    };
    return type;
}

}  // namespace definition

// A constant, so that loading a plugin runs no code for it and the linker can drop a class that nothing uses.
template <class Model>
constexpr Class define(const char* name) {
    if constexpr (std::is_base_of_v<Atomic, Model>) {
        Class type = definition::common<Model, SimulatorOf<Model>>(name);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Winvalid-offsetof"  // it is valid without virtual bases
        type.model_offset = offsetof(SimulatorOf<Model>, model);
#pragma GCC diagnostic pop
        type.state = &type_of<decltype(Model::s)>;
        type.state_of = [](void* model) -> void* { return &static_cast<Model*>(model)->s; };
        if constexpr (requires(Model & model) { model.rng; }) {
            type.rng_of = [](void* model) { return &static_cast<Model*>(model)->rng; };
        }
        if constexpr (Hybrid<Model>) {
            type.declare = [](void* model, Equations& equations) {
                static_cast<Model*>(model)->devs_declare(equations);
            };
            type.flow_of = [](void* model) -> Flow& { return static_cast<Model*>(model)->devs_flow; };
        }
        return type;
    } else {
        Class type = definition::common<Model, Model>(name);
        type.build = [](void* model, Builder& builder) { static_cast<Model*>(model)->devs_build(builder); };
        return type;
    }
}

}  // namespace devs
