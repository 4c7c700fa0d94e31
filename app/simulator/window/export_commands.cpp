#include "app/simulator/window/export_commands.hpp"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QProgressDialog>
#include <QTimer>

#include "app/common/actions.hpp"
#include "app/common/file_dialogs.hpp"
#include "app/common/text.hpp"
#include "app/simulator/export/plot_export.hpp"
#include "app/simulator/plot/plot_view.hpp"
#include "app/simulator/session/workbench.hpp"
#include "codegen/edit/file_paths.hpp"

namespace studio {

ExportCommands::ExportCommands(Workbench& bench, PlotView& plots, QWidget& window)
    : QObject(&window), bench_(bench), plots_(plots), window_(window) {}

void ExportCommands::fill(QMenu& menu) {
    const QList<QAction*> actions{
        make_action(this,
                    {tr("Export &CSV…"), "canvas/table", {QKeySequence("Ctrl+E")}, tr("A row for each observed value")},
                    [this] { export_rows(RowFormat::long_csv, tr("Export CSV"), "csv"); }),
        make_action(this, {tr("Export &Wide CSV…"), {}, {}, tr("A column for each observed variable")},
                    [this] { export_rows(RowFormat::wide_csv, tr("Export Wide CSV"), "csv"); }),
        make_action(this, {tr("Export &VCD…"), {}, {}, tr("For a waveform viewer")},
                    [this] { export_rows(RowFormat::vcd, tr("Export VCD"), "vcd"); }),
        make_action(this,
                    {tr("Export &Plots…"), "canvas/export", {QKeySequence("Ctrl+Shift+E")}, tr("As SVG, PDF or PNG")},
                    [this] { export_figure(); })};
    menu.addActions(actions);
    // During a replay the recording is still catching up.
    const auto enable = [this, actions] {
        const Activity activity = bench_.status().activity;
        const bool catches_up = activity == Activity::replaying || (activity == Activity::running && bench_.rows_lag());
        const bool can = !bench_.recording()->series().empty() && !catches_up;
        for (QAction* action : actions) action->setEnabled(can);
    };
    enable();
    connect(&bench_.session(), &DebugSession::status_changed, this, enable);
    connect(&bench_, &Workbench::rows_arrived, this, enable);
    connect(&bench_, &Workbench::recording_replaced, this, enable);
}

QString ExportCommands::ask_for_file(const QString& title, const QString& what, const QStringList& suffixes) {
    const QFileInfo name(export_name(bench_.workspace().main.path, what));
    QString path =
        ask_export_path(&window_, title, (folder_.isEmpty() ? name.path() : folder_) + '/' + name.fileName(), suffixes,
                        [this](const auto& file) { return reads_data_file(bench_.workspace(), file); });
    if (!path.isEmpty()) folder_ = QFileInfo(path).path();
    return path;
}

void ExportCommands::export_rows(RowFormat format, const QString& title, const QString& suffix) {
    const QString path = ask_for_file(title, "observed", {suffix});
    if (path.isEmpty()) return;
    auto* progress = new QProgressDialog(tr("Writing the file…"), tr("Cancel"), 0, 101, &window_);
    progress->setWindowTitle(title);
    progress->setMinimumDuration(500);
    auto* timer = new QTimer(progress);
    connect(progress, &QProgressDialog::canceled, progress, &QObject::deleteLater);
    connect(timer, &QTimer::timeout, this,
            [=, this, job = std::make_shared<RowExport>(bench_.recording(), format, path)] {
                if (job->advance(std::chrono::milliseconds(12))) return progress->setValue(job->percent());
                timer->stop();
                progress->deleteLater();
                report(path, job->error());
            });
    timer->start();
}

void ExportCommands::export_figure() {
    const QString path = ask_for_file(tr("Export Plots"), "plots", {"svg", "pdf", "png"});
    if (path.isEmpty()) return;
    // The run goes on meanwhile, and may replace what the view shows.
    const std::array runs{bench_.recording(), bench_.earlier()};
    const std::vector<PlotFrame> frames = plots_.frames();
    QProgressDialog progress(tr("Drawing the plots…"), {}, 0, 0, &window_);
    progress.setWindowTitle(tr("Export Plots"));
    progress.setMinimumDuration(500);
    progress.setValue(0);
    const std::optional<QString> error =
        export_plots({frames, runs[0].get(), runs[1].get(), plots_.times()}, qstr(bench_.experiment().name), path,
                     [] { QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents); });
    report(path, error.value_or(""));
}

void ExportCommands::report(const QString& path, const QString& error) {
    if (error.isEmpty()) {
        const QString end = tr(", but the observations end at time %1").arg(bench_.status().rows_time);
        emit bench_.notice(tr("Exported %1").arg(path) + (bench_.rows_lag() ? end : QString()));
        return;
    }
    auto* box = new QMessageBox(QMessageBox::Warning, tr("Export"), error, QMessageBox::Ok, &window_);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

}  // namespace studio
