#pragma once

#include <QTimer>
#include <ostream>

#include "app/cli/commands.hpp"
#include "app/cli/sweep/resume_note.hpp"
#include "app/sweep/runs_file.hpp"
#include "devs/observe/output_file.hpp"

namespace studio {

// A sweep with its files and its messages. No file is touched before every design point is accepted.
class SweepReport {
public:
    SweepReport(SweepPlan plan, const Plugin& plugin, const Workspace& workspace, const SweepArguments& arguments);

    SweepRun& sweep() { return sweep_; }
    // Call it when the sweep has ended.
    ExitStatus conclude();

private:
    void open_files();
    void take_run(const RunResult& run);
    void take_point(const PointSummary& point);
    std::string command_to_repeat(RunId run) const;
    void show_progress();
    void hide_progress();

    const Workspace& workspace_;
    const SweepArguments& arguments_;
    std::ostream& out_;
    SweepRun sweep_;
    std::optional<RunsFile> runs_;
    std::optional<ResumeNote> note_;
    std::optional<devs::OutputFile> summary_;
    QTimer ticker_;
    bool shows_progress_ = false;
    int failures_told_ = 0;
};

}  // namespace studio
