#include "codegen/edit/file_code.hpp"

#include "codegen/check/names.hpp"
#include "codegen/project/cpp_code.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

Code directive_at(const Code& code, int k) {
    return k >= 0 && k < code.size() ? directive_words(code.token(k)) : Code("");
}

int last_token_of_piece(const Code& code, int start) {
    int k = start;
    if (code.is(start, Token::Kind::directive)) {
        for (int depth = 0; k < code.size(); ++k) {
            const Code words = directive_at(code, k);
            depth += words.is_any(0, {"if", "ifdef", "ifndef"}) ? 1 : words[0] == "endif" ? -1 : 0;
            if (depth <= 0) break;
        }
    } else {
        for (bool ends_with_body = false; k < code.size() && code[k] != ";"; ++k) {
            ends_with_body |= code.is_any(k, {"(", "namespace"});
            if (code.is_any(k, {"(", "[", "{"})) k = code.closing(k);
            if (code[k] == "}" && ends_with_body && !code.is_any(k + 1, {";", ",", "(", "{"})) break;
        }
    }
    return std::min(k, code.size() - 1);
}

std::string_view name_of_piece(const Code& code, int start, int last) {
    if (code.is(start, Token::Kind::directive)) {
        const Code words = directive_at(code, start);
        return words[0] == "define" ? words[1] : "";
    }
    if (code[start] == "using" && code[start + 2] != "=") return {};
    if (code[start] == "typedef") return code[last - 1];
    for (int k = start; k < last && !code.is_any(k, {"operator", "{", "("}); ++k) {
        if (code.is_any(k + 1, {"(", "=", "{", ";", "[", ":"}) && !name_problem(code[k]))
            return code[k - 1] == "::" ? code[k - 2] : code[k];
        k = code.closing_angle(k);
    }
    return {};
}

}  // namespace

std::vector<CodePiece> split_file_code(std::string_view text) {
    const Code code(text);
    std::vector<CodePiece> pieces;
    const char* done = text.data();
    for (int start = 0; start < code.size();) {
        const int last = last_token_of_piece(code, start);
        const char* end = code[last].data() + code[last].size();
        const std::string_view piece = trimmed(std::string_view(done, end));
        pieces.push_back(
            {std::string(name_of_piece(code, start, last)), std::string(piece), Code(piece).normal_text()});
        done = end;
        start = last + 1;
    }
    return pieces;
}

void append_piece(std::string& code, const CodePiece& piece) {
    if (!code.empty()) code += code.ends_with('\n') ? "\n" : "\n\n";
    code += piece.text + '\n';
}

}  // namespace studio
