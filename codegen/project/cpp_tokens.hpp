#pragma once

#include <string_view>
#include <vector>

namespace studio {

struct Token {
    // An unclosed token is a comment, string or character literal without its end.
    enum class Kind { identifier, number, literal, punctuation, directive, unclosed };
    Kind kind;
    std::string_view text;  // points into the code; a directive is its whole logical line
    int line;               // from 1
    int column;             // from 1, in bytes
};

// Splits C++ text, leaving out comments and white space. Any text is accepted. Punctuation is one character a token,
// except `::`, `->`, `&&`, `||`, `==`, `!=`, `<=`, `>=`, `++` and `--`.
std::vector<Token> tokenize(std::string_view code);

bool is_identifier(std::string_view text);

}  // namespace studio
