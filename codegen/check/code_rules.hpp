// Rules on the tokens of one piece of C++ text.
#pragma once

#include <optional>

#include "codegen/project/cpp_code.hpp"
#include "codegen/project/snippets.hpp"

namespace studio {

struct Finding {
    Token at;
    std::string message;
};

// The tokens that the compiler will see: no directives, and nothing under `#if 0`.
Code live_code(const std::vector<Token>& tokens);

// What would reach out of the text into the generated code around it, such as an open brace or comment.
std::optional<Finding> spill_problem(SnippetKind kind, std::string_view text, const std::vector<Token>& tokens,
                                     const Code& code);

// Mutable `static` variables and, in text at file scope, mutable globals.
std::vector<Finding> escaping_variables(const Code& code, bool at_file_scope);

}  // namespace studio
