#include "codegen/project/cpp_code.hpp"

#include <algorithm>

namespace studio {
namespace {

// More open angles than this are a row of comparisons, which would take quadratic time to follow.
constexpr int deepest_template = 32;

}  // namespace

bool Code::is_any(int k, std::initializer_list<std::string_view> texts) const {
    return std::ranges::find(texts, (*this)[k]) != texts.end();
}

bool Code::is_free_name(int k) const {
    if (!is_name(k)) return false;
    if ((*this)[k - 1] == "::") return is_any(k - 2, {"return", "const", "else"}) || !is_name(k - 2);
    return !is_any(k - 1, {".", "->"}) || (*this)[k - 2] == "this";
}

int Code::closing(int k) const {
    for (int depth = 0; k < size(); ++k) {
        if (is_any(k, {"(", "[", "{"})) ++depth;
        if (is_any(k, {")", "]", "}"}) && --depth == 0) break;
    }
    return k;
}

int Code::closing_angle(int k) const {
    int depth = 0;
    for (int at = k; (*this)[k] == "<" && at < size(); ++at) {
        if (is_any(at, {";", "{", "}", ")", "]", "&&", "||", "?", "."})) break;
        if (is_any(at, {"(", "["})) at = closing(at);
        if ((*this)[at] == "<" && ++depth > deepest_template) break;
        if ((*this)[at] == ">" && --depth == 0) return at;
    }
    return k;
}

int Code::enclosing(int k) const {
    for (int at = static_cast<int>(enclosing_.size()), open = -1; at <= size(); ++at) {
        if (is_any(at - 1, {"(", "[", "{"})) open = at - 1;
        if (is_any(at - 1, {")", "]", "}"}) && open >= 0) open = enclosing_[open];
        enclosing_.push_back(open);
    }
    return k >= 0 && k <= size() ? enclosing_[k] : -1;
}

bool Code::declares_variable(int k) const {
    if (!is_name(k) || !is_any(k + 1, {"=", ";", ":", ",", ")", "(", "{", "[", "]"})) return false;
    if (is_any(k - 1, {"[", ","})) {
        const int open = enclosing(k);
        if ((*this)[open] == "[") return (*this)[is_any(open - 1, {"&", "&&"}) ? open - 2 : open - 1] == "auto";
        return (*this)[k - 1] == "," && (*this)[open] != "(" && is_any(k + 1, {"=", ";"});
    }
    // `a * i` and `a > i` in an expression look the same up to here, but no declaration follows a value.
    int type = k - 1;
    while (is_any(type, {"&", "&&", "*"})) --type;
    if ((*this)[type] == ">") {
        for (int at = type - 1, depth = 1; at >= 0 && depth <= deepest_template && !is_any(at, {";", "{", "}"}); --at) {
            if (closing_angle(at) == type) return true;
            depth += ((*this)[at] == ">") - ((*this)[at] == "<");
        }
        return false;
    }
    if (!is_name(type) || is_any(type - 1, {".", "->"})) return false;
    if (type < k - 1 && !is_any(type - 1, {"", ";", "{", "}", "(", ",", "const", "::"})) return false;
    return !is_any(type, {"return", "else", "do", "case", "throw", "new", "delete", "not", "and", "or", "sizeof"});
}

// A variable in parentheses, as of a loop or a function, lives until the end of the statement or body after them.
int Code::scope_end(int declaration) const {
    int open = enclosing(declaration);
    if ((*this)[open] == "[") open = enclosing(open);
    if (open < 0) return size();
    int at = closing(open);
    if ((*this)[open] == "{") return at;
    for (++at; at < size() && !is_any(at, {";", "}", ")"}); ++at) {
        if ((*this)[at] == "{" && (*this)[closing(at) + 1] != "else") return closing(at);
        if (is_any(at, {"(", "[", "{"})) at = closing(at);
    }
    return at;
}

std::vector<int> Code::outer_uses(std::string_view name) const {
    std::vector<int> uses;
    for (int k = 0; k < size(); ++k) {
        if (tokens_[k].text != name || !is_free_name(k)) continue;
        if (declares_variable(k)) {
            k = scope_end(k);
        } else {
            uses.push_back(k);
        }
    }
    return uses;
}

std::vector<int> Code::members_of(std::string_view object) const {
    std::vector<int> members;
    for (const int k : outer_uses(object))
        if ((*this)[k + 1] == "." && is_name(k + 2)) members.push_back(k + 2);
    return members;
}

std::string Code::normal_text() const {
    std::string text;
    for (int k = 0; k < size(); ++k) text.append(is_name(k - 1) && is_name(k) ? " " : "").append(tokens_[k].text);
    return text;
}

Code directive_words(const Token& token) {
    return Code(token.kind == Token::Kind::directive ? token.text.substr(1) : "");
}

}  // namespace studio
