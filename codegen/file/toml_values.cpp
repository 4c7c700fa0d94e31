#include "codegen/file/toml_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "codegen/project/cpp_tokens.hpp"

namespace studio {
namespace {

bool is_control(char c) { return (static_cast<unsigned char>(c) < 0x20 && c != '\t' && c != '\n') || c == 0x7F; }

std::string escaped(std::string_view text, bool keep_lines) {
    std::string out;
    for (const char c : text) {
        if (c == '"' || c == '\\') {
            out += {'\\', c};
        } else if (c == '\n' && !keep_lines) {
            out += "\\n";
        } else if (is_control(c)) {
            out += fmt::format("\\u{:04X}", static_cast<int>(c));
        } else {
            out += c;
        }
    }
    return out;
}

}  // namespace

std::string toml_string(std::string_view text) {
    const auto has_any = [&](std::string_view set) { return text.find_first_of(set) != std::string_view::npos; };
    if (has_any("\"\\") && !has_any("'\n") && std::ranges::none_of(text, is_control))
        return "'" + std::string(text) + "'";
    return '"' + escaped(text, false) + '"';
}

std::string toml_text(std::string_view text) {
    if (text.find('\n') == std::string_view::npos) return toml_string(text);
    if (text.find("'''") == std::string_view::npos && !text.ends_with('\'') && std::ranges::none_of(text, is_control))
        return "'''\n" + std::string(text) + "'''";
    return "\"\"\"\n" + escaped(text, true) + R"(""")";
}

std::string toml_key(std::string_view name) {
    return is_identifier(name) ? std::string(name) : '"' + escaped(name, false) + '"';
}

// TOML would read -0 as the integer 0.
std::string toml_number(double number) {
    return number == 0 && std::signbit(number) ? "-0.0" : fmt::format("{}", number);
}

}  // namespace studio
