#include "app/sweep/design.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "app/sweep/cells.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

constexpr std::int64_t most_values = 1'000'000;
constexpr std::uint64_t most_points = 1'000'000'000;

// Separators inside brackets and quotes belong to their literal.
std::vector<std::string_view> split_literals(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    std::size_t begin = 0;
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        quoted ^= letter == '"';
        if (quoted) {
            at += letter == '\\' ? 1 : 0;
        } else if (letter == '[' || letter == '{' || letter == '(') {
            ++depth;
        } else if (letter == ']' || letter == '}' || letter == ')') {
            --depth;
        } else if (letter == separator && depth == 0) {
            parts.push_back(trimmed(text.substr(begin, at - begin)));
            begin = at + 1;
        }
    }
    if (quoted || depth != 0) throw std::invalid_argument(fmt::format("'{}' leaves a bracket or a quote open", text));
    parts.push_back(trimmed(text.substr(begin)));
    return parts;
}

// digits * 10^exponent
struct Decimal {
    std::int64_t digits = 0;
    int exponent = 0;

    explicit Decimal(double number) {
        std::string text = fmt::format("{}", number);
        const std::size_t end = std::min(text.find('e'), text.size());
        if (end < text.size()) exponent = std::stoi(text.substr(end + 1));
        text.resize(end);
        if (const std::size_t dot = text.find('.'); dot != std::string::npos) {
            text.erase(dot, 1);
            exponent -= static_cast<int>(text.size() - dot);
        }
        digits = std::stoll(text);
        // Zero needs no finer unit than any other number.
        if (digits == 0) exponent = std::numeric_limits<double>::max_exponent10;
    }

    std::int64_t in_units_of(int lower_exponent) const {
        constexpr std::int64_t largest = 100'000'000'000'000'000;
        std::int64_t units = digits;
        for (int power = lower_exponent; power < exponent; ++power, units *= 10)
            if (std::abs(units) > largest) throw std::invalid_argument("the range needs more digits than a number has");
        return units;
    }
};

void add_range(const std::array<double, 3>& numbers, std::string_view text, std::vector<std::string>& values) {
    const std::array decimals{Decimal(numbers[0]), Decimal(numbers[1]), Decimal(numbers[2])};
    const int exponent = std::ranges::min(decimals, {}, &Decimal::exponent).exponent;
    const std::int64_t from = decimals[0].in_units_of(exponent);
    const std::int64_t step = decimals[1].in_units_of(exponent);
    const std::int64_t length = decimals[2].in_units_of(exponent) - from;
    if (step == 0 || (length != 0 && (length < 0) != (step < 0)))
        throw std::invalid_argument(fmt::format("the step of {} does not lead to its end; write from:step:to", text));
    if (length / step >= most_values - std::ssize(values))
        throw std::invalid_argument(fmt::format("{} makes more than {} values", text, most_values));
    // 1:10:2 is how other tools spell 1:2:10.
    if (length != 0 && length / step == 0)
        throw std::invalid_argument(fmt::format("the first step of {} passes its end; write from:step:to", text));
    for (std::int64_t index = 0; index <= length / step; ++index)
        values.push_back(fmt::format("{}", number_in(fmt::format("{}e{}", from + index * step, exponent)).value_or(0)));
}

}  // namespace

std::vector<std::string> expand_values(std::string_view text) {
    std::vector<std::string> values;
    for (const std::string_view item : split_literals(text, ',')) {
        if (item.empty()) throw std::invalid_argument("a value is missing; write a,b,c or from:step:to");
        std::vector<double> numbers;
        const std::vector<std::string_view> parts = split_literals(item, ':');
        for (const std::string_view part : parts)
            if (const std::optional<double> number = number_in(part)) numbers.push_back(*number);
        if (parts.size() == 1 || numbers.size() < parts.size()) {
            values.emplace_back(item);
        } else if (numbers.size() == 3 && std::ranges::all_of(numbers, [](double n) { return std::isfinite(n); })) {
            add_range({numbers[0], numbers[1], numbers[2]}, item, values);
        } else {
            throw std::invalid_argument(fmt::format("{} is not a range of three finite numbers, from:step:to", item));
        }
    }
    return values;
}

Design::Design(const std::vector<Assignment>& vary) {
    for (const auto& [path, values] : vary) {
        if (std::ranges::find(factors_, path, &Factor::path) != factors_.end())
            throw std::invalid_argument(path + " is varied twice");
        try {
            factors_.push_back({path, expand_values(values)});
        } catch (const std::invalid_argument& problem) {
            throw std::invalid_argument(fmt::format("cannot vary {}: {}", path, problem.what()));
        }
        if (factors_.back().values.size() > most_points / size_)
            throw std::invalid_argument(fmt::format("the varied values make more than {} combinations", most_points));
        size_ *= factors_.back().values.size();
    }
}

std::vector<devs::Setting> Design::settings_at(std::uint64_t point) const {
    std::vector<devs::Setting> settings(factors_.size());
    for (std::size_t index = factors_.size(); index-- > 0;) {
        const auto& [path, values] = factors_[index];
        settings[index] = {path, values[point % values.size()]};
        point /= values.size();
    }
    return settings;
}

std::string Design::label_of(std::uint64_t point) const {
    std::string label;
    for (const auto& [path, value] : settings_at(point))
        label += fmt::format("{}{}={}", label.empty() ? "" : ", ", path, value);
    return label;
}

}  // namespace studio
