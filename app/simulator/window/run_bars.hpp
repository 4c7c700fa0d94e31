// The fields and readings around a run, each of which keeps itself up to date.
#pragma once

class QStatusBar;
class QToolBar;
class QWidget;

namespace studio {

class Workbench;

// Start and end time, and the debug level of the whole model.
void add_run_settings(QToolBar& bar, Workbench& bench);
// The present time and step, the timeline, and the speed.
QWidget* make_clock_row(Workbench& bench);
// What the run is doing, its progress and its events a second.
void add_run_status(QStatusBar& bar, Workbench& bench);

}  // namespace studio
