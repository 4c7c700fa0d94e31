#include "app/simulator/window/timeline_slider.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>
#include <cmath>

#include "app/common/text.hpp"
#include "app/common/theme.hpp"
#include "app/simulator/session/wording.hpp"

namespace studio {
namespace {

constexpr int handle_radius = 6;
constexpr int timeline_inset = handle_radius + 4;

}  // namespace

TimelineSlider::TimelineSlider(Workbench& bench) : bench_(bench) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&bench.session(), &DebugSession::status_changed, this, [this] {
        if (!bench_.is_ready()) wanted_.reset();
        update();
    });
    connect(&bench.session(), &DebugSession::halted, this, &TimelineSlider::arrived);
}

int TimelineSlider::x_of(std::uint64_t step) const {
    const auto steps = static_cast<double>(std::max<std::uint64_t>(1, bench_.status().furthest_step));
    const double share = std::min(1.0, static_cast<double>(step) / steps);
    return timeline_inset + static_cast<int>(std::lround(share * (width() - 2 * timeline_inset)));
}

std::uint64_t TimelineSlider::step_at(int x) const {
    const double share = std::clamp(double(x - timeline_inset) / std::max(1, width() - 2 * timeline_inset), 0.0, 1.0);
    return std::llround(share * static_cast<double>(bench_.status().furthest_step));
}

void TimelineSlider::go_to(std::uint64_t step) {
    if (!bench_.is_ready() || step == handle()) return;
    if (!std::exchange(wanted_, step)) bench_.session().go_to({sent_ = step});
    update();
}

void TimelineSlider::go_by(std::int64_t steps) {
    const auto furthest = static_cast<std::int64_t>(bench_.status().furthest_step);
    go_to(std::clamp<std::int64_t>(static_cast<std::int64_t>(handle()) + steps, 0, furthest));
}

void TimelineSlider::arrived() {
    if (wanted_ && *wanted_ != sent_) return bench_.session().go_to({sent_ = *wanted_});
    wanted_.reset();
    update();
}

void TimelineSlider::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & Qt::LeftButton) go_to(step_at(event->pos().x()));
}

void TimelineSlider::wheelEvent(QWheelEvent* event) {
    wheel_rest_ += event->angleDelta().y();
    go_by(wheel_rest_ / QWheelEvent::DefaultDeltasPerStep);
    wheel_rest_ %= QWheelEvent::DefaultDeltasPerStep;
}

void TimelineSlider::keyPressEvent(QKeyEvent* event) {
    const auto all = static_cast<std::int64_t>(bench_.status().furthest_step);
    const std::int64_t page = all / 100 + 1;
    const std::map<int, std::int64_t> moves{{Qt::Key_Left, -1},       {Qt::Key_Right, 1},   {Qt::Key_PageUp, -page},
                                            {Qt::Key_PageDown, page}, {Qt::Key_Home, -all}, {Qt::Key_End, all}};
    const auto move = moves.find(event->key());
    move == moves.end() ? QWidget::keyPressEvent(event) : go_by(move->second);
}

bool TimelineSlider::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    for (const devs::Intervention& intervention : bench_.status().interventions)
        if (std::abs(x_of(intervention.step) - help->x()) <= handle_radius) lines << intervention_text(intervention);
    if (lines.isEmpty())
        lines << tr("Step %1. Drag to any step that the run has made.").arg(count_text(step_at(help->x())));
    QToolTip::showText(help->globalPos(), plain_tooltip(lines.join('\n')), this);
    return true;
}

void TimelineSlider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double middle = height() / 2.0;
    const QPointF at(x_of(handle()), middle);
    const QColor color = bench_.status().furthest_step > 0 ? accent_color() : with_alpha(muted_color(), 140);
    painter.setPen(QPen(with_alpha(muted_color(), 70), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(timeline_inset, middle), QPointF(width() - timeline_inset, middle));
    painter.setPen(QPen(color, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(timeline_inset, middle), at);
    painter.setPen(QPen(warning_color(), 3));
    for (const devs::Intervention& intervention : bench_.status().interventions)
        painter.drawLine(QLineF(x_of(intervention.step), 3, x_of(intervention.step), height() - 3));
    painter.setPen(QPen(color, 2));
    painter.setBrush(hasFocus() ? color : palette().color(QPalette::Base));
    painter.drawEllipse(at, handle_radius, handle_radius);
}

}  // namespace studio
