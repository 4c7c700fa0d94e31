#include <fmt/core.h>

#include "codegen/check/code_rules.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

std::optional<Finding> conditional_problem(const std::vector<Token>& tokens) {
    std::vector<Token> open;
    for (const Token& token : tokens) {
        if (token.kind != Token::Kind::directive) continue;
        const Code words = directive_words(token);
        if (words.is_any(0, {"if", "ifdef", "ifndef"})) open.push_back(token);
        if (words.is_any(0, {"else", "elif", "endif"}) && open.empty())
            return Finding{token, fmt::format("This #{} has no #if.", words[0])};
        if (words[0] == "endif") open.pop_back();
    }
    if (open.empty()) return std::nullopt;
    return Finding{open.back(), "This #if has no #endif."};
}

std::optional<Finding> bracket_problem(SnippetKind kind, const Code& code) {
    constexpr std::string_view openers = "([{";
    constexpr std::string_view closers = ")]}";
    constexpr std::size_t deepest = 256;
    std::vector<Token> open;
    for (int k = 0; k < code.size(); ++k) {
        const Token& token = code.token(k);
        if (token.kind == Token::Kind::unclosed)
            return Finding{token, token.text.starts_with('/') || token.text.starts_with('#')
                                      ? "This comment is never closed with */."
                                      : "This quote is never closed."};
        if (token.kind != Token::Kind::punctuation) continue;
        if (token.text == ";" && open.empty() && kind != SnippetKind::code)
            return Finding{token, "A ';' does not belong in a type or a value."};
        if (openers.find(token.text[0]) != std::string_view::npos) open.push_back(token);
        if (open.size() > deepest)
            return Finding{token, fmt::format("Brackets are nested more than {} deep.", deepest)};
        const std::size_t closer = closers.find(token.text[0]);
        if (closer == std::string_view::npos) continue;
        const char opener = openers[closer];
        if (std::ranges::none_of(open, [&](const Token& other) { return other.text[0] == opener; }))
            return Finding{token, fmt::format("This '{}' has no '{}' before it.", token.text, opener)};
        if (open.back().text[0] != opener) break;
        open.pop_back();
    }
    if (open.empty()) return std::nullopt;
    return Finding{open.back(), fmt::format("This '{}' is never closed.", open.back().text)};
}

// The last line would swallow what the generator puts after it.
std::optional<Finding> ending_problem(SnippetKind kind, std::string_view text, const Code& code) {
    const std::string_view whole = trimmed(text);
    if (whole.ends_with('\\')) {
        const int line = 1 + static_cast<int>(std::count(text.data(), &whole.back(), '\n'));
        return Finding{{.line = line}, "The last line ends in a backslash, which would join the next line to it."};
    }
    if (kind == SnippetKind::code) return std::nullopt;
    if (code.size() == 0) return Finding{{}, "There is nothing here but blanks or a comment. Leave it empty instead."};
    if (text.find("//") != std::string_view::npos && tokenize(std::string(whole) + " ;").back().text != ";")
        return Finding{{}, "A // comment cannot end a type or a value. Write /* … */, or use the doc."};
    return std::nullopt;
}

}  // namespace

Code live_code(const std::vector<Token>& tokens) {
    std::vector<Token> live;
    live.reserve(tokens.size());
    int dead_depth = 0;
    for (const Token& token : tokens) {
        if (token.kind != Token::Kind::directive) {
            if (dead_depth == 0 || token.text.starts_with("/*")) live.push_back(token);
        } else if (const Code words = directive_words(token); dead_depth == 0) {
            dead_depth = words[0] == "if" && words[1] == "0" && words.size() == 2 ? 1 : 0;
        } else if (words.is_any(0, {"if", "ifdef", "ifndef"})) {
            ++dead_depth;
        } else if (words[0] == "endif" || (dead_depth == 1 && words.is_any(0, {"else", "elif"}))) {
            --dead_depth;
        }
    }
    return Code(std::move(live));
}

std::optional<Finding> spill_problem(SnippetKind kind, std::string_view text, const std::vector<Token>& tokens,
                                     const Code& code) {
    for (const Token& token : tokens)
        if (token.kind == Token::Kind::directive && kind != SnippetKind::code)
            return Finding{token, "A # directive does not belong in a type or a value. Put it in the prelude."};
    if (auto problem = conditional_problem(tokens)) return problem;
    if (auto problem = bracket_problem(kind, code)) return problem;
    return ending_problem(kind, text, code);
}

}  // namespace studio
