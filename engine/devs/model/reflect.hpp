// Derives a Type from a C++ type's traits. A struct lists its members, and an enum its names, like this:
//
//     friend void devs_fields(const Job*, auto field) { field("id", &Job::id); }
//     template <> inline constexpr const char* devs::enum_names<Phase>[] = {"idle", "busy", nullptr};
#pragma once

#include <bit>
#include <cmath>
#include <concepts>
#include <limits>
#include <optional>
#include <string>
#include <utility>

#include "devs/model/type.hpp"

namespace devs {

template <class T>
constexpr Type describe();

template <class T>
inline constexpr Type type_of = describe<std::remove_cv_t<T>>();

template <class Enum>
inline constexpr const char* enum_names[] = {nullptr};

// Lists a field whose value is computed: `field("mean", computed<&TimeAverage::mean>)`.
template <auto Getter>
struct Computed {};
template <auto Getter>
inline constexpr Computed<Getter> computed;

namespace reflection {

struct AnyField {
    void operator()(const char*, auto) const {}
};

template <class First, class Second>
void devs_fields(const std::pair<First, Second>*, auto field) {
    field("first", &std::pair<First, Second>::first);
    field("second", &std::pair<First, Second>::second);
}

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;
template <class T>
concept Text = std::is_convertible_v<const T&, std::string_view>;
template <class T>
concept Record = requires(const T* record) {
    devs_fields(record, AnyField{});
};
template <class T>
concept Container = requires(const T& container) {
    typename T::value_type;
    container.begin() != container.end();
    container.size();
};
template <class T>
concept Adaptor = Container<typename T::container_type>;
template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;
template <class T>
concept Appendable = requires(T container) {
    container.push_back(typename T::value_type{});
};
template <class T>
concept Ordered = requires {
    typename T::key_type;
}
|| requires { typename T::value_compare; };
template <class T>
concept Literal = Scalar<T> || std::is_same_v<T, std::string> || Container<T>;

template <class T>
constexpr Kind scalar_kind() {
    if (std::is_enum_v<T>) return Kind::enumeration;
    if (std::is_same_v<T, bool>) return Kind::boolean;
    if (std::is_floating_point_v<T>) return std::is_same_v<T, float> ? Kind::real32 : Kind::real;
    return std::is_signed_v<T> ? Kind::integer : Kind::natural;
}

template <class T>
Bits to_bits(T value) {
    if constexpr (std::is_floating_point_v<T>) {
        return std::bit_cast<Bits>(static_cast<double>(value));
    } else {
        return static_cast<Bits>(value);
    }
}

template <class T>
constexpr Type describe_scalar() {
    Type type{scalar_kind<T>()};
    type.read = [](const void* value) { return to_bits(*static_cast<const T*>(value)); };
    type.write = [](void* value, Bits bits) {
        if constexpr (std::is_floating_point_v<T>) {
            const double number = std::bit_cast<double>(bits);
            if (std::isfinite(number) && std::abs(number) > std::numeric_limits<T>::max()) return false;
            *static_cast<T*>(value) = static_cast<T>(number);
        } else {
            if (to_bits(static_cast<T>(bits)) != bits) return false;
            *static_cast<T*>(value) = static_cast<T>(bits);
        }
        return true;
    };
    if constexpr (std::is_enum_v<T>) type.names = enum_names<T>;
    return type;
}

template <class T>
constexpr Type describe_text() {
    Type type{Kind::text};
    type.read_text = [](const void* value) -> std::string_view {
        const T& text = *static_cast<const T*>(value);
        if constexpr (std::is_pointer_v<T>) {
            if (text == nullptr) return {};
        }
        return text;
    };
    if constexpr (std::is_same_v<T, std::string>) {
        type.write_text = [](void* value, std::string_view text) { *static_cast<T*>(value) = text; };
    }
    return type;
}

// In the Itanium C++ ABI, which g++ and clang++ follow, a pointer to a data member is its offset.
template <class Owner, class Member>
std::size_t offset_of(Member Owner::*member) {
    return std::bit_cast<std::size_t>(member);
}

template <class Owner>
struct FieldLister {
    Callback<const Field&> visit;

    // A struct that is derived from a message shows the message's fields.
    template <class Member, class Base>
    void operator()(const char* name, Member Base::*member) const {
        visit({name, offset_of<Owner, Member>(member), &type_of<Member>});
    }
    template <auto Getter>
    void operator()(const char* name, Computed<Getter>) const {
        static constexpr Type type{
            scalar_kind<decltype((std::declval<const Owner&>().*Getter)())>(),
            [](const void* owner) { return to_bits((static_cast<const Owner*>(owner)->*Getter)()); }};
        visit({name, 0, &type});
    }
};

template <class T>
constexpr Type describe_record() {
    Type type{Kind::record};
    type.fields = [](Callback<const Field&> visit) {
        devs_fields(static_cast<const T*>(nullptr), FieldLister<T>{visit});
    };
    return type;
}

template <class T>
const auto& content(const void* value) {
    if constexpr (Adaptor<T>) {
        struct Opened : T {
            static const auto& container(const T& adaptor) { return adaptor.*&Opened::c; }
        };
        return Opened::container(*static_cast<const T*>(value));
    } else {
        return *static_cast<const T*>(value);
    }
}

template <class T>
bool refill(void* value, std::size_t size, Callback<void*, const Type&> fill) {
    using Element = typename T::value_type;
    T& container = *static_cast<T*>(value);
    if constexpr (requires(Element element) { container.insert(container.end(), element); }) {
        container.clear();
        for (std::size_t index = 0; index < size; ++index) {
            Element element{};
            fill(&element, type_of<Element>);
            // The model's own code is likely to use push_back, so it costs nothing more to compile.
            if constexpr (Appendable<T>) {
                container.push_back(std::move(element));
            } else {
                container.insert(container.end(), std::move(element));
            }
        }
    } else if constexpr (requires { typename std::tuple_size<T>::type; }) {
        if (size != container.size()) return false;
        for (Element& element : container) fill(&element, type_of<Element>);
    } else {
        return false;
    }
    return true;
}

template <class T>
constexpr Type describe_sequence() {
    using Element = typename T::value_type;
    Type type{Kind::sequence};
    type.read = [](const void* value) -> Bits { return content<T>(value).size(); };
    type.elements = [](const void* value, std::size_t limit, Callback<const void*, const Type&> visit) {
        for (const Element& element : content<T>(value)) {
            if (limit-- == 0) break;
            visit(&element, type_of<Element>);
        }
    };
    type.element = []() -> const Type& { return type_of<Element>; };
    type.has_free_elements = !Ordered<T> && requires(T container) {
        { *container.begin() } -> std::same_as<Element&>;
    };
    if constexpr (Container<T> && (Literal<Element> || (Record<Element> && Appendable<T>))) type.refill = refill<T>;
    return type;
}

template <class T>
constexpr Type describe_optional() {
    Type type{Kind::sequence};
    type.read = [](const void* value) -> Bits { return static_cast<const T*>(value)->has_value(); };
    type.elements = [](const void* value, std::size_t limit, Callback<const void*, const Type&> visit) {
        const T& optional = *static_cast<const T*>(value);
        if (optional && limit > 0) visit(&*optional, type_of<typename T::value_type>);
    };
    type.element = []() -> const Type& { return type_of<typename T::value_type>; };
    type.has_free_elements = true;
    return type;
}

}  // namespace reflection

template <class T>
constexpr Type describe() {
    using namespace reflection;
    if constexpr (Scalar<T>) {
        return describe_scalar<T>();
    } else if constexpr (Text<T>) {
        return describe_text<T>();
    } else if constexpr (Record<T>) {
        return describe_record<T>();
    } else if constexpr (Container<T> || Adaptor<T>) {
        return describe_sequence<T>();
    } else if constexpr (Optional<T>) {
        return describe_optional<T>();
    } else {
        return {};
    }
}

}  // namespace devs
