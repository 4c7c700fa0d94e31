#pragma once

#include <deque>
#include <unordered_map>

#include "app/simulator/data/series.hpp"

namespace studio {

// All that one run has observed.
class Recording {
public:
    explicit Recording(std::uint64_t disk_budget = 0) : file_(disk_budget) {}

    void read(std::span<const char> rows);
    // Tells how far the run has come, since a value holds beyond its last change.
    void reach(double time) { end_ = std::max(end_, time); }
    double end() const { return end_; }

    const std::deque<Series>& series() const { return series_; }
    const Series* find(std::string_view name) const;
    // The stream as it came, in pieces of whole rows.
    std::uint64_t piece_count() const { return piece_ends_.size(); }
    std::vector<char> piece(std::uint64_t index) const;
    // Why it takes no more rows, if it does not.
    const QString& error() const { return file_.error(); }

private:
    void add_declared_series();

    SpillFile file_;
    SpillList<char> stream_{file_};
    SpillList<std::uint64_t> piece_ends_{file_};
    devs::RowReader reader_;
    std::deque<Series> series_;
    std::unordered_map<std::string_view, const Series*> by_name_;
    double end_ = -std::numeric_limits<double>::infinity();
};

}  // namespace studio
