#include "codegen/project/cpp_tokens.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

namespace studio {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }
bool is_word_part(char c) { return is_letter(c) || is_digit(c) || static_cast<unsigned char>(c) >= 0x80; }
bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

class Lexer {
public:
    explicit Lexer(std::string_view code) : code_(code) {}

    std::vector<Token> tokens() {
        std::vector<Token> found;
        int line = 1;
        std::size_t line_start = 0;
        while (at_ < code_.size()) {
            const std::size_t start = at_;
            const bool first_on_line = found.empty() || found.back().line < line;
            if (const auto kind = first_on_line && peek() == '#' ? directive() : next())
                found.push_back({*kind, code_.substr(start, at_ - start), line, int(start - line_start) + 1});
            for (std::size_t k = start; k < at_; ++k) {
                if (code_[k] != '\n') continue;
                ++line;
                line_start = k + 1;
            }
        }
        return found;
    }

private:
    using Kind = Token::Kind;

    char peek(std::size_t ahead = 0) const { return at_ + ahead < code_.size() ? code_[at_ + ahead] : '\0'; }

    // Moves over one token, or over white space or a comment, for which there is no kind.
    std::optional<Kind> next() {
        const char c = peek();
        if (is_space(c)) return ++at_, std::nullopt;
        if (splice()) return std::nullopt;
        if (c == '/' && peek(1) == '/') return line_comment();
        if (c == '/' && peek(1) == '*') {
            at_ += 2;
            return skip_past("*/") ? std::nullopt : std::optional(Kind::unclosed);
        }
        if (is_digit(c) || (c == '.' && is_digit(peek(1)))) return number();
        if (is_word_part(c)) return word();
        if (c == '"' || c == '\'') return quoted();
        static constexpr std::array pairs{"::", "->", "&&", "||", "==", "!=", "<=", ">=", "++", "--"};
        at_ += std::ranges::any_of(pairs, [&](const char* pair) { return pair[0] == c && pair[1] == peek(1); }) ? 2 : 1;
        return Kind::punctuation;
    }

    // A backslash at the end of a line joins the next line to it.
    bool splice() {
        if (peek() != '\\') return false;
        const std::size_t end = code_.find_first_not_of(" \t\r", at_ + 1);
        if (end == std::string_view::npos || code_[end] != '\n') return false;
        at_ = end + 1;
        return true;
    }

    bool skip_past(std::string_view end) {
        const std::size_t found = code_.find(end, at_);
        at_ = found == std::string_view::npos ? code_.size() : found + end.size();
        return found != std::string_view::npos;
    }

    std::optional<Kind> line_comment() {
        while (at_ < code_.size() && peek() != '\n')
            if (!splice()) ++at_;
        return std::nullopt;
    }

    std::optional<Kind> directive() {
        while (at_ < code_.size() && peek() != '\n') {
            const bool comment = peek() == '/' && peek(1) == '*';
            if (next() == Kind::unclosed && comment) return Kind::unclosed;
        }
        return Kind::directive;
    }

    Kind number() {
        for (++at_;; ++at_) {
            const char c = peek();
            const bool exponent_sign =
                (c == '+' || c == '-') && std::string_view("eEpP").find(code_[at_ - 1]) != std::string_view::npos;
            if (!is_word_part(c) && c != '.' && !exponent_sign && !(c == '\'' && is_word_part(peek(1)))) break;
        }
        return Kind::number;
    }

    Kind word() {
        const std::size_t start = at_;
        while (is_word_part(peek())) ++at_;
        if (peek() != '"' && peek() != '\'') return Kind::identifier;
        std::string_view prefix = code_.substr(start, at_ - start);
        const bool raw = prefix.ends_with('R') && peek() == '"';
        if (raw) prefix.remove_suffix(1);
        if (!prefix.empty() && prefix != "u8" && prefix != "u" && prefix != "U" && prefix != "L")
            return Kind::identifier;
        if (!raw) return quoted();
        const std::size_t delimiter = ++at_;
        const bool closed =
            skip_past("(") && skip_past(")" + std::string(code_.substr(delimiter, at_ - 1 - delimiter)) + '"');
        return closed ? Kind::literal : Kind::unclosed;
    }

    Kind quoted() {
        const char quote = code_[at_++];
        while (at_ < code_.size() && peek() != '\n') {
            const char c = code_[at_++];
            if (c == quote) return Kind::literal;
            if (c == '\\' && at_ < code_.size()) ++at_;
        }
        return Kind::unclosed;
    }

    std::string_view code_;
    std::size_t at_ = 0;
};

}  // namespace

std::vector<Token> tokenize(std::string_view code) { return Lexer(code).tokens(); }

bool is_identifier(std::string_view text) {
    return !text.empty() && is_letter(text.front()) &&
           std::ranges::all_of(text, [](char c) { return is_letter(c) || is_digit(c); });
}

}  // namespace studio
