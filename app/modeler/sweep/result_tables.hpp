// A sweep's results as tables. Their first columns are the varied values and a count; the results follow.
#pragma once

#include <QAbstractTableModel>

#include "app/modeler/sweep/sweep_results.hpp"

namespace studio {

class ResultTable : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    // The results must outlive their use here.
    void show(SweepResults* results);
    // Takes in the rows and columns that have come since.
    void catch_up();
    // The index in SweepResults::columns(); negative for the first columns.
    int result_at(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : columns_; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    virtual std::size_t available_rows() const = 0;
    virtual QString count_title() const = 0;
    SweepResults& results() const { return *results_; }
    void start_over() { show(results_); }

private:
    int available_columns() const;

    SweepResults* results_ = nullptr;
    int rows_ = 0;
    int columns_ = 0;
};

// A row for each design point.
class PointTable : public ResultTable {
public:
    using ResultTable::ResultTable;

    void show_differences(bool differences);
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::size_t available_rows() const override { return results().point_count(); }
    QString count_title() const override { return QObject::tr("replications"); }

    bool differences_ = false;
};

// A row for each run.
class RunTable : public ResultTable {
public:
    using ResultTable::ResultTable;

    void show_only_failures(bool only);
    RunId run_at(int row) const { return results().rows()[source_row(row)].run; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::size_t available_rows() const override;
    QString count_title() const override { return QObject::tr("replication"); }
    std::size_t source_row(int row) const { return only_failures_ ? results().failures()[row].row : row; }

    bool only_failures_ = false;
};

}  // namespace studio
