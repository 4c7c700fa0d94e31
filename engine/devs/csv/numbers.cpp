#include "devs/csv/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <stdexcept>

namespace devs::csv {
namespace {

constexpr char no_mark = 0;
constexpr char either_mark = '?';

// With a plain minus and no plus, and with an apostrophe for each kind of space between thousands.
std::string tidied(std::string_view cell) {
    std::string text(cell.substr(cell.starts_with('+') ? 1 : 0));
    if (std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter <= '~'; })) return text;
    if (text.starts_with("\u2212")) text.replace(0, 3, "-");
    for (const std::string_view gap : {" ", "\u00a0", "\u202f", "\u2009", "\u2019"}) {
        for (std::size_t at = 0; (at = text.find(gap, at)) != std::string::npos;) text.replace(at, gap.size(), "'");
    }
    return text;
}

bool is_digits(std::string_view text) {
    return std::ranges::all_of(text, [](char letter) { return letter >= '0' && letter <= '9'; });
}

// "12,345,678"
bool is_grouped(std::string_view whole, char mark) {
    whole.remove_prefix(whole.starts_with('-') ? 1 : 0);
    for (; whole.size() > 4 && whole[whole.size() - 4] == mark; whole.remove_suffix(4)) {
        if (!is_digits(whole.substr(whole.size() - 3))) return false;
    }
    return !whole.empty() && whole.size() <= 3 && whole[0] != '0' && is_digits(whole);
}

char other_mark(char mark) { return mark == '.' ? ',' : '.'; }

// The decimal mark, as far as the number itself tells.
char own_mark(const std::string& number) {
    std::size_t last = number.size();
    while (last > 0 && number[last - 1] != '.' && number[last - 1] != ',') --last;
    if (last-- == 0) return no_mark;
    const char mark = number[last];
    if (number.find(mark) != last) return other_mark(mark);
    return is_grouped(number, mark) ? either_mark : mark;
}

std::optional<double> finite_value(const std::string& plain) {
    double value = 0;
    const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), value);
    const bool is_whole_text = error == std::errc() && end == plain.data() + plain.size();
    return is_whole_text && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<std::string> with_decimal_mark(std::string number, char mark) {
    const std::string whole = number.substr(0, number.find(mark));
    for (const char group : {other_mark(mark), '\''}) {
        if (whole.find(group) == std::string::npos) continue;
        if (!is_grouped(whole, group)) return std::nullopt;
        const auto end = number.begin() + std::ssize(whole);
        number.erase(std::remove(number.begin(), end, group), end);
    }
    std::ranges::replace(number, mark, '.');
    return finite_value(number) ? std::optional(number) : std::nullopt;
}

}  // namespace

void NumberReader::learn(std::string_view cell) {
    // Only a comma or a second point could tell of a decimal comma.
    if (cell.find(',') == std::string_view::npos &&
        cell.find('.') == (saw_point_ ? cell.rfind('.') : std::string_view::npos))
        return;
    const std::string number = tidied(cell);
    const char mark = own_mark(number);
    if (mark == no_mark || mark == either_mark || !with_decimal_mark(number, mark)) return;
    (mark == '.' ? saw_point_ : saw_comma_) = true;
}

char NumberReader::decimal_mark_of(const std::string& number) const {
    if (named_mark_ != no_mark) return named_mark_;
    const char own = own_mark(number);
    if (own != either_mark) return own == no_mark ? '.' : own;
    if (saw_point_ != saw_comma_) return saw_point_ ? '.' : ',';
    // Where commas separate the cells, the point is the decimal mark unless a number says otherwise.
    if (separator_ == ',' && !saw_comma_ && number.find('.') != std::string::npos) return '.';
    throw std::invalid_argument(
        "'" + number + "' may have a decimal mark or one between thousands; set decimal_mark to \".\" or \",\"");
}

std::optional<std::string> NumberReader::plain_text(std::string_view cell) const {
    const std::string number = tidied(cell);
    return with_decimal_mark(number, decimal_mark_of(number));
}

std::optional<double> NumberReader::read(std::string_view cell) const {
    const std::optional<std::string> plain = plain_text(cell);
    return plain ? finite_value(*plain) : std::nullopt;
}

}  // namespace devs::csv
