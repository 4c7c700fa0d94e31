// The TOML spelling of single values.
#pragma once

#include <string>
#include <string_view>

namespace studio {

// On one line, whatever the text.
std::string toml_string(std::string_view text);
// With the text's own line breaks, if it has any.
std::string toml_text(std::string_view text);
std::string toml_key(std::string_view name);
std::string toml_number(double number);

}  // namespace studio
