#pragma once

#include <QAbstractTableModel>
#include <deque>

#include "devs/debug/trace_row.hpp"

namespace studio {

// The path of the row's component. The root has none, and goes by its class.
const std::string& party_name(const devs::TraceRow& row);

// The latest rows of the trace, as far as a filter lets them through.
class TraceModel : public QAbstractTableModel {
public:
    enum class Show { everything, messages, calls, variables, log };
    enum Column { step_column, time_column, kind_column, parties_column, text_column, column_count };

    explicit TraceModel(std::size_t most_rows = 200'000) : most_rows_(most_rows) {}

    void append(const std::vector<devs::TraceRow>& rows);
    void cut(devs::Position from);
    // A row must have all of the words, and none of those with a minus before them. `@line.server` stands for that
    // very component.
    void set_filter(const QString& words, Show show);
    // Later rows are pale.
    void set_present(devs::Position present);

    const devs::TraceRow& row(int index) const { return rows_[shown_[index] - dropped_]; }
    // The next row with that text, going round the end.
    std::optional<int> find(const QString& text, int after, bool backwards) const;
    // The last row that is not after the present; -1 without one.
    int present_row() const;
    // The atomic that a step called last, up to that position; the preferred one if the step called it at all.
    std::optional<std::string> active_at(devs::Position position, const std::string& preferred) const;
    std::size_t total() const { return rows_.size(); }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(shown_.size()); }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return column_count; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Word {
        QString text;
        bool is_component = false;
        bool is_unwanted = false;
    };

    bool passes(const devs::TraceRow& row) const;
    void drop_oldest();

    std::size_t most_rows_;
    std::deque<devs::TraceRow> rows_;
    std::size_t dropped_ = 0;
    std::deque<std::size_t> shown_;  // numbers of rows, counting the dropped ones
    std::vector<Word> words_;
    Show show_ = Show::everything;
    devs::Position present_;
};

}  // namespace studio
