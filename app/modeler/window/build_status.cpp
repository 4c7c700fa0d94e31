#include "app/modeler/window/build_status.hpp"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

#include "app/common/icons.hpp"
#include "app/modeler/session/live_build.hpp"

namespace studio {
namespace {

QString counted(qsizetype count, const QString& one, const QString& many) {
    return QString::number(count) + ' ' + (count == 1 ? one : many);
}

}  // namespace

BuildStatus::BuildStatus(const LiveBuild& build, QAction& show_problems)
    : build_(build), progress_(new QProgressBar), summary_(new QToolButton) {
    progress_->setFixedSize(120, fontMetrics().height());
    progress_->setTextVisible(false);
    summary_->setObjectName("build_status");
    summary_->setAutoRaise(true);
    summary_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    summary_->setToolTip(tr("Show or hide the Problems list"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(progress_);
    row->addWidget(summary_);
    connect(summary_, &QToolButton::clicked, &show_problems, &QAction::trigger);
    connect(&build, &LiveBuild::state_changed, this, &BuildStatus::refresh);
    connect(&build, &LiveBuild::diagnostics_changed, this, &BuildStatus::refresh);
    connect(&build, &LiveBuild::progressed, this, [this](int done, int total) {
        progress_->setMaximum(total);
        progress_->setValue(done);
    });
    refresh();
}

void BuildStatus::refresh() {
    const Diagnostics& diagnostics = build_.diagnostics();
    const qsizetype errors = std::ranges::count(diagnostics, Severity::error, &Diagnostic::severity);
    const qsizetype warnings = std::ssize(diagnostics) - errors;
    const bool built = build_.state() == LiveBuild::State::built;
    QStringList parts;
    if (build_.state() == LiveBuild::State::building) parts << tr("Compiling…");
    if (build_.state() == LiveBuild::State::not_built) parts << tr("Not compiled yet");
    if (built) parts << tr("Ready to simulate");
    if (errors > 0) parts << counted(errors, tr("error"), tr("errors"));
    if (warnings > 0) parts << counted(warnings, tr("warning"), tr("warnings"));
    summary_->setText(parts.join("  ·  "));
    summary_->setIcon(icon(errors > 0 ? "error" : warnings > 0 ? "warning" : built ? "ok" : "build"));
    if (progress_->isHidden()) progress_->setRange(0, 0);
    progress_->setVisible(build_.is_requested());
}

}  // namespace studio
