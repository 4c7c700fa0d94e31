// A prelude or helpers text, cut into pieces that can be copied one by one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace studio {

struct CodePiece {
    std::string name;   // what it declares; empty for an include, an operator or an #if block
    std::string text;   // with the comments before it
    std::string words;  // its tokens, by which pieces are compared
};

std::vector<CodePiece> split_file_code(std::string_view text);

void append_piece(std::string& code, const CodePiece& piece);

}  // namespace studio
