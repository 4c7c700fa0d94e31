#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace devs::csv {

// A date, a time of day, or both.
struct Moment {
    std::optional<std::int64_t> day;  // since 1970
    double second = 0;                // of that day; in UTC if it has a zone
    bool has_zone = false;

    double seconds_since(const Moment& origin) const;
};

enum class DateOrder : std::uint8_t { unknown, day_first, month_first, year_first };

// Reads 2025-03-04T08:30:15.5+01:00, 4.3.2025 8:30, 3/4/25 8:30 AM, 4 Mar 2025, March 4, 2025, 8:30 and their like.
// Whether 3/4/2025 is in March is decided by the other dates of its column.
class DateReader {
public:
    explicit DateReader(DateOrder named) : named_(named) {}

    // Show it every date before reading the first.
    void learn(std::string_view cell);
    // Nothing if the cell is no date or time. Throws std::invalid_argument if it is ambiguous or does not exist.
    std::optional<Moment> read(std::string_view cell) const;

private:
    DateOrder named_;
    bool saw_day_first_ = false;
    bool saw_month_first_ = false;
};

}  // namespace devs::csv
