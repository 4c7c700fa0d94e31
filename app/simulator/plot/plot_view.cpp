#include "app/simulator/plot/plot_view.hpp"

#include <QPainter>
#include <QScrollBar>
#include <cmath>

#include "app/common/theme.hpp"

namespace studio {
namespace {

constexpr int least_frame_lines = 5;

}  // namespace

PlotView::PlotView(QWidget* parent) : QWidget(parent), scroll_bar_(new QScrollBar(Qt::Vertical, this)) {
    setObjectName("plots");
    setMouseTracking(true);
    setAcceptDrops(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(280, 130);
    scroll_bar_->hide();
    connect(scroll_bar_, &QScrollBar::valueChanged, this, &PlotView::invalidate);
}

void PlotView::show_runs(std::shared_ptr<const Recording> recording, std::shared_ptr<const Recording> earlier) {
    recording_ = std::move(recording);
    earlier_ = std::move(earlier);
    regroup();
}

void PlotView::set_plots(std::vector<Plot> plots) {
    plots_ = std::move(plots);
    regroup();
}

void PlotView::set_clock(double start, double now, double until) {
    // A zoomed plot turns the page when the run leaves it.
    if (zoomed_ && !drag_ && now != now_ && now_ >= zoomed_->from && now_ <= zoomed_->to &&
        (now > zoomed_->to || now < zoomed_->from)) {
        const double length = zoomed_->length();
        const double from = std::max(start, now - length * (now > now_ ? 0.9 : 0.1));
        set_times({from, from + length});
    }
    start_ = start;
    now_ = now;
    until_ = until;
    if (recording_ && recording_->series().size() != grouped_series_) regroup();
    invalidate();
}

void PlotView::set_marks(std::vector<double> times) {
    marks_ = std::move(times);
    update();
}

void PlotView::set_placeholder(const QString& text) {
    placeholder_ = text;
    update();
}

void PlotView::regroup() {
    figure_.clear();
    frames_ = recording_ ? frames_of(plots_, *recording_) : std::vector<PlotFrame>();
    grouped_series_ = recording_ ? recording_->series().size() : 0;
    fit_scroll_bar();
    invalidate();
}

void PlotView::invalidate() {
    stale_ = true;
    update();
}

int PlotView::frames_in_sight() const {
    const int line = fontMetrics().height();
    return std::min(static_cast<int>(frames_.size()), std::max(1, (height() - 3 * line) / (least_frame_lines * line)));
}

void PlotView::fit_scroll_bar() {
    const int bar_width = scroll_bar_->sizeHint().width();
    scroll_bar_->setGeometry(width() - bar_width, 0, bar_width, height());
    if (!frames_.empty()) scroll_bar_->setRange(0, static_cast<int>(frames_.size()) - frames_in_sight());
    scroll_bar_->setPageStep(frames_in_sight());
    scroll_bar_->setVisible(std::ssize(frames_) > frames_in_sight());
}

Range PlotView::times() const {
    if (zoomed_) return *zoomed_;
    double reached = std::max(start_, now_);
    for (const Recording* run : {recording_.get(), earlier_.get()})
        if (run) reached = std::max(reached, run->end());
    return whole_run(start_, reached, until_);
}

void PlotView::set_times(Range times) {
    if (is_resolvable(times)) zoomed_ = times;
    invalidate();
}

void PlotView::zoom(double factor, double share) {
    const Range old = times();
    const double length = old.length() / factor;
    zoomed_.reset();
    if (factor < 1 && length >= times().length()) return fit();
    zoomed_ = old;
    set_times({old.at(share) - share * length, old.at(share) + (1 - share) * length});
}

void PlotView::pan(double share) { set_times({times().at(share), times().at(1 + share)}); }

void PlotView::fit() {
    zoomed_.reset();
    invalidate();
}

void PlotView::reveal(const std::string& variable, PlotKind kind) {
    const Series* series = recording_ ? recording_->find(variable) : nullptr;
    const auto found = std::ranges::find_if(frames_, [&](const PlotFrame& frame) {
        return frame.kind == kind && std::ranges::count(frame.series, series) > 0;
    });
    if (found == frames_.end()) return;
    const auto index = static_cast<int>(found - frames_.begin());
    scroll_bar_->setValue(std::clamp(scroll_bar_->value(), index + 1 - frames_in_sight(), index));
}

const Figure& PlotView::figure() {
    if (!std::exchange(stale_, false)) return figure_;
    fit_scroll_bar();
    FigureContent shown = content();
    if (!frames_.empty()) shown.frames = shown.frames.subspan(scroll_bar_->value(), frames_in_sight());
    const int bar_width = scroll_bar_->isHidden() ? 0 : scroll_bar_->width();
    figure_.arrange(shown, QSizeF(width() - bar_width, height()), PlotStyle::for_screen(),
                    static_cast<int>(std::ceil(devicePixelRatioF())));
    backdrop_ = QPixmap(size() * devicePixelRatioF());
    backdrop_.setDevicePixelRatio(devicePixelRatioF());
    backdrop_.fill(figure_.style().paper);
    QPainter painter(&backdrop_);
    figure_.paint_frames(painter);
    return figure_;
}

std::vector<QPointF> PlotView::drawn_points(const std::string& variable) {
    reveal(variable);
    std::vector<QPointF> points;
    for (const Figure::Placed& frame : figure().placed())
        for (const Curve& curve : frame.picture.curves)
            if (frame.picture.kind == PlotKind::time && !curve.track.earlier && curve.track.series->name() == variable)
                for (const QPolygonF& piece : curve.pieces)
                    for (const QPointF& point : piece)
                        points.emplace_back(frame.picture.x.range.at(point.x()), frame.picture.y.range.at(point.y()));
    return points;
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    figure();
    QPainter painter(this);
    painter.drawPixmap(0, 0, backdrop_);
    if (frames_.empty()) {
        painter.setPen(muted_color());
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
        return;
    }
    const std::optional<double> cursor = cursor_time();
    for (const Figure::Placed& frame : figure_.placed()) {
        if (frame.picture.kind == PlotKind::time) paint_time_marks(painter, frame);
        if (frame.picture.kind == PlotKind::time && cursor) paint_cursor(painter, frame, *cursor);
        const QRectF button = menu_button(frame);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(pointer_ && button.contains(*pointer_) ? figure_.style().text : figure_.style().axis);
        for (const int dot : {-5, 0, 5}) painter.drawEllipse(button.center() + QPointF(dot, 0), 1.5, 1.5);
    }
    figure_.paint_legends(painter, cursor.value_or(now_), cursor ? Instant::over : instant_);
}

QRectF PlotView::menu_button(const Figure::Placed& frame) const {
    return {frame.area.right() - 12, frame.header.top() + 4, 28, 1.5 * fontMetrics().height()};
}

void PlotView::paint_time_marks(QPainter& painter, const Figure::Placed& frame) const {
    const QRectF& area = frame.area;
    const auto x_of = [&](double time) {
        return std::floor(area.left() + std::clamp(times().share_of(time), 0.0, 1.0) * area.width());
    };
    const auto in_sight = [&](double time) { return time >= times().from && time <= times().to; };
    painter.setRenderHint(QPainter::Antialiasing, false);
    // What lies ahead, after stepping back, is pale.
    if (now_ < recording_->end()) {
        const QRectF ahead(QPointF(x_of(now_) + 1, area.top()), area.bottomRight() + QPointF(2, 0));
        painter.fillRect(ahead, with_alpha(figure_.style().paper, 160));
        if (in_sight(now_)) painter.fillRect(QRectF(x_of(now_), area.top(), 1, area.height()), figure_.style().text);
    }
    painter.setPen(QPen(warning_color(), 1, Qt::DashLine));
    for (const double mark : marks_)
        if (in_sight(mark)) painter.drawLine(QLineF(x_of(mark), area.top(), x_of(mark), area.bottom()));
    if (drag_ && drag_->selects && pointer_) {
        const QRectF band(QPointF(drag_->start.x(), area.top()), QPointF(pointer_->x(), area.bottom()));
        painter.fillRect(band.normalized() & area, with_alpha(accent_color(), 45));
    }
}

void PlotView::paint_cursor(QPainter& painter, const Figure::Placed& frame, double time) const {
    const PlotStyle& style = figure_.style();
    const double x = std::floor(frame.area.left() + times().share_of(time) * frame.area.width());
    painter.fillRect(QRectF(x, frame.area.top(), 1, frame.area.height()), with_alpha(style.faint, 150));
    if (!frame.labelled) return;
    const double largest = std::max(std::abs(times().from), std::abs(times().to));
    const int digits = std::clamp(static_cast<int>(std::log10(largest / times().length())) + 5, 5, 15);
    const QString text = QString::number(time, 'g', std::max(digits, largest < 1e9 ? 1 + int(std::log10(largest)) : 0));
    QRectF bubble(0, frame.area.bottom() + 3, fontMetrics().horizontalAdvance(text) + 14, fontMetrics().height() + 4);
    bubble.moveLeft(std::min(x - bubble.width() / 2, frame.header.right() - bubble.width()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.text);
    painter.drawRoundedRect(bubble, 4, 4);
    painter.setPen(style.paper);
    painter.setFont(style.font);
    painter.drawText(bubble, Qt::AlignCenter, text);
}

}  // namespace studio
