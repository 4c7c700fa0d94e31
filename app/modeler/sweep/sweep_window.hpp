#pragma once

#include <QMainWindow>
#include <QTimer>
#include <memory>

#include "codegen/project/diagnostic.hpp"
#include "devs/kernel/model_options.hpp"

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QTableView;

namespace studio {

class Banner;
class ChartView;
class PointTable;
class RunTable;
class SweepResults;
struct Plugin;
struct Workspace;

// Runs a sweep on all cores and shows its results as they come. Closing it cancels the sweep and keeps them.
class SweepWindow : public QMainWindow {
    Q_OBJECT

public:
    SweepWindow();
    ~SweepWindow() override;

    // The experiment has no sweep_problem().
    void start(const Workspace& workspace, const Plugin& plugin, std::size_t experiment);
    // The project is no longer the one that was swept.
    void mark_outdated();

    const SweepResults& results() const { return *results_; }

signals:
    void rerun_requested();
    void debug_requested(const devs::ModelOptions& run);
    void show_place(const studio::Place& place);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void make_commands();
    QWidget* make_summary();
    QWidget* make_runs();
    void resume();
    void refresh();
    void show_status();
    void show_chart();
    void tell_problem();
    void debug_row(int row);
    void export_csv(const QString& title, const QString& name, void (SweepResults::*write)(const QString&) const);
    void export_chart();

    std::unique_ptr<SweepResults> results_;
    QTimer ticker_;
    bool has_told_failures_ = false;
    Banner* outdated_;
    Banner* banner_;
    PointTable* points_;
    RunTable* runs_;
    QTableView* point_view_;
    QTableView* run_view_;
    ChartView* chart_;
    QComboBox* result_;
    QComboBox* factor_;
    QCheckBox* differences_;
    QCheckBox* only_failures_;
    QLabel* legend_;
    QLabel* status_;
    QProgressBar* progress_;
    QAction* cancel_ = nullptr;
    QAction* resume_ = nullptr;
    QList<QAction*> exports_;
};

}  // namespace studio
