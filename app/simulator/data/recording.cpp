#include "app/simulator/data/recording.hpp"

namespace studio {

void Recording::read(std::span<const char> rows) {
    if (!error().isEmpty()) return;
    stream_.append(rows);
    piece_ends_.push_back(stream_.size());
    reader_.read(rows, [this](const devs::Row& row, std::string_view text) {
        if (row.column >= series_.size()) add_declared_series();
        series_[row.column].append(row, text);
        reach(row.time);
    });
    add_declared_series();
}

void Recording::add_declared_series() {
    while (series_.size() < reader_.columns().size()) {
        const Series& series = series_.emplace_back(file_, reader_.columns()[series_.size()]);
        by_name_.emplace(series.name(), &series);
    }
}

std::vector<char> Recording::piece(std::uint64_t index) const {
    const std::uint64_t first = index == 0 ? 0 : piece_ends_[index - 1];
    std::vector<char> bytes(piece_ends_[index] - first);
    stream_.copy(first, bytes);
    return bytes;
}

const Series* Recording::find(std::string_view name) const {
    const auto found = by_name_.find(name);
    return found == by_name_.end() ? nullptr : found->second;
}

}  // namespace studio
