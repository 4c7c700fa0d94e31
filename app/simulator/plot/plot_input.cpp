// PlotView's mouse and keyboard.
#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QScrollBar>
#include <cmath>

#include "app/simulator/plot/plot_view.hpp"

namespace studio {
namespace {

constexpr double snap_pixels = 5;
constexpr double zoom_a_notch = 1.25;

// A few of the samples within those times: where there are many, those around the extreme nearest to that value.
std::vector<Sample> samples_like(const Series& series, Range times, double value) {
    constexpr std::uint64_t few = 64;
    const auto distance = [&](const Summary& bin) {
        return std::min(std::abs(bin.low - value), std::abs(bin.high - value));
    };
    while (series.count_until(times.to) - series.count_before(times.from) > few && is_resolvable(times)) {
        const Summary best = std::ranges::min(series.reduce(times.from, times.to, 8), {}, distance);
        times = {best.first_time, best.last_time};
    }
    std::vector<Sample> samples;
    const std::uint64_t end = series.count_until(times.to);
    for (std::uint64_t k = series.count_before(times.from); k < end && samples.size() < few; ++k)
        samples.push_back(series[k]);
    return samples;
}

}  // namespace

std::optional<std::size_t> PlotView::placed_at(QPointF position) const {
    const std::vector<Figure::Placed>& placed = figure_.placed();
    for (std::size_t k = 0; k < placed.size(); ++k)
        if (position.y() >= placed[k].header.top() && position.y() <= placed[k].area.bottom()) return k;
    return std::nullopt;
}

double PlotView::share_at(double x) const {
    if (figure_.placed().empty()) return 0.5;
    const QRectF& area = figure_.placed().front().area;
    return (x - area.left()) / area.width();
}

std::optional<Sample> PlotView::sample_near(QPointF position) const {
    const auto index = placed_at(position);
    if (!index) return std::nullopt;
    const Figure::Placed& frame = figure_.placed()[*index];
    if (frame.picture.kind != PlotKind::time || position.y() < frame.area.top()) return std::nullopt;
    const Range reach{times().at(share_at(position.x() - snap_pixels)),
                      times().at(share_at(position.x() + snap_pixels))};
    const double value = frame.picture.y.range.at((frame.area.bottom() - position.y()) / frame.area.height());
    std::optional<Sample> nearest;
    double least = 0;
    for (const Curve& curve : frame.picture.curves) {
        if (curve.track.earlier) continue;
        for (const Sample sample : samples_like(*curve.track.series, reach, value)) {
            const double height = std::isfinite(sample.value) ? frame.picture.y.range.share_of(sample.value) : 1;
            const double distance =
                QLineF(position, to_area({times().share_of(sample.time), height}, frame.area)).length();
            if (nearest && distance >= least) continue;
            nearest = sample;
            least = distance;
        }
    }
    return nearest;
}

std::optional<double> PlotView::cursor_time() const {
    const auto index = pointer_ ? placed_at(*pointer_) : std::nullopt;
    if (!pointer_ || !index || figure_.placed()[*index].picture.kind != PlotKind::time) return std::nullopt;
    const std::optional<Sample> sample = sample_near(*pointer_);
    const double time = sample ? sample->time : times().at(share_at(pointer_->x()));
    return time >= times().from && time <= times().to ? std::optional(time) : std::nullopt;
}

bool PlotView::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::PaletteChange) invalidate();
    if (event->type() == QEvent::Leave) {
        pointer_.reset();
        update();
    }
    return QWidget::event(event);
}

void PlotView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (share_at(event->position().x()) < 0) {
        QApplication::sendEvent(scroll_bar_, event);
    } else if (std::abs(notches.x()) > std::abs(notches.y())) {
        pan(-0.1 * notches.x());
    } else if (event->modifiers() & Qt::ShiftModifier) {
        pan(-0.1 * notches.y());
    } else {
        zoom(std::pow(zoom_a_notch, notches.y()), std::min(1.0, share_at(event->position().x())));
    }
    event->accept();
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoom(2, std::clamp(times().share_of(now_), 0.0, 1.0));
    case Qt::Key_Minus: return zoom(0.5);
    case Qt::Key_Left: return pan(-0.2);
    case Qt::Key_Right: return pan(0.2);
    case Qt::Key_Up: return scroll_bar_->triggerAction(QScrollBar::SliderSingleStepSub);
    case Qt::Key_Down: return scroll_bar_->triggerAction(QScrollBar::SliderSingleStepAdd);
    case Qt::Key_PageUp: return scroll_bar_->triggerAction(QScrollBar::SliderPageStepSub);
    case Qt::Key_PageDown: return scroll_bar_->triggerAction(QScrollBar::SliderPageStepAdd);
    case Qt::Key_F:
    case Qt::Key_Home: return fit();
    default: return QWidget::keyPressEvent(event);
    }
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton) return;
    drag_ = Drag{event->position(), times(), event->modifiers().testFlag(Qt::ShiftModifier)};
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (drag_) {
        drag_->moved |= (event->position() - drag_->start).manhattanLength() >= QApplication::startDragDistance() / 2.0;
        const double shift = share_at(drag_->start.x()) - share_at(event->position().x());
        if (drag_->moved && !drag_->selects) set_times({drag_->times.at(shift), drag_->times.at(1 + shift)});
    }
    const bool panning = drag_ && drag_->moved && !drag_->selects;
    setCursor(panning                          ? Qt::ClosedHandCursor
              : sample_near(event->position()) ? Qt::PointingHandCursor
                                               : Qt::ArrowCursor);
    update();
}

void PlotView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag) return;
    update();
    const QPointF position = event->position();
    if (drag->moved) {
        const auto [left, right] = std::minmax({share_at(drag->start.x()), share_at(position.x())});
        if (drag->selects) set_times({times().at(left), times().at(right)});
    } else if (const auto index = placed_at(position);
               index && menu_button(figure_.placed()[*index]).contains(position)) {
        emit menu_requested(scroll_bar_->value() + static_cast<int>(*index), event->globalPosition().toPoint());
    } else if (const std::optional<Sample> sample = sample_near(position)) {
        emit point_clicked(sample->time);
    }
}

void PlotView::contextMenuEvent(QContextMenuEvent* event) {
    if (const auto index = placed_at(event->pos()))
        emit menu_requested(scroll_bar_->value() + static_cast<int>(*index), event->globalPos());
}

void PlotView::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasFormat(variables_mime_type)) event->acceptProposedAction();
}

void PlotView::dropEvent(QDropEvent* event) {
    const auto index = placed_at(event->position());
    const bool overlays = index && figure_.placed()[*index].picture.kind == PlotKind::time;
    event->acceptProposedAction();
    emit variables_dropped(QString::fromUtf8(event->mimeData()->data(variables_mime_type)).split('\n'),
                           overlays ? scroll_bar_->value() + static_cast<int>(*index) : -1);
}

}  // namespace studio
