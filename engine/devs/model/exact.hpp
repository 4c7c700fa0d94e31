// Conversions that refuse a number which would silently become another.
#pragma once

#include <limits>
#include <type_traits>
#include <utility>

#include "devs/model/site.hpp"

namespace devs {

[[noreturn]] void refuse_integer(long double value, long double lowest, long double highest, Site site);

template <class To, class From>
To exact(From value, Site site) {
    if constexpr (std::is_integral_v<To> && !std::is_same_v<To, From> && !std::is_same_v<From, bool>) {
        constexpr auto lowest = static_cast<long double>(std::numeric_limits<To>::lowest());
        constexpr auto highest = static_cast<long double>(std::numeric_limits<To>::max());
        const auto wide = static_cast<long double>(value);
        if (!(wide >= lowest && wide <= highest) || static_cast<long double>(static_cast<To>(value)) != wide) {
            refuse_integer(wide, lowest, highest, site);
        }
    }
    return static_cast<To>(value);
}

template <class T, class Value = T>
void assign(T& variable, Value&& value, Site site = {}) {
    if constexpr (std::is_arithmetic_v<T> && std::is_arithmetic_v<std::remove_cvref_t<Value>>) {
        variable = exact<T>(value, site);
    } else {
        // Initialising rather than assigning keeps `std::string = 65` from meaning "A".
        T converted = std::forward<Value>(value);
        variable = std::move(converted);
    }
}

// A count or an index, with the line that it was written on.
struct Whole {
    template <class Number>
    requires std::is_arithmetic_v<Number> Whole(Number number, Site at = {})
        : value(exact<int>(number, at)), site(at) {}
    int value;
    Site site;
};

enum class ModelPart : unsigned char { component, port, coupling };

// Comes before that many parts are made, so that a model past the limits is refused before it takes the memory.
void announce_parts(ModelPart part, Whole count);

// The values of `i` under a count: `for (const int i : Indices(p.k))`.
class Indices {
public:
    struct Iterator {
        int index;
        int operator*() const { return index; }
        void operator++() { ++index; }
        bool operator!=(Iterator end) const { return index < end.index; }
    };

    explicit Indices(Whole count) : count_(count.value) { announce_parts(ModelPart::coupling, count); }
    Iterator begin() const { return {0}; }
    Iterator end() const { return {count_}; }

private:
    int count_;
};

}  // namespace devs
