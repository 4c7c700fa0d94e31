// A CSV file as people and spreadsheets save it.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace devs::csv {

struct Row {
    int number = 0;                       // as a spreadsheet counts
    std::vector<std::string_view> cells;  // into the file's text, or the table's `joined`

    // Empty beyond the last cell.
    std::string_view operator[](std::size_t column) const {
        return column < cells.size() ? cells[column] : std::string_view();
    }
};

struct Table {
    char separator = ',';
    Row header;
    std::vector<Row> rows;                            // without the empty ones
    std::shared_ptr<std::deque<std::string>> joined;  // the cells that are not one piece of the text

    // Throws if two columns have the heading.
    std::optional<std::size_t> find_column(std::string_view heading) const;
};

[[noreturn]] void refuse_row(const Row& row, const std::string& cause);

bool is_utf8(std::string_view text);
std::string lower_case(std::string_view text);
std::string_view without_blanks_around(std::string_view text);

// What two headings must agree in: "Service Time (min)" gives "servicetime".
std::string heading_key(std::string_view heading);

// The header is the row with the given heading, and the separator is the one that brings it out. What stands above it
// is skipped. Throws std::invalid_argument. The table needs the text.
Table read_table(std::string_view text, std::string_view heading);

}  // namespace devs::csv
