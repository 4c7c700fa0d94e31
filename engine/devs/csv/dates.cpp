#include "devs/csv/dates.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <stdexcept>
#include <string>
#include <vector>

#include "devs/csv/table.hpp"

namespace devs::csv {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view small_letters = "abcdefghijklmnopqrstuvwxyz";
constexpr int seconds_a_day = 24 * 60 * 60;

class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    bool done() const { return rest_.empty(); }
    std::string_view run_of(std::string_view letters) {
        const std::string_view run = rest_.substr(0, rest_.find_first_not_of(letters));
        rest_.remove_prefix(run.size());
        return run;
    }
    bool skip(std::string_view word) {
        const bool found = rest_.starts_with(word);
        rest_.remove_prefix(found ? word.size() : 0);
        return found;
    }

private:
    std::string_view rest_;
};

// -1 unless it has one to four digits.
int small_number(std::string_view digits) {
    int number = -1;
    if (digits.size() <= 4) std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return number;
}

// The place of a name, or of its first three letters or more, from 1; else 0.
template <std::size_t Size>
int place_of_name(std::string_view word, const std::array<std::string_view, Size>& names) {
    const auto found = std::ranges::find_if(names, [&](std::string_view name) { return name.starts_with(word); });
    return word.size() < 3 || found == names.end() ? 0 : static_cast<int>(found - names.begin()) + 1;
}

struct WrittenDate {
    int year = 0;
    int month = 0;
    int day = 0;
    bool may_be_swapped = false;       // as in 3/4/2025
    bool has_dots = false;             // the day is first unless another order is named
    bool may_begin_with_year = false;  // as in 25-03-04
};

std::optional<WrittenDate> scan_date(std::string_view text, DateOrder named) {
    static constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                             "may",       "june",     "july",     "august",
                                                             "september", "october",  "november", "december"};
    static constexpr std::array<std::string_view, 7> weekdays{"monday", "tuesday",  "wednesday", "thursday",
                                                              "friday", "saturday", "sunday"};
    static constexpr std::array<std::string_view, 6> fillers{"t", "at", "st", "nd", "rd", "th"};
    std::vector<std::string_view> numbers;
    numbers.reserve(3);
    int named_month = 0;
    for (Scanner scanner(text); scanner.run_of(" ,./-"), !scanner.done();) {
        if (const std::string_view number = scanner.run_of(decimal_digits); !number.empty()) {
            numbers.push_back(number);
            continue;
        }
        const std::string_view word = scanner.run_of(small_letters);
        if (place_of_name(word, weekdays) > 0 || std::ranges::count(fillers, word) > 0) continue;
        if (named_month > 0 || (named_month = place_of_name(word, months)) == 0) return std::nullopt;
    }
    if (numbers.size() != (named_month > 0 ? 2 : 3)) return std::nullopt;

    const bool year_first =
        numbers.front().size() == 4 || (named == DateOrder::year_first && numbers.back().size() < 4);
    const std::string_view year = year_first ? numbers.front() : numbers.back();
    if (year.size() != 2 && year.size() != 4) return std::nullopt;
    constexpr int first_short_year = 69;  // as in POSIX
    const int written_year = small_number(year);
    return WrittenDate{.year = written_year + (year.size() == 4                  ? 0
                                               : written_year < first_short_year ? 2000
                                                                                 : 1900),
                       .month = named_month > 0 ? named_month : small_number(numbers[1]),
                       .day = small_number(year_first ? numbers.back() : numbers.front()),
                       .may_be_swapped = !year_first && named_month == 0,
                       .has_dots = text.find('.') != std::string_view::npos,
                       .may_begin_with_year = !year_first && named_month == 0 && year.size() == 2 &&
                                              numbers.front().size() == 2 && text.find('-') != std::string_view::npos};
}

bool scan_zone(Scanner& scanner, Moment& moment) {
    moment.has_zone = scanner.skip("z") || scanner.skip("utc") || scanner.skip("gmt");
    const int sign = scanner.skip("+") ? 1 : scanner.skip("-") ? -1 : 0;
    if (sign == 0) return true;
    const std::string_view digits = scanner.run_of(decimal_digits);
    const int hours = small_number(digits.substr(0, 2));
    const int minutes = digits.size() > 2   ? small_number(digits.substr(2))
                        : scanner.skip(":") ? small_number(scanner.run_of(decimal_digits))
                                            : 0;
    moment.has_zone = true;
    moment.second -= sign * 60.0 * (60 * hours + minutes);
    return hours >= 0 && hours < 24 && minutes >= 0 && minutes < 60;
}

// Without a date the hours have no end, as in a spreadsheet's 36:15.
std::optional<Moment> scan_clock(std::string_view text, bool has_date) {
    Scanner scanner(text);
    int hour = small_number(scanner.run_of(decimal_digits));
    scanner.skip(":");
    const int minute = small_number(scanner.run_of(decimal_digits));
    const int second = scanner.skip(":") ? small_number(scanner.run_of(decimal_digits)) : 0;
    double fraction = 0;
    if (std::ranges::count(text, ':') > 1 && (scanner.skip(".") || scanner.skip(","))) {
        const std::string digits = "0." + std::string(scanner.run_of(decimal_digits));
        std::from_chars(digits.data(), digits.data() + digits.size(), fraction);
    }
    if (hour < 0 || (has_date && hour > 24) || minute < 0 || minute > 59 || second < 0 || second > 59)
        return std::nullopt;

    scanner.run_of(" ");
    scanner.skip("\u202f");
    const bool is_afternoon = scanner.skip("pm") || scanner.skip("p.m.");
    if (is_afternoon || scanner.skip("am") || scanner.skip("a.m.")) {
        if (hour > 12) return std::nullopt;
        hour = hour % 12 + (is_afternoon ? 12 : 0);
    }
    scanner.run_of(" ");
    Moment moment{.second = 3600.0 * hour + 60 * minute + second + fraction};
    return scan_zone(scanner, moment) && scanner.done() ? std::optional(moment) : std::nullopt;
}

// Where the time of day begins: at the digits before the first colon.
std::size_t clock_start(std::string_view text) {
    const std::size_t colon = text.find(':');
    return colon == std::string_view::npos ? text.size() : text.substr(0, colon).find_last_not_of(decimal_digits) + 1;
}

}  // namespace

double Moment::seconds_since(const Moment& origin) const {
    return static_cast<double>(day.value_or(0) - origin.day.value_or(0)) * seconds_a_day + (second - origin.second);
}

void DateReader::learn(std::string_view cell) {
    // Neither a plain number nor a date with the year first tells the order.
    if (cell.find_first_of(" ,/-") == std::string_view::npos ||
        (cell.find('-') == 4 && small_number(cell.substr(0, 4)) >= 1000))
        return;
    const std::optional<WrittenDate> date = scan_date(lower_case(cell.substr(0, clock_start(cell))), named_);
    if (!date || !date->may_be_swapped || date->has_dots) return;
    saw_day_first_ |= date->day > 12;
    saw_month_first_ |= date->month > 12;
}

std::optional<Moment> DateReader::read(std::string_view cell) const {
    const std::string text = lower_case(cell);
    const std::size_t split = clock_start(text);
    if (split == 0) return scan_clock(text, false);
    std::optional<WrittenDate> date = scan_date(text.substr(0, split), named_);
    std::optional<Moment> moment = split == text.size() ? Moment() : scan_clock(text.substr(split), true);
    if (!date || !moment) return std::nullopt;

    const std::string quoted = "'" + std::string(cell) + "'";
    if (date->may_begin_with_year && named_ == DateOrder::unknown) {
        throw std::invalid_argument(quoted +
                                    " may have the year first or last; set date_order to \"year first\", "
                                    "\"day first\" or \"month first\"");
    }
    if (date->may_be_swapped && named_ == DateOrder::year_first)
        throw std::invalid_argument(quoted + " has the year last, but date_order is \"year first\"");
    if (date->may_be_swapped && date->day != date->month && (!date->has_dots || named_ != DateOrder::unknown)) {
        if (named_ == DateOrder::unknown && saw_day_first_ == saw_month_first_) {
            throw std::invalid_argument(
                quoted +
                (saw_day_first_
                     ? " stands among dates with the day first and with the month first; write them alike"
                     : " may have the day or the month first; set date_order to \"day first\" or \"month first\""));
        }
        if (named_ == DateOrder::month_first || (named_ == DateOrder::unknown && saw_month_first_))
            std::swap(date->day, date->month);
    }
    const auto part = [](int number) { return static_cast<unsigned>(std::clamp(number, 0, 99)); };
    const std::chrono::year_month_day day{std::chrono::year(date->year), std::chrono::month(part(date->month)),
                                          std::chrono::day(part(date->day))};
    if (!day.ok()) throw std::invalid_argument(quoted + " is a day that does not exist");
    moment->day = std::chrono::sys_days(day).time_since_epoch().count();
    return moment;
}

}  // namespace devs::csv
