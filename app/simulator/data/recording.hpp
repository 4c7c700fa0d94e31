#pragma once

#include <deque>
#include <unordered_map>

#include "app/simulator/data/series.hpp"

namespace studio {

// All that one run has observed.
class Recording {
public:
    struct Bookmark {
        std::uint64_t row = 0;
        std::uint64_t verbatim = 0;
        std::vector<std::uint64_t> samples;  // by column
    };

    explicit Recording(std::uint64_t disk_budget = 0) : file_(disk_budget) {}

    void read(std::span<const char> rows);
    // Tells how far the run has come, since a value holds beyond its last change.
    void reach(double time) { end_ = std::max(end_, time); }
    double end() const { return end_; }

    const std::deque<Series>& series() const { return series_; }
    const Series* find(std::string_view name) const;
    // Gives the rows back as they came, the declarations among them.
    std::uint64_t row_count() const { return order_.size(); }
    void write_rows(Bookmark& from, std::uint64_t count, devs::RowWriter& out) const;
    // Why it takes no more rows, if it does not.
    const QString& error() const { return file_.error(); }
    bool has_lost_data() const { return file_.has_lost_data(); }

private:
    void add_declared_series();

    SpillFile file_;
    SpillList<std::uint32_t> order_{file_};  // each row's column
    SpillList<char> verbatim_{
        file_};  // the rows that their samples do not give back: texts, huge and negative integers
    devs::RowReader reader_;
    std::deque<Series> series_;
    std::vector<Series*> by_column_;
    std::unordered_map<std::string_view, const Series*> by_name_;
    double end_ = -std::numeric_limits<double>::infinity();
};

}  // namespace studio
