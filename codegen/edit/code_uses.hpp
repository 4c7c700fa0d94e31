// Where C++ text names a symbol, as far as tokens can tell.
#pragma once

#include <functional>

#include "codegen/edit/symbol.hpp"
#include "codegen/project/cpp_code.hpp"

namespace studio {

// The tokens of the text, with those inside its macros.
Code code_with_macros(std::string_view text);

// The tokens that name the symbol in text that stands in the class `scope`, which is null outside classes.
std::vector<int> tokens_naming(const Workspace& workspace, const Symbol& symbol, ClassRef scope, const Code& code);

// The text that the code was made from, with something else for each of these tokens, which are in order.
std::string replace_tokens(std::string_view text, const Code& code, const std::vector<int>& tokens,
                           const std::function<std::string(std::string_view)>& replacement);

}  // namespace studio
