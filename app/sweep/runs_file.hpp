#pragma once

#include <QFile>

#include "app/sweep/sweep_run.hpp"

namespace studio {

// The CSV with one row a run. Each row reaches the file as soon as it is known, so a sweep that is killed can resume.
// Its functions throw std::runtime_error.
class RunsFile {
public:
    // "-" is standard output. Nothing is touched before `begin` or `resume`.
    explicit RunsFile(const QString& path) : file_(path) {}

    // These two need the sweep's columns.
    void begin(const SweepRun& sweep);
    // Replays the rows that are there, and drops a last one that was cut off.
    void resume(SweepRun& sweep);

    // Returns where the row starts.
    qint64 append(const SweepPlan& plan, const RunResult& run);
    std::string row_at(qint64 start);
    void copy_to(const QString& path) const;

private:
    void write(const std::string& line);
    [[noreturn]] void fail(const std::string& cause) const;

    QFile file_;
    qint64 size_ = 0;
};

// The first cells of a row, each before a comma: the varied paths, or a design point's values.
std::string factor_cells(const Design& design);
std::string point_cells(const Design& design, std::uint64_t point);

}  // namespace studio
