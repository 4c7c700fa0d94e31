// Plain structs to bytes and back. A struct's members are found by the compiler, so none can be forgotten.
#pragma once

#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace studio {
namespace wire {

struct AnyMember {
    template <class T>
    operator T() const;
};

template <class Struct, class... Members>
consteval std::size_t member_count() {
    if constexpr (requires { Struct{Members{}..., AnyMember{}}; }) {
        return member_count<Struct, Members..., AnyMember>();
    } else {
        return sizeof...(Members);
    }
}

template <class Struct, class Visit>
void visit_members(Struct& value, Visit& visit) {
    constexpr std::size_t count = member_count<std::remove_const_t<Struct>>();
    static_assert(count <= 16, "add a line below, or group some members");
    const auto each = [&](auto&... members) { (visit(members), ...); };
#define DEVS_MEMBERS(number, ...)    \
    if constexpr (count == number) { \
        auto& [__VA_ARGS__] = value; \
        each(__VA_ARGS__);           \
    }
    DEVS_MEMBERS(1, a)
    DEVS_MEMBERS(2, a, b)
    DEVS_MEMBERS(3, a, b, c)
    DEVS_MEMBERS(4, a, b, c, d)
    DEVS_MEMBERS(5, a, b, c, d, e)
    DEVS_MEMBERS(6, a, b, c, d, e, f)
    DEVS_MEMBERS(7, a, b, c, d, e, f, g)
    DEVS_MEMBERS(8, a, b, c, d, e, f, g, h)
    DEVS_MEMBERS(9, a, b, c, d, e, f, g, h, i)
    DEVS_MEMBERS(10, a, b, c, d, e, f, g, h, i, j)
    DEVS_MEMBERS(11, a, b, c, d, e, f, g, h, i, j, k)
    DEVS_MEMBERS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    DEVS_MEMBERS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    DEVS_MEMBERS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    DEVS_MEMBERS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    DEVS_MEMBERS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
#undef DEVS_MEMBERS
}

template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;
template <class T>
concept List = std::is_same_v<T, std::vector<typename T::value_type>>;

// Appends to `bytes`.
struct Writer {
    std::string& bytes;

    template <class T>
    void operator()(const T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        } else if constexpr (std::is_same_v<T, std::string>) {
            (*this)(value.size());
            bytes += value;
        } else if constexpr (Optional<T>) {
            (*this)(value.has_value());
            if (value) (*this)(*value);
        } else if constexpr (List<T>) {
            (*this)(value.size());
            for (const auto& element : value) (*this)(element);
        } else {
            visit_members(value, *this);
        }
    }
};

struct Reader {
    std::string_view rest;

    std::string_view take(std::size_t size) {
        if (size > rest.size()) throw std::runtime_error("a message from or to the worker process is cut short");
        const std::string_view taken = rest.substr(0, size);
        rest.remove_prefix(size);
        return taken;
    }

    template <class T>
    T next() {
        T value{};
        (*this)(value);
        return value;
    }

    template <class T>
    void operator()(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            std::memcpy(static_cast<void*>(&value), take(sizeof value).data(), sizeof value);
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = take(next<std::size_t>());
        } else if constexpr (Optional<T>) {
            value = next<bool>() ? T(next<typename T::value_type>()) : T();
        } else if constexpr (List<T>) {
            value.resize(next<std::size_t>());
            for (auto& element : value) (*this)(element);
        } else {
            visit_members(value, *this);
        }
    }
};

}  // namespace wire

template <class Message>
std::string encode(const Message& message) {
    std::string payload;
    wire::Writer{payload}(message);
    return payload;
}

template <class Message>
Message decode(std::string_view payload) {
    return wire::Reader{payload}.next<Message>();
}

// For a payload of several messages, one after another.
template <class Message>
std::vector<Message> decode_all(std::string_view payload) {
    std::vector<Message> messages;
    for (wire::Reader reader{payload}; !reader.rest.empty();) reader(messages.emplace_back());
    return messages;
}

}  // namespace studio
