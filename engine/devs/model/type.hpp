// The run-time description of a C++ type, from which observing, inspecting, fingerprints and `--set` all work.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace devs {

// A borrowed callable. Unlike std::function it never allocates and costs next to nothing to compile.
template <class... Arguments>
class Callback {
public:
    template <class F>
    requires(!std::is_same_v<F, Callback>) Callback(const F& callable)
        : callable_(&callable),
          call_([](const void* self, Arguments... arguments) { (*static_cast<const F*>(self))(arguments...); }) {}

    void operator()(Arguments... arguments) const { call_(callable_, arguments...); }

private:
    const void* callable_;
    void (*call_)(const void*, Arguments...);
};

enum class Kind : std::uint8_t {
    opaque,
    boolean,
    integer,
    natural,  // an unsigned integer
    real,
    real32,
    enumeration,
    text,
    record,
    sequence,
};

// A boolean, number or enum in 64 bits: integers widened, reals as the bits of a double.
using Bits = std::uint64_t;

constexpr bool is_scalar(Kind kind) { return kind >= Kind::boolean && kind <= Kind::enumeration; }

struct Type;

struct Field {
    const char* name;
    std::size_t offset;
    const Type* type;
};

// Each kind has its own functions and leaves the others null. So does a value that cannot be written.
struct Type {
    Kind kind = Kind::opaque;

    // Scalars. `read` also gives the size of a sequence; `write` returns whether the value fitted.
    Bits (*read)(const void* value) = nullptr;
    bool (*write)(void* value, Bits bits) = nullptr;
    const char* const* names = nullptr;  // of an enum's values, ended by a null

    std::string_view (*read_text)(const void* value) = nullptr;
    void (*write_text)(void* value, std::string_view text) = nullptr;

    void (*fields)(Callback<const Field&> visit) = nullptr;

    const Type& (*element)() = nullptr;
    bool has_free_elements = false;  // they may be changed in place, unlike those of a set
    // Visits up to `limit` elements.
    void (*elements)(const void* value, std::size_t limit, Callback<const void*, const Type&> visit) = nullptr;
    // Replaces the content by `size` elements, which `fill` sets in turn. Returns whether that size is possible.
    bool (*refill)(void* value, std::size_t size, Callback<void*, const Type&> fill) = nullptr;
};

struct Value {
    const void* address;
    const Type* type;

    Value at(const Field& field) const { return {static_cast<const std::byte*>(address) + field.offset, field.type}; }
};

}  // namespace devs
