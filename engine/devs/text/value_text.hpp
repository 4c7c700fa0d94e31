// Values of any described type, to and from text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "devs/model/type.hpp"

namespace devs {

// `busy`, `{id = 1, born = 0.5}` or `[1, 2, 3]`. Long sequences are cut short, and an opaque value is `?`.
std::string value_text(Value value);

enum class OmittedFields { kept, refused };

// Sets a value from a number, boolean, enum name, bare string, list or `{field = value}`. Throws std::invalid_argument
// with the cause.
void parse_value(void* value, const Type& type, std::string_view literal, OmittedFields omitted = OmittedFields::kept);

std::vector<std::string> enum_value_names(const Type& type);

}  // namespace devs
