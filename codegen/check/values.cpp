#include "codegen/check/values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "codegen/check/types.hpp"
#include "codegen/project/cpp_code.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

// The value of a decimal literal that ends in nothing but the given suffix letters.
template <class Number>
std::optional<Number> literal_value(std::string_view literal, std::string_view suffixes) {
    std::string digits(literal.substr(0, literal.find_last_not_of(suffixes) + 1));
    std::erase(digits, '\'');
    Number value{};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(value) : std::nullopt;
}

// Works out the whole numbers of an expression, to find a division of them that may drop a remainder.
class DivisionFinder {
public:
    DivisionFinder(const Code& code, const std::vector<Variable>& sysparams) : code_(code), sysparams_(sysparams) {}

    // The first token of the divisor of each such division.
    std::vector<int> divisors() {
        for (; at_ < code_.size(); ++at_) sum();
        return divisors_;
    }

private:
    using Constant = std::optional<double>;  // a whole number; NaN if it is known only at run time

    Constant sum() {
        Constant value = product();
        while (at_ < code_.size() && !code_.is_any(at_, {")", "]", "}"})) {
            const std::string_view operation = code_[at_++];
            const Constant right = product();
            const bool adds = value && right && (operation == "+" || operation == "-");
            value = adds ? Constant(operation == "+" ? *value + *right : *value - *right) : std::nullopt;
        }
        return value;
    }

    Constant product() {
        Constant value = operand();
        while (code_.is_any(at_, {"*", "/", "%"})) {
            const std::string_view operation = code_[at_++];
            const int start = at_;
            const Constant right = operand();
            if (!value || !right || (operation != "*" && *right == 0)) {
                value.reset();
            } else if (operation == "/") {
                if (std::fmod(*value, *right) != 0) divisors_.push_back(start);
                value = std::trunc(*value / *right);
            } else {
                value = operation == "*" ? *value * *right : std::fmod(*value, *right);
            }
        }
        return value;
    }

    // Anything longer than a literal or one pair of parentheses, such as a call or a cast, is no constant.
    Constant operand() {
        double sign = 1;
        while (code_.is_any(at_, {"+", "-"})) sign *= code_[at_++] == "-" ? -1 : 1;
        Constant value;
        bool wants_integer = false;
        int parts = 0;
        const int first = at_;
        for (; at_ < code_.size(); ++at_, ++parts) {
            if (code_.is(at_, Token::Kind::number)) {
                const auto whole = literal_value<long long>(code_[at_], "uUlL");
                value = whole ? Constant(*whole) : std::nullopt;
            } else if (code_.is_name(at_)) {
                const int end = code_.closing_angle(at_ + 1);
                const int last = end > at_ + 1 ? end : at_;
                wants_integer = is_integer_type(code_[last > at_ ? last - 1 : at_]);
                at_ = last;
            } else if (code_.is_any(at_, {"(", "{", "["})) {
                const bool is_cast = is_integer_type(code_[at_ + 1]) && code_[at_ + 2] == ")";
                // A function may well want whole numbers, so in its arguments only literals count.
                const bool was_in_call = std::exchange(in_call_, in_call_ || parts > 0);
                value = bracket(wants_integer || code_[at_] == "[");
                in_call_ = was_in_call;
                wants_integer = is_cast;
            } else if (!code_.is_any(at_, {".", "::", "->"}) && !code_.is(at_, Token::Kind::literal)) {
                break;
            }
        }
        if (!in_call_ && is_whole_variable(first)) return std::nan("");
        return parts == 1 && value ? Constant(sign * *value) : std::nullopt;
    }

    bool is_whole_variable(int first) const {
        if (at_ == first + 1) return code_[first] == "i";
        const Variable* sysparam =
            at_ == first + 3 && code_[first] == "p" ? find_named(sysparams_, code_[first + 2]) : nullptr;
        return sysparam != nullptr && is_integer_type(sysparam->type);
    }

    Constant bracket(bool skip) {
        constexpr int deepest = 100;
        if (skip || depth_ >= deepest) {
            at_ = code_.closing(at_);
            return std::nullopt;
        }
        ++at_, ++depth_;
        const Constant value = sum();
        --depth_;
        return value;
    }

    const Code& code_;
    const std::vector<Variable>& sysparams_;
    bool in_call_ = false;
    int at_ = 0;
    int depth_ = 0;
    std::vector<int> divisors_;
};

std::optional<std::string> division_problem(const Code& code, std::string_view value,
                                            const std::vector<Variable>& sysparams) {
    std::vector<int> divisors = DivisionFinder(code, sysparams).divisors();
    if (divisors.empty()) return std::nullopt;
    std::sort(divisors.rbegin(), divisors.rend());
    std::string fixed(value);
    bool has_variable = false;
    for (const int divisor : divisors) {
        int dividend = divisor - 2;
        while (code[dividend] == ")") --dividend;
        if (!code.is(dividend, Token::Kind::number)) {
            fixed.insert(code[divisor - 1].data() - value.data(), "* 1.0 ");
            has_variable = true;
            continue;
        }
        const std::string_view literal = code[dividend];
        const std::size_t digits = literal.find_last_not_of("uUlL") + 1;
        fixed.replace(literal.data() - value.data() + digits, literal.size() - digits, ".0");
    }
    return fmt::format("'{}' divides whole numbers, which drops the remainder. Write '{}'{}.", value, fixed,
                       has_variable ? ", or int(...) around the division if that is meant" : "");
}

// A literal that is the whole value, or a whole element of a list.
std::optional<std::string> integer_problem(const Code& code, std::string_view type) {
    for (int k = 0; k < code.size(); ++k) {
        if (!code.is(k, Token::Kind::number) || !code.is_any(k + 1, {"", ",", "}"})) continue;
        const int first = code.is_any(k - 1, {"-", "+"}) ? k - 1 : k;
        const int open = code.enclosing(first);
        if (!code.is_any(first - 1, {"", ",", "{"}) || (open >= 0 && (code[open] != "{" || code.is_name(open - 1))))
            continue;
        const double size = literal_value<double>(code[k], "fFlL").value_or(0);
        const double number = code[first] == "-" ? -size : size;
        if (number != std::floor(number))
            return fmt::format("{} is not a whole number, so {} cannot hold it. Write {} or {}.", number, type,
                               std::floor(number), std::floor(number) + 1);
        if (number < 0 && is_unsigned_type(type))
            return fmt::format("{} is negative, so {} cannot hold it. Use a signed type, such as int.", number, type);
    }
    return std::nullopt;
}

// `0,5` and `10^3` are valid C++ for 5 and 9.
std::optional<std::string> notation_problem(const Code& code) {
    for (int k = 1; k + 1 < code.size(); ++k) {
        if (!code.is(k - 1, Token::Kind::number) || !code.is(k + 1, Token::Kind::number)) continue;
        if (code[k] == "," && code.enclosing(k) < 0 && code[k + 2] != ">" && code[k + 2] != ",")
            return fmt::format("Write {}.{}, with a decimal point, and no commas in a number.", code[k - 1],
                               code[k + 1]);
        if (code[k] == "^" && code.is_any(k - 1, {"2", "10"}) && literal_value<int>(code[k + 1], ""))
            return code[k - 1] == "10" ? fmt::format("'^' is not a power in C++. Write 1e{}.", code[k + 1])
                                       : fmt::format("'^' is not a power in C++. Write (1LL << {}).", code[k + 1]);
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> value_problem(std::string_view type, std::string_view value,
                                         const std::vector<Variable>& sysparams) {
    if (value.find_first_of("/.,^-") == std::string_view::npos) return std::nullopt;
    const Code code(value);
    if (auto problem = notation_problem(code)) return problem;
    const std::string element = element_type(type);
    if (is_floating_type(element)) return division_problem(code, value, sysparams);
    return is_integer_type(element) ? integer_problem(code, element) : std::nullopt;
}

}  // namespace studio
