#include "codegen/check/types.hpp"

#include "codegen/project/cpp_code.hpp"
#include "codegen/project/port_types.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

bool is_std(const Code& type) { return type[0] == "std" && type[1] == "::"; }

bool is_sequence(const Code& type) {
    constexpr int most_tokens = 200;  // bounds the work on nested types
    return type.size() <= most_tokens && is_std(type) && type.is_any(2, {"vector", "deque", "list", "array", "set"}) &&
           type.closing_angle(3) == type.size() - 1;
}

// The types that have no other spelling among themselves.
bool is_distinct_type(const Workspace& workspace, const std::string& type) {
    for (const char* plain : {"bool", "char", "short", "int", "long", "long long", "unsigned", "float", "double",
                              "long double", "std::string", standard_entity})
        if (type == plain) return true;
    if (type == "Entity" && !declares_name(workspace, type)) return true;
    return std::ranges::any_of(workspace.files(), [&](const ModelFile* file) {
        return find_named(file->project.messages, type) || find_named(file->project.enums, type);
    });
}

}  // namespace

bool is_integer_type(std::string_view type) {
    const Code code(type);
    const int first = is_std(code) ? 2 : 0;
    for (int k = first; k < code.size(); ++k)
        if (!code.is_any(k, {"int", "long", "short", "char", "signed", "unsigned", "size_t", "ptrdiff_t", "int8_t",
                             "int16_t", "int32_t", "int64_t", "uint8_t", "uint16_t", "uint32_t", "uint64_t"}))
            return false;
    return code.size() > first;
}

bool is_unsigned_type(std::string_view type) {
    const auto has = [&](std::string_view part) { return type.find(part) != std::string_view::npos; };
    return (has("unsigned") || has("uint") || has("size_t")) && is_integer_type(type);
}

bool is_floating_type(std::string_view type) {
    const std::string text = Code(type).normal_text();
    return text == "double" || text == "float" || text == "long double" || text == "Distribution" ||
           text == "devs::Distribution";
}

std::string element_type(std::string_view type) {
    const Code code(type);
    if (!is_sequence(code)) return std::string(type);
    int end = 4;
    while (end < code.size() - 1 && code[end] != ",") end = code.closing_angle(end) + 1;
    return element_type(std::string_view(code[4].data(), code[std::min(end, code.size() - 1)].data()));
}

bool certainly_differ(const Workspace& workspace, std::string_view a, std::string_view b) {
    const std::string first = Code(a).normal_text();
    const std::string second = Code(b).normal_text();
    if (first == second) return false;
    const auto is_entity = [](const std::string& type) { return type == "Entity" || type == standard_entity; };
    if (is_entity(first) && is_entity(second) && !declares_name(workspace, "Entity")) return false;
    const bool first_distinct = is_distinct_type(workspace, first);
    const bool second_distinct = is_distinct_type(workspace, second);
    if (first_distinct && second_distinct) return true;
    const bool first_sequence = is_sequence(Code(a));
    const bool second_sequence = is_sequence(Code(b));
    if (first_sequence && second_sequence) return certainly_differ(workspace, element_type(a), element_type(b));
    if (is_integer_type(a) && is_integer_type(b)) return false;
    return (first_distinct || first_sequence || is_integer_type(a)) &&
           (second_distinct || second_sequence || is_integer_type(b));
}

}  // namespace studio
