#pragma once

#include <bit>

#include "devs/model/type.hpp"

namespace devs {

// What `Type::read` gives for a scalar, or for the size of a sequence, as a number.
template <class Number = double>
Number number_of(Kind kind, Bits bits) {
    if (kind == Kind::real || kind == Kind::real32) return std::bit_cast<double>(bits);
    return kind == Kind::natural ? static_cast<Number>(bits) : static_cast<Number>(static_cast<std::int64_t>(bits));
}

}  // namespace devs
