#include "devs/observe/wide_csv_writer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "devs/observe/csv_writer.hpp"
#include "devs/observe/variables.hpp"

namespace devs {

void WideCsvWriter::write(std::span<const char> rows) {
    reader_.read(rows, [this](const Row& row, std::string_view text) { take(row, text); });
}

void WideCsvWriter::take(const Row& row, std::string_view text) {
    if (row.time != time_ && lines_ > 0) write_instant();
    time_ = row.time;
    cells_.resize(reader_.columns().size());
    const Column& column = reader_.columns()[row.column];
    std::vector<std::string>& cells = cells_[row.column];
    if (!column.is_message) cells.clear();
    cells.push_back(column.kind == Kind::text ? csv_field(text) : scalar_text(column, row.bits));
    lines_ = std::max(lines_, cells.size());
}

void WideCsvWriter::write_instant() {
    const std::vector<Column>& columns = reader_.columns();
    cells_.resize(columns.size());
    if (!std::exchange(has_header_, true)) {
        file_.write("time");
        for (const Column& column : columns) {
            const std::string name = join_path(column.model, column.variable);
            file_.write(name == "time" ? ",s.time" : ',' + name);
        }
        file_.write("\n");
    }
    for (std::size_t line = 0; line < lines_; ++line) {
        line_ = time_text(time_);
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const std::size_t entry = columns[index].is_message ? line : 0;
            line_ += ',';
            if (entry < cells_[index].size()) line_ += cells_[index][entry];
        }
        file_.write(line_ += '\n');
    }
    lines_ = 0;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (columns[index].is_message) cells_[index].clear();
    }
}

void WideCsvWriter::close(double end_time) {
    write_instant();
    const bool has_states = std::ranges::any_of(cells_, [](const auto& cells) { return !cells.empty(); });
    if (has_states && std::isfinite(end_time) && end_time > time_ && time_text(end_time) != time_text(time_)) {
        time_ = end_time;
        lines_ = 1;
        write_instant();
    }
    file_.close();
}

}  // namespace devs
