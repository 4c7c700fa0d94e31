#include "devs/debug/condition.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

#include "devs/debug/components.hpp"
#include "devs/debug/variable.hpp"
#include "devs/kernel/errors.hpp"
#include "devs/model/bits.hpp"
#include "devs/text/value_text.hpp"

namespace devs {
namespace {

// Wide enough for every 64-bit integer.
using Number = long double;
using Formula = std::function<Number()>;

// What an element that does not exist reads as. No comparison with it holds.
constexpr Number absent = std::numeric_limits<Number>::quiet_NaN();
constexpr std::size_t longest_condition = 2000;
constexpr int deepest_condition = 100;
constexpr std::string_view name_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.[]:";

Number number_in(Value value) {
    if (value.type->kind != Kind::real32) return number_of<Number>(value.type->kind, value.type->read(value.address));
    // As it is shown, so that it can equal 0.1.
    const std::string text = value_text(value);
    double shown = 0;
    std::from_chars(text.data(), text.data() + text.size(), shown);
    return shown;
}

bool is_true(Number number) { return number < 0 || number > 0; }

// A number, a variable, a quoted text, or a word that only a comparison with an enum can explain.
struct Operand {
    std::string source;
    Formula number;
    std::optional<VariablePath> variable;
    std::optional<std::string> text;
    std::string why_unknown;
};

class ConditionParser {
public:
    ConditionParser(Node root, std::string_view text) : root_(root), rest_(text) {}

    Condition parse() {
        const Formula whole = number_of(either());
        if (take("=")) throw Refusal("write == to compare");
        if (!rest_.empty()) expected("an operator");
        condition_.holds = [whole] { return is_true(whole()); };
        return std::move(condition_);
    }

private:
    [[noreturn]] void expected(const std::string& what) const {
        throw Refusal(what + " is missing " + (rest_.empty() ? "at the end" : "before '" + std::string(rest_) + "'"));
    }

    std::string_view next_word() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
        const auto end = std::find_if(rest_.begin(), rest_.end(), [](char letter) {
            return static_cast<unsigned char>(letter) < 0x80 && name_letters.find(letter) == std::string_view::npos;
        });
        return {rest_.begin(), end};
    }

    bool take(std::string_view token) {
        const std::string_view word = next_word();
        if (word.empty() ? !rest_.starts_with(token) : word != token) return false;
        rest_.remove_prefix(token.size());
        return true;
    }

    static Formula number_of(const Operand& operand) {
        if (!operand.why_unknown.empty()) throw Refusal(operand.why_unknown);
        if (operand.number) return operand.number;
        if (operand.variable && operand.variable->type().kind == Kind::sequence) {
            throw Refusal(operand.source + " is a container; write " + operand.source + ".size");
        }
        throw Refusal(operand.source + " is not a number");
    }

    template <class Operation>
    static Operand combined(const Operand& left, const Operand& right, Operation operation) {
        return {.number = [a = number_of(left), b = number_of(right), operation] {
            return static_cast<Number>(operation(a(), b()));
        }};
    }

    // Parses what an operator or a bracket has opened.
    Operand nested(Operand (ConditionParser::*parse_part)()) {
        if (++depth_ > deepest_condition)
            throw Refusal("the condition is nested more than " + std::to_string(deepest_condition) + " deep");
        Operand inner = (this->*parse_part)();
        --depth_;
        return inner;
    }

    static Operand negated(const Operand& operand) {
        return {.number = [inner = number_of(operand)] { return static_cast<Number>(!is_true(inner())); }};
    }

    Operand either() {
        Operand left = both();
        while (take("||") || take("or")) {
            left = combined(left, both(), [](Number a, Number b) { return is_true(a) || is_true(b); });
        }
        return left;
    }

    Operand both() {
        Operand left = negation();
        while (take("&&") || take("and")) {
            left = combined(left, negation(), [](Number a, Number b) { return is_true(a) && is_true(b); });
        }
        return left;
    }

    Operand negation() { return take("not") ? negated(nested(&ConditionParser::negation)) : comparison(); }

    Operand comparison() {
        Operand left = sum();
        if (take("==")) return equality(left, sum(), true);
        if (take("!=")) return equality(left, sum(), false);
        if (take("<=")) return combined(left, sum(), std::less_equal<>());
        if (take(">=")) return combined(left, sum(), std::greater_equal<>());
        if (take("<")) return combined(left, sum(), std::less<>());
        if (take(">")) return combined(left, sum(), std::greater<>());
        return left;
    }

    static Operand equality(const Operand& left, const Operand& right, bool wanted) {
        if (left.text && right.variable) return equality(right, left, wanted);
        const auto is_text = [](const Operand& side) {
            return side.variable && side.variable->type().kind == Kind::text;
        };
        if (left.variable && right.variable && is_text(left) && is_text(right)) {
            return {.number = [a = *left.variable, b = *right.variable, wanted] {
                const std::string first = a.image();
                const std::string second = b.image();
                return static_cast<Number>(!first.empty() && !second.empty() && (first == second) == wanted);
            }};
        }
        if (!left.variable || !right.text) {
            return combined(left, right, [wanted](Number a, Number b) { return wanted ? a == b : a < b || a > b; });
        }
        const VariablePath& variable = *left.variable;
        std::string text = *right.text;
        const Type& type = variable.type();
        if (!right.why_unknown.empty()) text.erase(0, text.rfind(':') + 1);
        if (type.kind == Kind::enumeration) {
            const std::vector<std::string> names = enum_value_names(type);
            if (std::find(names.begin(), names.end(), text) == names.end()) {
                std::string choices;
                for (const std::string& name : names) choices += (choices.empty() ? "" : ", ") + name;
                throw Refusal("'" + text + "' is not one of " + choices);
            }
        } else if (type.kind != Kind::text) {
            number_of(right);
        }
        return {.number = [variable, text, wanted] {
            bool holds = false;
            variable.read([&](Value value) { holds = (value_text(value) == text) == wanted; });
            return static_cast<Number>(holds);
        }};
    }

    Operand sum() {
        for (Operand left = product();;) {
            if (take("+")) {
                left = combined(left, product(), std::plus<>());
            } else if (take("-")) {
                left = combined(left, product(), std::minus<>());
            } else {
                return left;
            }
        }
    }

    Operand product() {
        for (Operand left = factor();;) {
            if (take("*")) {
                left = combined(left, factor(), std::multiplies<>());
            } else if (take("/")) {
                left = combined(left, factor(), std::divides<>());
            } else if (take("%")) {
                left = combined(left, factor(), [](Number a, Number b) { return std::fmod(a, b); });
            } else {
                return left;
            }
        }
    }

    Operand factor() {
        if (take("-")) return {.number = [inner = number_of(nested(&ConditionParser::factor))] { return -inner(); }};
        if (take("!")) return negated(nested(&ConditionParser::factor));
        if (take("(")) {
            Operand inner = nested(&ConditionParser::either);
            if (!take(")")) expected("')'");
            return inner;
        }
        if (take("\"")) {
            const std::string text(rest_.substr(0, rest_.find('"')));
            rest_.remove_prefix(text.size());
            if (!take("\"")) expected("the closing quote");
            return {.source = '"' + text + '"', .text = text};
        }
        const std::string word(next_word());
        if (word.empty()) expected("a variable or a number");
        if (word.find_first_of("0123456789.") == 0) return literal();
        rest_.remove_prefix(word.size());
        return named(word);
    }

    static Operand constant(Number value) {
        return {.number = [value] { return value; }};
    }

    Operand literal() {
        const char* const end = rest_.data() + rest_.size();
        double real = 0;
        std::uint64_t whole = 0;
        const auto as_real = std::from_chars(rest_.data(), end, real);
        const auto as_whole = std::from_chars(rest_.data(), end, whole);
        if (as_real.ec != std::errc()) expected("a number");
        rest_ = {as_real.ptr, end};
        if (rest_.starts_with(',')) throw Refusal("write a number with a decimal point, such as 0.5, and no commas");
        return constant(as_whole.ec == std::errc() && as_whole.ptr == as_real.ptr ? static_cast<Number>(whole) : real);
    }

    Operand named(const std::string& word) {
        if (word == "true" || word == "false") return constant(word == "true" ? 1 : 0);
        Operand operand{word};
        try {
            operand.variable.emplace(root_, word);
        } catch (const Refusal& refusal) {
            if (word.find_first_of(".[") != std::string::npos) throw;
            if (word == "inf") return constant(inf);
            if (word != "now" && word != "time") return {.source = word, .text = word, .why_unknown = refusal.what()};
            condition_.reads_time = true;
            return {.number = [] { return static_cast<Number>(now()); }};
        }
        // As in C++, and in the model's own code.
        if (word.ends_with(".size")) take("()");
        const VariablePath& variable = *operand.variable;
        std::vector<Node>& atomics = condition_.atomics;
        if (variable.is_state() && std::find(atomics.begin(), atomics.end(), variable.owner()) == atomics.end()) {
            atomics.push_back(variable.owner());
        }
        if (!is_scalar(variable.type().kind)) return operand;
        operand.number = [variable] {
            Number number = absent;
            variable.read([&](Value value) { number = number_in(value); });
            return number;
        };
        return operand;
    }

    Node root_;
    std::string_view rest_;
    Condition condition_;
    int depth_ = 0;
};

}  // namespace

std::vector<Condition> parse_conditions(Node root, const std::string& text) {
    if (text.size() > longest_condition)
        throw Refusal("the condition is longer than " + std::to_string(longest_condition) + " characters");
    const std::size_t star = text.find("[*]");
    if (star == std::string::npos) return {ConditionParser(root, text).parse()};

    const std::string_view before = std::string_view(text).substr(0, star);
    const PathSplit split = split_path(root, before.substr(before.find_last_not_of(name_letters) + 1));
    const Member* const array = find_member(split.node, split.rest);
    if (array == nullptr || !array->is_array) throw Refusal("[*] must follow the name of an array of components");
    std::vector<Condition> conditions;
    for (int index = 0; index < array->count; ++index) {
        std::string instance = text;
        for (std::size_t at = star; at != std::string::npos; at = instance.find("[*]", at)) {
            instance.replace(at + 1, 1, std::to_string(index));
        }
        conditions.push_back(ConditionParser(root, instance).parse());
    }
    return conditions;
}

}  // namespace devs
