#pragma once

#include <new>
#include <type_traits>
#include <utility>
#include <vector>

#include "devs/model/class.hpp"
#include "devs/model/ports.hpp"

namespace devs {

struct Name {
    Name(const char* component, Site at = {}) : Name(component, component, at) {}
    // `stream_name` stands for the name in the path that seeds random streams.
    Name(const char* component, const char* stream_name, Site at = {})
        : text(component), stream(stream_name), site(at) {}
    const char* text;
    const char* stream;
    Site site;
};

[[noreturn]] void refuse_self_coupling(const char* array, Whole index);

template <class Model>
class ComponentArray {
public:
    ComponentArray(const char* name, std::byte* first, std::size_t stride, int count)
        : name_(name), first_(first), stride_(stride), count_(count) {}

    Model& at(Whole index) const {
        if (index.value < 0 || index.value >= count_) refuse_index(name_, index, count_);
        return *std::launder(reinterpret_cast<Model*>(first_ + stride_ * static_cast<std::size_t>(index.value)));
    }

    // The two ends of a coupling within the array.
    std::pair<Model&, Model&> two(Whole from, Whole to) const {
        if (from.value == to.value) refuse_self_coupling(name_, from);
        return {at(from), at(to)};
    }

private:
    const char* name_;
    std::byte* first_;
    std::size_t stride_;
    int count_;
};

template <class Model>
using SetupOf = typename Model::DevsSetup;

// What a coupled class declares its components and couplings with.
class Builder {
public:
    // `configure(SetupOf<Model>&)` overrides sysparams, initial states and `elapsed`.
    template <class Model>
    Model& add(const Name& name, const auto& configure) {
        const auto typed = [&](void* setup, int) { configure(*static_cast<SetupOf<Model>*>(setup)); };
        return *std::launder(reinterpret_cast<Model*>(add(Model::devs_class, name, false, 1, typed)));
    }
    template <class Model>
    Model& add(const Name& name) {
        return *std::launder(reinterpret_cast<Model*>(add_as_it_is(Model::devs_class, name)));
    }

    // `configure(SetupOf<Model>&, int i)` is called for each element.
    template <class Model>
    ComponentArray<Model> add_array(const Name& name, Whole count, const auto& configure) {
        const auto typed = [&](void* setup, int index) { configure(*static_cast<SetupOf<Model>*>(setup), index); };
        const int size = count.value > 0 ? count.value : 0;
        return {name.text, add(Model::devs_class, name, true, size, typed), Model::devs_class.size, size};
    }
    template <class Model>
    ComponentArray<Model> add_array(const Name& name, Whole count) {
        return add_array<Model>(name, count, [](SetupOf<Model>&, int) {});
    }

    // Inlined into a large diagram, it would take the compiler many seconds.
    template <class From, class To>
    [[gnu::noinline]] void couple(From& from, To& to) {
        static_assert(std::is_same_v<typename From::value_type, typename To::value_type>,
                      "the two ports carry different types");
        if constexpr (std::is_base_of_v<Junction, From>) {
            connect(from, target(to));
        } else {
            connect(From::Access::route(from), target(to));
            if constexpr (std::is_same_v<From, Output<Room>>) count_wires_later(from);
        }
    }

    // Between continuous ports.
    virtual void couple(double& from, double& to, Site site = {}) = 0;

    // The priority under Classic DEVS, once all components are added. Those not named follow in their order.
    virtual void select(const std::vector<const char*>& order) = 0;

protected:
    ~Builder() = default;

    // Returns the address of the first model.
    virtual std::byte* add(const Class& type, const Name& name, bool is_array, int count,
                           Callback<void*, int> configure) = 0;
    virtual void connect(Route& output, Route target) = 0;
    virtual void connect(Junction& junction, Route target) = 0;
    virtual void count_wires_later(Output<Room>& output) = 0;

private:
    [[gnu::noinline]] std::byte* add_as_it_is(const Class& type, const Name& name) {
        return add(type, name, false, 1, [](void*, int) {});
    }

    static Route target(Junction& junction) { return Route(&junction); }
    template <class T>
    static Route target(Input<T>& input) {
        return Route(&Input<T>::Access::bag(input));
    }
};

// Adds the root of a model, under an empty name.
using Root = void (*)(Builder& builder);

}  // namespace devs
