#include "devs/text/value_text.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <optional>
#include <stdexcept>

#include "devs/text/number.hpp"

namespace devs {
namespace {

constexpr std::size_t most_elements_shown = 20;

[[noreturn]] void expected(std::string_view literal, const std::string& wanted) {
    throw std::invalid_argument("'" + std::string(literal) + "' is not " + wanted);
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

bool is_enclosed(std::string_view text, char open, char close) {
    return text.size() >= 2 && text.front() == open && text.back() == close;
}

template <class Number>
std::optional<Number> whole_text_as(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

Bits parse_integer(std::string_view literal, bool is_signed) {
    if (const auto number = whole_text_as<std::int64_t>(literal); number && (is_signed || *number >= 0)) {
        return static_cast<Bits>(*number);
    }
    if (const auto number = whole_text_as<std::uint64_t>(literal); number && !is_signed) return *number;
    // 1e6 is a whole number too.
    const auto real = whole_text_as<double>(literal);
    if (!real || *real != std::floor(*real)) expected(literal, "a whole number");
    if (std::abs(*real) > 0x1p53 || (*real < 0 && !is_signed)) expected(literal, "within the range of its type");
    return static_cast<Bits>(static_cast<std::int64_t>(*real));
}

Bits parse_enum(std::string_view literal, const Type& type) {
    const std::vector<std::string> names = enum_value_names(type);
    if (names.empty()) return parse_integer(literal, true);
    const std::size_t scope = literal.rfind("::");
    const std::string_view name = scope == std::string_view::npos ? literal : literal.substr(scope + 2);
    std::string choices;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index] == name) return index;
        choices += (index == 0 ? "" : ", ") + names[index];
    }
    expected(literal, "one of " + choices);
}

Bits parse_scalar(std::string_view literal, const Type& type) {
    switch (type.kind) {
    case Kind::boolean:
        if (literal == "true" || literal == "1") return 1;
        if (literal == "false" || literal == "0") return 0;
        expected(literal, "true or false");
    case Kind::enumeration: return parse_enum(literal, type);
    case Kind::integer:
    case Kind::natural: return parse_integer(literal, type.kind == Kind::integer);
    default:
        const auto number = whole_text_as<double>(literal);
        if (!number || std::isnan(*number))
            expected(literal, "a number such as 0.25 (with a decimal point), 1e-3 or inf");
        return std::bit_cast<Bits>(*number);
    }
}

std::string unquoted(std::string_view literal) {
    if (!is_enclosed(literal, '"', '"')) return std::string(literal);
    std::string text;
    for (std::size_t index = 1; index + 1 < literal.size(); ++index) {
        const char next = literal[index + 1];
        if (literal[index] == '\\' && index + 2 < literal.size() && (next == '"' || next == '\\')) ++index;
        text += literal[index];
    }
    return text;
}

// Within a list or a record, a text needs its quotes.
std::string part_text(Value part) {
    if (part.type->kind != Kind::text) return value_text(part);
    std::string literal = "\"";
    for (const char letter : part.type->read_text(part.address)) {
        if (letter == '"' || letter == '\\') literal += '\\';
        literal += letter;
    }
    return literal + '"';
}

// Splits at the commas that are outside brackets and quotes.
std::vector<std::string_view> list_items(std::string_view list) {
    std::vector<std::string_view> items;
    if (trimmed(list).empty()) return items;
    int depth = 0;
    bool quoted = false;
    std::size_t first = 0;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const char letter = list[index];
        if (quoted && letter == '\\') ++index;
        if (letter == '"') quoted = !quoted;
        if (quoted) continue;
        depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
        if (letter == ',' && depth == 0) {
            items.push_back(trimmed(list.substr(first, index - first)));
            first = index + 1;
        }
    }
    if (depth != 0 || quoted) expected(list, "a list such as [1, 2, 3]");
    items.push_back(trimmed(list.substr(first)));
    return items;
}

void parse_list(void* value, const Type& type, std::string_view literal) {
    std::vector<std::string_view> items = list_items(literal);
    if (items.size() == 1 && (is_enclosed(items[0], '[', ']') || is_enclosed(items[0], '{', '}'))) {
        items = list_items(items[0].substr(1, items[0].size() - 2));
    }
    auto next = items.begin();
    const auto fill = [&](void* element, const Type& element_type) { parse_value(element, element_type, *next++); };
    if (!type.refill(value, items.size(), fill)) {
        expected(literal, "a list of " + std::to_string(type.read(value)) + " values");
    }
}

// `{1, 0.5}` or `{born = 0.5}`.
void parse_record(void* value, const Type& type, std::string_view literal, OmittedFields omitted) {
    std::vector<Field> fields;
    type.fields([&](const Field& field) { fields.push_back(field); });
    literal = trimmed(literal);
    std::vector<bool> is_given(fields.size());
    auto field = fields.begin();
    for (std::string_view item :
         list_items(is_enclosed(literal, '{', '}') ? literal.substr(1, literal.size() - 2) : literal)) {
        if (const std::size_t sign = item.find('='); sign < item.find_first_of("\"[{")) {
            const std::string_view name = trimmed(item.substr(0, sign));
            field = std::find_if(fields.begin(), fields.end(),
                                 [&](const Field& candidate) { return candidate.name == name; });
            item = trimmed(item.substr(sign + 1));
        }
        if (field == fields.end()) expected(literal, "of the form " + value_text({value, &type}));
        parse_value(static_cast<std::byte*>(value) + field->offset, *field->type, item, omitted);
        is_given[static_cast<std::size_t>(field++ - fields.begin())] = true;
    }
    if (omitted == OmittedFields::refused && std::count(is_given.begin(), is_given.end(), false) > 0) {
        expected(literal, "complete, with every field of " + value_text({value, &type}));
    }
}

}  // namespace

std::vector<std::string> enum_value_names(const Type& type) {
    std::vector<std::string> names;
    for (const char* const* name = type.names; name != nullptr && *name != nullptr; ++name) names.emplace_back(*name);
    return names;
}

std::string value_text(Value value) {
    const Type& type = *value.type;
    std::string text;
    const auto append = [&](const std::string& item) { text += (text.empty() ? "" : ", ") + item; };
    switch (type.kind) {
    case Kind::opaque: return "?";
    case Kind::text: return std::string(type.read_text(value.address));
    case Kind::record:
        type.fields([&](const Field& field) { append(field.name + (" = " + part_text(value.at(field)))); });
        return "{" + text + "}";
    case Kind::sequence:
        type.elements(value.address, most_elements_shown, [&](const void* element, const Type& element_type) {
            append(part_text({element, &element_type}));
        });
        if (type.read(value.address) > most_elements_shown) append("...");
        return "[" + text + "]";
    default:
        const Bits bits = type.read(value.address);
        if (const auto names = enum_value_names(type); bits < names.size()) return names[bits];
        char digits[longest_number];
        return {digits, write_scalar(digits, type.kind, bits)};
    }
}

void parse_value(void* value, const Type& type, std::string_view literal, OmittedFields omitted) {
    if (type.write_text) {
        type.write_text(value, unquoted(literal));
    } else if (type.refill) {
        parse_list(value, type, literal);
    } else if (type.fields) {
        parse_record(value, type, literal, omitted);
    } else if (!type.write) {
        throw std::invalid_argument(
            "its type has no literal; only numbers, booleans, enums, strings, lists and messages do");
    } else if (!type.write(value, parse_scalar(trimmed(literal), type))) {
        expected(literal, "within the range of its type");
    }
}

}  // namespace devs
