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
    const double time = times().at(share_at(position.x()));
    double reach = snap_pixels / frame.area.width() * times().length();
    std::optional<Sample> nearest;
    for (const Curve& curve : frame.picture.curves) {
        const Series& series = *curve.track.series;
        const std::uint64_t after = series.count_until(time);
        for (const std::uint64_t k : {after - 1, after}) {
            if (curve.track.earlier || k >= series.size() || std::abs(series[k].time - time) > reach) continue;
            nearest = series[k];
            reach = std::abs(nearest->time - time);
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
