#include "app/sweep/cells.hpp"

#include <charconv>

#include "devs/observe/csv_writer.hpp"

namespace studio {

std::optional<double> number_in(std::string_view text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string cell_of(std::string_view literal) {
    return number_in(literal) ? std::string(literal) : devs::csv_field(literal);
}

std::string text_in(std::string_view cell) {
    if (cell.size() > 1 && cell.starts_with('"')) cell = cell.substr(1, cell.size() - 2);
    if (cell.starts_with('\'')) cell.remove_prefix(1);
    std::string text;
    for (std::size_t at = 0; at < cell.size(); at += cell[at] == '"' ? 2 : 1) text += cell[at];
    return text;
}

std::vector<std::string_view> split_cells(std::string_view row) {
    std::vector<std::string_view> cells;
    std::size_t begin = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < row.size(); ++at) {
        quoted ^= row[at] == '"';
        if (quoted || row[at] != ',') continue;
        cells.push_back(row.substr(begin, at - begin));
        begin = at + 1;
    }
    cells.push_back(row.substr(begin));
    return cells;
}

}  // namespace studio
