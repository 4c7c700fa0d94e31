// The statistics of a sweep as text, one design point at a time.
#pragma once

#include "app/sweep/sweep_run.hpp"

namespace studio {

// A row for each design point and numeric result. Lines include their ends.
std::string summary_csv_header(const SweepRun& sweep);
std::string summary_csv_rows(const SweepRun& sweep, const PointSummary& summary);

// The same for people.
std::string summary_legend(const SweepPlan& plan);
std::string summary_text(const SweepRun& sweep, const PointSummary& summary);

// "120 runs, of which 2 failed". It explains a first run that may never end.
std::string progress_text(const SweepRun& sweep);

// Whether the interval of a difference leaves out 0.
bool is_significant(const SampleStatistics& difference, double confidence);

}  // namespace studio
