#include "app/simulator/data/recording.hpp"

namespace studio {
namespace {

// In the order of the rows, in place of a column's number.
constexpr std::uint32_t declaration_mark = devs::Row::declaration;
constexpr std::uint32_t verbatim_flag = 1U << 31;

// Whether a sample's double gives the row back.
bool fits_sample(const Series& series, devs::Kind kind, const devs::Row& row) {
    constexpr devs::Bits most_exact = devs::Bits{1} << 53;
    return kind != devs::Kind::text && row.text_size == 0 && (!series.is_whole() || row.bits < most_exact);
}

}  // namespace

void Recording::read(std::span<const char> rows) {
    if (!error().isEmpty()) return;
    reader_.read(rows, [this](const devs::Row& row, std::string_view text) {
        if (by_column_.size() != reader_.columns().size()) add_declared_series();
        Series& series = *by_column_[row.column];
        series.append(row, text);
        reach(row.time);
        if (fits_sample(series, reader_.columns()[row.column].kind, row)) return order_.push_back(row.column);
        order_.push_back(row.column | verbatim_flag);
        verbatim_.append({reinterpret_cast<const char*>(&row), sizeof row});
        verbatim_.append(text);
    });
    add_declared_series();
}

void Recording::add_declared_series() {
    while (series_.size() < reader_.columns().size()) {
        Series& series = series_.emplace_back(file_, reader_.columns()[series_.size()]);
        by_column_.push_back(&series);
        by_name_.emplace(series.name(), &series);
        order_.push_back(declaration_mark);
    }
}

void Recording::write_rows(Bookmark& from, std::uint64_t count, devs::RowWriter& out) const {
    std::vector<std::uint32_t> entries(count);
    order_.copy(from.row, entries);
    from.row += count;
    // After a failed read, nothing that the file gave can be trusted.
    for (const std::uint32_t entry : entries) {
        if (file_.has_lost_data()) return;
        if (entry == declaration_mark) {
            out.declare(reader_.columns()[from.samples.size()]);
            from.samples.push_back(0);
            continue;
        }
        const std::uint32_t column = entry & ~verbatim_flag;
        const std::uint64_t index = from.samples[column]++;
        if (entry == column) {
            const auto [time, value] = series_[column][index];
            out.write(time, column, series_[column].is_whole() ? devs::Bits(value) : std::bit_cast<devs::Bits>(value));
            continue;
        }
        devs::Row row{};
        verbatim_.copy(from.verbatim, {reinterpret_cast<char*>(&row), sizeof row});
        std::string text(row.text_size, '\0');
        verbatim_.copy(from.verbatim + sizeof row, text);
        from.verbatim += sizeof row + text.size();
        out.write_text(row.time, column, text, row.bits);
    }
}

const Series* Recording::find(std::string_view name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? nullptr : found->second;
}

}  // namespace studio
