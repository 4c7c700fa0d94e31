// The standard entity, and how blocks get at the fields of any message type.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>

#include "devs/model/context.hpp"
#include "devs/model/reflect.hpp"

namespace devs {

struct Entity {
    std::int64_t id = 0;
    double created = 0;
    int kind = 0;
    int priority = 0;
    double value = 0;

    friend void devs_fields(const Entity*, auto field) {
        field("id", &Entity::id);
        field("created", &Entity::created);
        field("kind", &Entity::kind);
        field("priority", &Entity::priority);
        field("value", &Entity::value);
    }
};

template <class T>
concept Numbered = std::is_arithmetic_v<decltype(T::id)>;
template <class T>
concept Dated = std::is_floating_point_v<decltype(T::created)>;

// What `now` will be after a delay, rounded as the engine will round it.
inline double now_after(double delay) { return (context.now - context.time.sum) + (context.time + delay).sum; }

// Sets `id` and `created` where the type has them. A plain number is its own id.
template <class T>
T make_entity(std::int64_t id, double created) {
    T entity{};
    if constexpr (std::is_arithmetic_v<T>) entity = static_cast<T>(id);
    if constexpr (Numbered<T>) entity.id = static_cast<decltype(T::id)>(id);
    if constexpr (Dated<T>) entity.created = static_cast<decltype(T::created)>(created);
    return entity;
}

template <class T>
std::optional<double> age_of(const T& entity) {
    if constexpr (Dated<T>) return now() - entity.created;
    return std::nullopt;
}

// Tells entities apart as far as their type allows.
template <class T>
std::pair<double, double> identity_of(const T& entity) {
    std::pair<double, double> identity;
    if constexpr (std::is_arithmetic_v<T>) identity.first = static_cast<double>(entity);
    if constexpr (Numbered<T>) identity.first = static_cast<double>(entity.id);
    if constexpr (Dated<T>) identity.second = entity.created;
    return identity;
}

// A field that is chosen by its name at run time: a number, a bool, or an enum, which counts from 0.
class Attribute {
public:
    Attribute() = default;
    // An empty name gives none. A plain number has the one attribute "value". Throws std::invalid_argument.
    Attribute(const Type& entity, const std::string& name);

    explicit operator bool() const { return type_ != nullptr; }
    double of(const void* entity) const;
    // Throws std::domain_error if the field cannot hold the value.
    void set(void* entity, double value) const;

private:
    std::string name_;
    std::size_t offset_ = 0;
    const Type* type_ = nullptr;
};

template <class T>
Attribute attribute(const std::string& name) {
    return {type_of<T>, name};
}

// Visits the fields of a message type; a type that is no struct is its own field "value".
void for_each_attribute(const Type& entity, Callback<const Field&> visit);

}  // namespace devs
