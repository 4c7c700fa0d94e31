#pragma once

#include <QTemporaryDir>

#include "app/sweep/runs_file.hpp"

namespace studio {

// A sweep, and what it has given so far. The runs' values stay in a temporary file.
class SweepResults {
public:
    struct Row {
        RunId run;
        qint64 start = 0;  // in the file
    };

    struct Failure {
        std::size_t row = 0;
        Diagnostic problem;
    };

    // The experiment has no sweep_problem().
    SweepResults(Workspace workspace, const Plugin& plugin, std::size_t experiment);

    SweepRun& sweep() { return sweep_; }
    const SweepRun& sweep() const { return sweep_; }
    const SweepPlan& plan() const { return sweep_.plan(); }
    const Workspace& workspace() const { return workspace_; }

    // Empty until they are known.
    const std::vector<ResultColumn>& columns() const;
    // The design points that have a run, the unfinished one included.
    std::size_t point_count() const;
    const PointSummary& point(std::size_t index) const;

    const std::vector<Row>& rows() const { return rows_; }
    // As in the file: the varied values, the replication and the results.
    std::vector<std::string> texts_of(std::size_t row);
    const std::vector<Failure>& failures() const { return failures_; }
    const Failure* failure_of(std::size_t row) const;

    // The same files as `devs sweep` writes. They throw std::runtime_error.
    void export_runs(const QString& path) const { file_.copy_to(path); }
    void export_summary(const QString& path) const;

private:
    void keep(const RunResult& run);

    Workspace workspace_;
    QTemporaryDir folder_;
    RunsFile file_{folder_.filePath("runs.csv")};
    std::vector<Row> rows_;
    std::vector<Failure> failures_;
    std::vector<PointSummary> points_;
    SweepRun sweep_;
};

}  // namespace studio
