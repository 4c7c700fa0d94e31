#pragma once

#include <initializer_list>
#include <string>

#include "codegen/project/cpp_tokens.hpp"

namespace studio {

// Tokens, with the little that checks and renames need to know about brackets and scopes. The text must outlive it.
class Code {
public:
    explicit Code(std::string_view text) : Code(tokenize(text)) {}
    explicit Code(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

    int size() const { return static_cast<int>(tokens_.size()); }
    const Token& token(int k) const { return tokens_[k]; }
    // Empty outside the code.
    std::string_view operator[](int k) const { return k >= 0 && k < size() ? tokens_[k].text : std::string_view(); }
    bool is(int k, Token::Kind kind) const { return k >= 0 && k < size() && tokens_[k].kind == kind; }
    bool is_any(int k, std::initializer_list<std::string_view> texts) const;
    bool is_name(int k) const { return is(k, Token::Kind::identifier); }
    // A name that does not follow `.`, `->` or `scope::`.
    bool is_free_name(int k) const;

    // The bracket that closes the one at k, or size().
    int closing(int k) const;
    // The `>` that closes template arguments opened at k, or k if these are none.
    int closing_angle(int k) const;
    // The bracket that is open at k, or -1.
    int enclosing(int k) const;

    bool declares_variable(int k) const;
    // Where this name stands for something from outside the code, not for a local variable.
    std::vector<int> outer_uses(std::string_view name) const;
    // The tokens that name a member of an outer object: `queue` in `s.queue`.
    std::vector<int> members_of(std::string_view object) const;

    // The tokens without white space, but for a blank between words.
    std::string normal_text() const;

private:
    int scope_end(int declaration) const;

    std::vector<Token> tokens_;
    mutable std::vector<int> enclosing_;  // filled on first use
};

// The tokens after the `#` of a directive; none for another token.
Code directive_words(const Token& token);

}  // namespace studio
