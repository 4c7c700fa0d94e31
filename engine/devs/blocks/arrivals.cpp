#include "devs/blocks/arrivals.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <numeric>

#include "devs/csv/dates.hpp"
#include "devs/csv/numbers.hpp"
#include "devs/csv/table.hpp"
#include "devs/text/value_text.hpp"

namespace devs {
namespace {

[[noreturn]] void refuse_arrivals(const std::string& cause) { throw std::invalid_argument(cause); }

// Without its middle if it is long, and with no letter cut in two.
std::string shortened(std::string_view text, std::size_t longest) {
    if (text.size() <= longest) return std::string(text);
    const auto letter_at = [&](std::size_t at) {
        while (at > 0 && (text[at] & 0xC0) == 0x80) --at;
        return at;
    };
    return std::string(text.substr(0, letter_at(longest / 2)))
        .append("...")
        .append(text.substr(std::max(letter_at(text.size() - longest / 2), text.size() - longest)));
}

std::string in_quotes(std::string_view text) { return "'" + shortened(text, 60) + "'"; }

std::string text_of_file(const std::string& path) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) refuse_arrivals("there is no such file");
    std::ifstream file(path, std::ios::binary);
    if (!file) refuse_arrivals("the file cannot be read");
    std::string text(std::filesystem::file_size(path), '\0');
    text.resize(static_cast<std::size_t>(file.read(text.data(), std::ssize(text)).gcount()));
    if (file.bad()) refuse_arrivals("the file cannot be read");
    return text;
}

// The value that a sysparam's word stands for, or `if_empty`.
template <class Choice>
Choice chosen(const char* sysparam, const std::string& word, Choice if_empty,
              std::initializer_list<std::pair<const char*, Choice>> choices) {
    if (word.empty()) return if_empty;
    std::string words;
    for (const auto& [name, choice] : choices) {
        if (csv::lower_case(word) == name) return choice;
        words.append(words.empty() ? "\"" : ", \"").append(name).append("\"");
    }
    refuse_arrivals(std::string(sysparam) + " is " + in_quotes(word) + ", but must be one of " + words);
}

class ArrivalReader {
public:
    ArrivalReader(std::string_view text, const ArrivalFormat& format, const Type& entity)
        : format_(format),
          table_(csv::read_table(text, format.time_column)),
          time_column_(require_column(format.time_column)),
          unit_(chosen<double>("time_unit", format.time_unit, 0,
                               {{"seconds", 1}, {"minutes", 60}, {"hours", 3600}, {"days", 86400}})),
          numbers_(table_.separator, chosen<char>("decimal_mark", format.decimal_mark, 0, {{".", '.'}, {",", ','}})),
          dates_(chosen("date_order", format.date_order, csv::DateOrder::unknown,
                        {{"day first", csv::DateOrder::day_first},
                         {"month first", csv::DateOrder::month_first},
                         {"year first", csv::DateOrder::year_first}})) {
        // Spreadsheets often keep the day apart from the time of day.
        if (const auto date = table_.find_column("date"); date != time_column_) date_column_ = date;
        match_columns(entity);
        for (const csv::Row& row : table_.rows) {
            numbers_.learn(row[time_column_]);
            dates_.learn(time_text_of(row));
            for (const auto& [column, field] : columns_) {
                if (field.type->kind != Kind::text) numbers_.learn(row[column]);
            }
        }
    }

    void deliver(Callback<double, Callback<void*>> add) const {
        if (table_.rows.empty()) refuse_arrivals("there is no row below the header");
        const std::vector<double> times = starts_with_number() ? plain_times() : calendar_times();
        std::vector<std::size_t> order(times.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](std::size_t index) { return times[index]; });
        for (const std::size_t index : order)
            add(times[index], [&](void* entity) { fill(entity, table_.rows[index]); });
    }

private:
    std::size_t require_column(std::string_view heading) const {
        const std::optional<std::size_t> column = table_.find_column(heading);
        if (column) return *column;
        std::string cause = "the header has no column " + in_quotes(heading) + ", only";
        for (const std::string_view cell : table_.header.cells) cause += ' ' + in_quotes(cell);
        csv::refuse_row(table_.header, cause);
    }

    void match_columns(const Type& entity) {
        std::vector<Field> fields;
        for_each_attribute(entity, [&](const Field& field) { fields.push_back(field); });
        for (const std::string_view pair : format_.columns) {
            const std::size_t sign = pair.find('=');
            const std::string_view name = csv::without_blanks_around(pair.substr(0, sign));
            const std::string_view heading = csv::without_blanks_around(pair.substr(sign + 1));
            const auto field = std::ranges::find_if(fields, [&](const Field& each) { return each.name == name; });
            if (name == "date" && heading.empty()) {
                date_column_.reset();
                if (field == fields.end()) continue;
            }
            if (sign == std::string_view::npos || field == fields.end())
                refuse_arrivals(in_quotes(pair) + " in columns must be a field of the entity, '=' and a heading");
            if (!heading.empty()) columns_.emplace_back(require_column(heading), *field);
            fields.erase(field);
        }
        for (const Field& field : fields) {
            // Times in the system count from it, so a column that merely has its name must not replace it.
            if (std::string_view(field.name) == "created") continue;
            const std::optional<std::size_t> column = table_.find_column(field.name);
            if (column && column != time_column_) columns_.emplace_back(*column, field);
        }
    }

    // Lets `read` work on a cell that must not be empty, and adds the place to what it throws.
    template <class Read>
    auto at(const csv::Row& row, std::size_t column, const Read& read, const char* field = nullptr) const {
        try {
            if (row[column].empty()) refuse_arrivals("the cell is empty");
            return read(row[column]);
        } catch (const std::invalid_argument& problem) {
            const std::string advice =
                field ? "; to ignore the column, add \"" + std::string(field) + " =\" to columns" : "";
            csv::refuse_row(row, "column " + in_quotes(table_.header[column]) + ": " + problem.what() + advice);
        }
    }

    std::string time_text_of(const csv::Row& row) const {
        const std::string_view time = row[time_column_];
        const bool is_clock_alone = time.find(':') < 3;
        return date_column_ && is_clock_alone ? std::string(row[*date_column_]).append(" ").append(time)
                                              : std::string(time);
    }

    bool starts_with_number() const {
        return at(table_.rows[0], time_column_, [&](std::string_view cell) { return numbers_.read(cell).has_value(); });
    }

    bool has_durations() const {
        return std::ranges::any_of(table_.rows, [this](const csv::Row& row) {
            return std::ranges::any_of(columns_, [&](const auto& column) {
                return is_scalar(column.second.type->kind) && row[column.first].find(':') != std::string_view::npos;
            });
        });
    }

    std::vector<double> plain_times() const {
        if (!format_.origin.empty()) refuse_arrivals("origin is set, but the times are plain numbers");
        if (unit_ > 0 && !has_durations()) {
            csv::refuse_row(table_.rows[0],
                            "time_unit is set, but the times are plain numbers; if they are a spreadsheet's day "
                            "numbers, format them as dates, and otherwise leave time_unit empty");
        }
        std::vector<double> times;
        for (const csv::Row& row : table_.rows) {
            if (date_column_ && row[*date_column_] != table_.rows[0][*date_column_]) {
                csv::refuse_row(row,
                                "the date changes, but the times are plain numbers; write times of day as 8:30, "
                                "or add \"date =\" to columns to ignore the dates");
            }
            times.push_back(at(row, time_column_, [&](std::string_view cell) {
                const std::optional<double> time = numbers_.read(cell);
                if (!time) refuse_arrivals(in_quotes(cell) + " is not a number, as the first time is");
                return *time;
            }));
        }
        return times;
    }

    csv::Moment moment_of(const std::string& text, const std::vector<csv::Moment>& others) const {
        const std::optional<csv::Moment> moment = dates_.read(text);
        if (!moment) {
            refuse_arrivals(in_quotes(text) + (others.empty() ? " is neither a number nor" : " is not") +
                            " a date or time such as 2025-03-04 08:30");
        }
        if (!others.empty() && moment->day.has_value() != others[0].day.has_value())
            refuse_arrivals(in_quotes(text) + " and the first time must both have a date, or neither");
        if (!others.empty() && moment->has_zone != others[0].has_zone)
            refuse_arrivals(in_quotes(text) + " and the first time must both have a time zone, or neither");
        return *moment;
    }

    std::vector<double> calendar_times() const {
        std::vector<csv::Moment> moments;
        for (const csv::Row& row : table_.rows) {
            moments.push_back(at(row, time_column_, [&](std::string_view cell) {
                const csv::Moment moment = moment_of(time_text_of(row), moments);
                require_unit(cell);
                if (!moment.day && !moments.empty() && moment.second < moments.back().second)
                    refuse_arrivals(in_quotes(cell) +
                                    " is earlier than the row above, or on the next day; sort the rows, or add dates");
                return moment;
            }));
        }
        const auto is_earlier = [](const csv::Moment& a, const csv::Moment& b) { return a.seconds_since(b) < 0; };
        const csv::Moment origin =
            format_.origin.empty() ? std::ranges::min(moments, is_earlier) : moment_of(format_.origin, moments);
        std::vector<double> times;
        times.reserve(moments.size());
        for (const csv::Moment& moment : moments) times.push_back(moment.seconds_since(origin) / unit_);
        return times;
    }

    void require_unit(std::string_view cell) const {
        if (unit_ > 0) return;
        refuse_arrivals(in_quotes(cell) +
                        " needs the model's time_unit: set it to \"seconds\", \"minutes\", \"hours\" or \"days\"");
    }

    // The cell as `parse_value` takes it.
    std::string literal_of(std::string_view cell, const Type& type) const {
        if (type.kind == Kind::boolean) {
            const std::string word = csv::lower_case(cell);
            return word == "yes" ? "true" : word == "no" ? "false" : word;
        }
        const std::vector<std::string> names = enum_value_names(type);
        if (!names.empty() && std::ranges::count(names, cell) == 0) {
            const auto name = std::ranges::find(names, csv::heading_key(cell), csv::heading_key);
            if (name != names.end()) return *name;
        }
        if (!names.empty() || !is_scalar(type.kind)) return std::string(cell);
        if (const std::optional<std::string> number = numbers_.plain_text(cell)) return *number;
        const std::optional<csv::Moment> duration = cell.find(':') < 5 ? dates_.read(cell) : std::nullopt;
        if (!duration || duration->day) refuse_arrivals(in_quotes(cell) + " is not a number");
        require_unit(cell);
        const double length = duration->second / unit_;
        return value_text({&length, &type_of<double>});
    }

    void fill(void* entity, const csv::Row& row) const {
        for (const auto& [column, field] : columns_) {
            void* const value = static_cast<std::byte*>(entity) + field.offset;
            const Type& type = *field.type;
            if (type.write_text) {
                if (!csv::is_utf8(row[column]))
                    csv::refuse_row(row, "column " + in_quotes(table_.header[column]) + ": a letter cannot be read");
                type.write_text(value, row[column]);
            } else {
                at(
                    row, column, [&](std::string_view cell) { parse_value(value, type, literal_of(cell, type)); },
                    field.name);
            }
        }
    }

    const ArrivalFormat& format_;
    const csv::Table table_;
    const std::size_t time_column_;
    std::optional<std::size_t> date_column_;
    const double unit_;  // in seconds; 0 if it is not known
    csv::NumberReader numbers_;
    csv::DateReader dates_;
    std::vector<std::pair<std::size_t, Field>> columns_;
};

}  // namespace

void read_arrival_rows(const std::string& file, const ArrivalFormat& format, const Type& entity,
                       Callback<double, Callback<void*>> add) {
    if (file.empty()) refuse_arrivals("the name of the file is missing");
    const std::string path = project_path(file);
    std::string text;
    try {
        text = text_of_file(path);
        ArrivalReader(text, format, entity).deliver(add);
    } catch (const std::invalid_argument& problem) {
        // Another encoding does no harm in the cells that are not used, so it is told only where it may be the cause.
        const bool may_be_encoding = !csv::is_utf8(text) && text.find('\0') == std::string::npos;
        refuse_arrivals(path + ": " + shortened(problem.what(), 1000) +
                        (may_be_encoding ? "; the file is not UTF-8 text, so first save it as CSV UTF-8" : ""));
    }
}

}  // namespace devs
