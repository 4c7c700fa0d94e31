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

}  // namespace devs
