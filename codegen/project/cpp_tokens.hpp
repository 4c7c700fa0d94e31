#pragma once

#include <string_view>
#include <vector>

namespace studio {

struct Token {
    enum class Kind { identifier, number, literal, punctuation, directive };
    Kind kind;
    std::string_view text;  // points into the code; a directive is its whole logical line
    int line;               // from 1
    int column;
};

// Splits C++ text, leaving out comments and white space. Any text is accepted.
std::vector<Token> tokenize(std::string_view code);

bool is_identifier(std::string_view text);

}  // namespace studio
