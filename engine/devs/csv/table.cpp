#include "devs/csv/table.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <tuple>

namespace devs::csv {
namespace {

// Cuts text into rows as RFC 4180 says, with any line end, and with blanks allowed around a cell.
class Splitter {
public:
    Splitter(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    // The next row that has something in it. A quote that is never closed takes the rest of the text.
    std::optional<Row> next() {
        while (!rest_.empty()) {
            Row row{++number_};
            row.cells.reserve(width_);
            while (skip(' ')) continue;
            has_remark_sign_ = rest_.starts_with("# ");
            do row.cells.push_back(cell());
            while (skip(separator_));
            skip('\r');
            skip('\n');
            while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
            width_ = row.cells.size();
            if (row.cells.size() > (has_remark_sign_ ? 1 : 0)) return row;
        }
        return std::nullopt;
    }

    const auto& joined() const { return joined_; }
    bool has_open_quote() const { return has_open_quote_; }
    // Of the last row. With one cell, such a row is a remark and is skipped.
    bool has_remark_sign() const { return has_remark_sign_; }

private:
    bool skip(char letter) {
        const bool found = rest_.starts_with(letter);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view take_unquoted() {
        const auto ends_cell = [this](char letter) { return letter == separator_ || letter == '\r' || letter == '\n'; };
        return take(static_cast<std::size_t>(std::ranges::find_if(rest_, ends_cell) - rest_.begin()));
    }

    std::string_view take_quoted() {
        const std::string_view taken = take(rest_.find('"'));
        has_open_quote_ = !skip('"');
        return taken;
    }

    std::string_view cell() {
        while (skip(' ')) continue;
        if (!skip('"')) return without_blanks_around(take_unquoted());
        const std::string_view first = take_quoted();
        std::string more;
        while (skip('"')) more.append("\"").append(take_quoted());
        more.append(take_unquoted());
        return without_blanks_around(more.empty() ? first : joined_->emplace_back(std::string(first) + more));
    }

    std::string_view rest_;
    char separator_;
    std::size_t width_ = 0;
    std::shared_ptr<std::deque<std::string>> joined_ = std::make_shared<std::deque<std::string>>();
    int number_ = 0;
    bool has_open_quote_ = false;
    bool has_remark_sign_ = false;
};

struct HeaderCandidate {
    Splitter rest;
    char separator;
    Row header;
    bool precedes_data;
};

// A title may contain the heading too, but then no number stands below it.
std::optional<HeaderCandidate> find_header(std::string_view text, char separator, const std::string& key) {
    constexpr int most_rows_above = 100;
    std::optional<HeaderCandidate> first;
    Splitter splitter(text, separator);
    std::optional<Row> row = splitter.next();
    for (int above = 0; row && above <= most_rows_above; ++above) {
        const auto found = std::ranges::find(row->cells, key, heading_key);
        const auto column = static_cast<std::size_t>(found - row->cells.begin());
        HeaderCandidate candidate{splitter, separator, *row, false};
        row = splitter.next();
        if (column == candidate.header.cells.size()) continue;
        candidate.precedes_data = !row || (*row)[column].find_first_of("0123456789") != std::string_view::npos;
        if (candidate.precedes_data) return candidate;
        if (!first) first = candidate;
    }
    return first;
}

bool same_headings(const Row& a, const Row& b) {
    // A row of data is told at once by the digit that it begins with.
    if (a[0].substr(0, 1).find_first_of("0123456789") == 0 && b[0].find(a[0][0]) == std::string_view::npos)
        return false;
    return std::ranges::equal(a.cells, b.cells, {}, heading_key, heading_key);
}

}  // namespace

void refuse_row(const Row& row, const std::string& cause) {
    throw std::invalid_argument("row " + std::to_string(row.number) + ": " + cause);
}

bool is_utf8(std::string_view text) {
    namespace utf = boost::locale::utf;
    for (const char *next = text.data(), *const end = next + text.size(); next != end;) {
        if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, end))) return false;
    }
    return true;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return lower;
}

std::string_view without_blanks_around(std::string_view text) {
    const auto is_visible = [](char letter) { return letter > ' ' && letter <= '~'; };
    if (text.empty() || (is_visible(text.front()) && is_visible(text.back()))) return text;
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank : {" ", "\t", "\u00a0", "\u202f", "\u200b", "\ufeff"}) {
            if (text.starts_with(blank)) text.remove_prefix(blank.size());
            if (text.ends_with(blank)) text.remove_suffix(blank.size());
        }
    }
    return text;
}

std::string heading_key(std::string_view heading) {
    std::string key = lower_case(without_blanks_around(heading));
    if (key.ends_with(')') || key.ends_with(']')) key.erase(std::min(key.find_first_of("(["), key.size()));
    // The no-break space is C2 A0 in UTF-8, and A0 in Windows' code pages.
    for (std::size_t at = 0; (at = key.find("\u00a0", at)) != std::string::npos;) key.replace(at, 2, "  ");
    if (!is_utf8(key)) std::erase(key, '\xa0');
    std::erase_if(key, [](char letter) { return std::string_view(" _-\r\n").find(letter) != std::string_view::npos; });
    return key;
}

std::optional<std::size_t> Table::find_column(std::string_view heading) const {
    // The exact text decides between "Time (start)" and "Time (end)".
    if (std::ranges::count(header.cells, heading) == 1)
        return static_cast<std::size_t>(std::ranges::find(header.cells, heading) - header.cells.begin());
    std::optional<std::size_t> found;
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
        if (heading_key(header[column]) != heading_key(heading)) continue;
        if (found) refuse_row(header, "two columns are called '" + std::string(heading) + "'");
        found = column;
    }
    return found;
}

Table read_table(std::string_view text, std::string_view heading) {
    if (text.find('\0') != std::string_view::npos)
        throw std::invalid_argument("this is not UTF-8 text; save it as CSV with the encoding UTF-8");
    if (text.starts_with("\ufeff")) text.remove_prefix(3);

    // The comma comes last: in a file of one column it can only be a decimal mark.
    std::optional<HeaderCandidate> best;
    const auto rank = [](const HeaderCandidate& found) {
        return std::tuple(found.precedes_data, found.header.cells.size());
    };
    for (const char separator : {'\t', ';', ','}) {
        const std::optional<HeaderCandidate> found = find_header(text, separator, heading_key(heading));
        if (found && (!best || rank(*found) > rank(*best))) best = found;
    }
    if (!best) {
        throw std::invalid_argument("no row has the heading '" + std::string(heading) +
                                    "' between commas, semicolons or tabs; add a header, or set time_column");
    }

    Table table{best->separator, best->header, {}, best->rest.joined()};
    while (std::optional<Row> row = best->rest.next()) {
        if (best->rest.has_open_quote()) refuse_row(*row, "a quote is opened and never closed");
        if (same_headings(*row, table.header)) continue;
        if (best->rest.has_remark_sign())
            refuse_row(*row, "it may be a remark or data; delete it, or put its first cell in quotes");
        if (row->cells.size() > table.header.cells.size()) {
            refuse_row(*row, "it has " + std::to_string(row->cells.size()) + " cells, but the header has " +
                                 std::to_string(table.header.cells.size()) +
                                 (table.separator == ',' ? "; a number with a comma in it needs quotes" : ""));
        }
        table.rows.push_back(std::move(*row));
    }
    return table;
}

}  // namespace devs::csv
