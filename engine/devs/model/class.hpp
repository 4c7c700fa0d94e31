// The run-time description of an atomic or coupled class.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "devs/model/counts.hpp"
#include "devs/model/route.hpp"
#include "devs/model/type.hpp"

namespace devs {

class Builder;
class Rng;
struct Equations;
struct Flow;

// What the engine can do with messages whose type only the model knows.
struct MessageType {
    const Type* type;
    std::size_t size;
    Bag* (*new_bag)();
    void (*clear_bag)(Bag& bag);
    void (*delete_bag)(Bag* bag);
    // Delivers a value-initialised message after `fill` has set it. Null if the type has no such value.
    void (*send)(Route route, Callback<void*> fill);
};

enum class Direction : std::uint8_t { input, output };

// One port of one component. Exactly one of `bag`, `route` and `junction` is set.
struct PortInfo {
    const char* name;
    int index;  // -1 unless it belongs to a port array
    Direction direction;
    const MessageType* message;
    Bag* bag = nullptr;            // an atomic's input
    Route* route = nullptr;        // an atomic's output
    Junction* junction = nullptr;  // a coupled model's port
};

// Remembers which sysparams and states were overridden, so that their defaults are not even evaluated.
class Overrides {
public:
    bool has(const void* variable) const;
    void add(const void* variable);
    void clear() { variables_.clear(); }

private:
    std::vector<const void*> variables_;
};

// A component in the making, as the engine sees it.
struct Draft {
    void* setup;  // a Setup<Model>
    void* sysparams;
    Overrides* overrides;
};

struct Class {
    const char* name;
    std::size_t size;  // of one instance, with its Simulator if it is an atomic
    std::size_t alignment;
    std::size_t model_offset;  // from an instance to the object of the model's class
    const Type* sysparams;
    const Type* state;  // null for a coupled class

    // Constructs `count` instances at `storage`. `configure` overrides values; `adopt` is told of each new instance.
    void (*create)(std::byte* storage, int count, Callback<int, const Draft&> configure, Callback<int> adopt);
    void (*destroy)(void* instance);
    void (*build)(void* model, Builder& builder);  // null for an atomic class

    const void* (*sysparams_of)(const void* model);
    void* (*state_of)(void* model);
    Rng* (*rng_of)(void* model);  // null if the class draws no random numbers
    void (*ports)(void* model, Callback<const PortInfo&> visit);

    // Both are null unless it is a hybrid atomic class. `ports` does not list continuous ones.
    void (*declare)(void* model, Equations& equations);
    Flow& (*flow_of)(void* model);

    bool is_atomic() const { return build == nullptr; }
    bool is_hybrid() const { return declare != nullptr; }
};

struct NoState {};

// The values that a component is constructed from: first the overrides, then its class's defaults for the rest.
template <class Sysparams, class State = NoState>
struct Setup {
    Sysparams p{};
    State s{};
    double elapsed = 0;
    Overrides* overrides = nullptr;

    template <class T, class V = T>
    void set(T& variable, V&& value, Site site = {}) {
        assign(variable, std::forward<V>(value), site);
        overrides->add(&variable);
    }

    bool lacks(const auto& variable) const { return !overrides->has(&variable); }
};

}  // namespace devs
