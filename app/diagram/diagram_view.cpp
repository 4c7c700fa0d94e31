#include "app/diagram/diagram_view.hpp"

#include <QApplication>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>
#include <cmath>

#include "app/common/text.hpp"
#include "app/diagram/build_diagram.hpp"
#include "app/diagram/describe.hpp"
#include "app/diagram/diagram_painter.hpp"
#include "app/diagram/draft_painter.hpp"
#include "app/diagram/router.hpp"

namespace studio {
namespace {

constexpr double least_zoom = 0.1;
constexpr double most_zoom = 4;
constexpr double zoom_per_notch = 1.15;
constexpr int view_margin = 28;
constexpr int scroll_bar_width = 12;
constexpr int rest_milliseconds = 150;

// How many nodes and wires can be drawn in full within one frame, and without a stall, on an ordinary screen.
constexpr int most_while_moving = 250;
constexpr int most_at_rest = 1500;
constexpr std::size_t most_routed_at_once = 1000;

int count_visible(const Diagram& diagram, const Box& visible) {
    return static_cast<int>(
        std::ranges::count_if(diagram.nodes, [&](const Node& node) { return visible.overlaps(node.box); }) +
        std::ranges::count_if(diagram.wires, [&](const Wire& wire) { return visible.overlaps(wire.bounds); }));
}

}  // namespace

DiagramView::DiagramView(QWidget* parent)
    : QWidget(parent), across_(new QScrollBar(Qt::Horizontal, this)), down_(new QScrollBar(Qt::Vertical, this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 120);
    rest_timer_.setSingleShot(true);
    rest_timer_.setInterval(rest_milliseconds);
    connect(&rest_timer_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&routing_timer_, &QTimer::timeout, this, &DiagramView::route_slice);
    for (QScrollBar* bar : {across_, down_}) {
        bar->hide();
        bar->setCursor(Qt::ArrowCursor);
        bar->setSingleStep(40);
        connect(bar, &QScrollBar::sliderReleased, this, &DiagramView::update_scroll_bars);
    }
    connect(across_, &QScrollBar::valueChanged, this, [this](int value) { pan_by({-value - camera_.offset.x(), 0}); });
    connect(down_, &QScrollBar::valueChanged, this, [this](int value) { pan_by({0, -value - camera_.offset.y()}); });
}

DiagramView::~DiagramView() = default;

void DiagramView::show_class(const Workspace& workspace, const CoupledClass& coupled) {
    annotations_ = {};
    set_diagram(build_diagram(workspace, coupled));
    fit();
}

void DiagramView::set_diagram(Diagram diagram) {
    router_.reset();
    borrow_paths(diagram, diagram_);
    diagram_ = std::move(diagram);
    annotations_.selection = {};
    annotations_.problems = {};
    camera_.fitted = false;
    start_routing();
}

void DiagramView::rearrange(const std::function<void(Diagram&)>& change) {
    router_.reset();
    change(diagram_);
    camera_.fitted = false;
    start_routing();
    update_moving();
}

void DiagramView::start_routing() {
    routing_timer_.start();
    // One input may change a diagram twice, so a large one waits for the next turn of the event loop.
    if (diagram_.wires.size() <= most_routed_at_once) route_slice();
    bounds_ = diagram_.bounds();
    update_scroll_bars();
    update();
}

void DiagramView::route_slice() {
    if (!router_) router_ = std::make_unique<Router>(diagram_);
    if (!router_->advance()) return;
    router_.reset();
    routing_timer_.stop();
    bounds_ = diagram_.bounds();
    camera_.fitted ? fit() : update_scroll_bars();
    update();
}

void DiagramView::set_decorations(Decorations decorations) {
    annotations_.decorations = std::move(decorations);
    update_moving();
}

void DiagramView::set_markers(std::vector<Marker> markers) {
    annotations_.markers = std::move(markers);
    update_moving();
}

void DiagramView::set_problems(Problems problems) {
    annotations_.problems = std::move(problems);
    update();
}

void DiagramView::set_selection(Selection selection) {
    annotations_.selection = std::move(selection);
    update();
}

void DiagramView::update_moving() {
    rest_timer_.start();
    update();
}

void DiagramView::set_camera(const Camera& camera) {
    if (camera.fitted) return fit();
    const bool zoomed = camera.zoom != camera_.zoom;
    camera_ = camera;
    update_scroll_bars();
    update_moving();
    if (zoomed) emit zoom_changed(camera_.zoom);
}

double DiagramView::fitting_zoom() const {
    return std::min({1.0, std::max(width() - 2.0 * view_margin, 1.0) / std::max(bounds_.width(), 1),
                     std::max(height() - 2.0 * view_margin, 1.0) / std::max(bounds_.height(), 1)});
}

void DiagramView::fit() {
    const double zoom = fitting_zoom();
    set_camera({zoom, (QRectF(rect()).center() - bounds_.rect().center() * zoom).toPoint()});
    camera_.fitted = true;
    rest_timer_.stop();
}

void DiagramView::zoom_at(QPointF position, double factor) {
    const double zoom = std::clamp(camera_.zoom * factor, std::min(least_zoom, fitting_zoom()), most_zoom);
    set_camera({zoom, position - to_diagram(position) * zoom});
}

void DiagramView::pan_by(QPointF pixels) { set_camera({camera_.zoom, camera_.offset + pixels}); }

void DiagramView::ensure_visible(const Box& box) {
    const QRectF shown(to_widget(box.corner()), box.rect().size() * camera_.zoom);
    const QRectF room = QRectF(rect()).adjusted(8, 8, -8, -8);
    const auto shift = [](double low, double high, double room_low, double room_high) {
        return low < room_low ? room_low - low : std::max(std::min(room_high - high, 0.0), room_low - low);
    };
    const QPointF by(shift(shown.left(), shown.right(), room.left(), room.right()),
                     shift(shown.top(), shown.bottom(), room.top(), room.bottom()));
    if (!by.isNull()) pan_by(by);
}

Box DiagramView::visible_box() const {
    return Box::between(snap(to_diagram({0, 0})), snap(to_diagram(rect().bottomRight())));
}

Hit DiagramView::hit_at(QPointF position) const { return hit_test(diagram_, to_diagram(position), 5 / camera_.zoom); }

// A bar shows only while part of the diagram is out of sight.
void DiagramView::update_scroll_bars() {
    const auto set = [&](QScrollBar* bar, int low, int high, double offset, int length) {
        if (bar->isSliderDown()) return;
        const QSignalBlocker quiet(bar);
        const int value = static_cast<int>(-offset);
        const int first = static_cast<int>(low * camera_.zoom);
        const int last = static_cast<int>(high * camera_.zoom) - length;
        bar->setRange(std::min(value, first - view_margin), std::max(value, last + view_margin));
        bar->setPageStep(length);
        bar->setValue(value);
        bar->setVisible((first < value || last > value) && !diagram_.nodes.empty());
    };
    set(across_, bounds_.left, bounds_.right, camera_.offset.x(), width());
    set(down_, bounds_.top, bounds_.bottom, camera_.offset.y(), height());
}

void DiagramView::resizeEvent(QResizeEvent* /*event*/) {
    across_->setGeometry(0, height() - scroll_bar_width, width() - scroll_bar_width, scroll_bar_width);
    down_->setGeometry(width() - scroll_bar_width, 0, scroll_bar_width, height() - scroll_bar_width);
    camera_.fitted ? fit() : update_scroll_bars();
}

void DiagramView::paint_grid(QPainter& painter, const QColor& color) const {
    double step = 2 * grid_step * camera_.zoom;
    while (step < 16) step *= 2;
    const double ratio = devicePixelRatioF();
    const int size = static_cast<int>(std::lround(ratio));
    painter.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    const QPointF first(std::fmod(camera_.offset.x(), step), std::fmod(camera_.offset.y(), step));
    for (int row = 0; first.y() + row * step < height(); ++row) {
        for (int column = 0; first.x() + column * step < width(); ++column) {
            painter.fillRect(QRect(((first + QPointF(column, row) * step) * ratio).toPoint(), QSize(size, size)),
                             color);
        }
    }
}

void DiagramView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const DiagramColors& colors = this->colors();
    painter.fillRect(rect(), colors.paper);
    if (grid_visible_) paint_grid(painter, colors.grid);

    // Lines on the grid then run through the middle of pixels, and stay crisp.
    const double half_pixel = std::lround(devicePixelRatioF()) % 2 == 1 ? 0.5 / devicePixelRatioF() : 0;
    const QPointF origin = QPointF(camera_.offset.toPoint()) + QPointF(half_pixel, half_pixel);
    painter.setTransform(QTransform(camera_.zoom, 0, 0, camera_.zoom, origin.x(), origin.y()));
    const Box visible = visible_box().grown(grid_step);
    if (count_visible(diagram_, visible) * devicePixelRatioF() >
        (rest_timer_.isActive() ? most_while_moving : most_at_rest)) {
        draw_draft(painter, diagram_, annotations_, visible, colors, font());
    } else {
        DiagramPainter(painter, colors, font()).draw(diagram_, annotations_, visible);
    }
    paint_overlay(painter);
}

bool DiagramView::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString text = describe(diagram_, annotations_.problems, hit_at(help->pos()));
        QToolTip::showText(help->globalPos(), plain_tooltip(text), this);
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* pinch = static_cast<QNativeGestureEvent*>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture) zoom_at(pinch->position(), 1 + pinch->value());
        return true;
    }
    return QWidget::event(event);
}

// A wheel zooms; two fingers on a touchpad pan.
void DiagramView::wheelEvent(QWheelEvent* event) {
    const QPointF turn = event->angleDelta();
    const bool touchpad = event->deviceType() == QInputDevice::DeviceType::TouchPad;
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        pan_by(turn.transposed() / 2);
    } else if (!event->modifiers().testFlag(Qt::ControlModifier) && (touchpad || turn.y() == 0)) {
        pan_by(event->pixelDelta().isNull() ? turn / 2 : QPointF(event->pixelDelta()));
    } else {
        zoom_at(event->position(), std::pow(zoom_per_notch, turn.y() / int{QWheelEvent::DefaultDeltasPerStep}));
    }
}

void DiagramView::start_panning(QPointF position) { pan_ = {position, position}; }

void DiagramView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::RightButton) start_panning(event->position());
}

void DiagramView::mouseMoveEvent(QMouseEvent* event) {
    if (!pan_) return;
    setCursor(Qt::ClosedHandCursor);
    pan_by(event->position() - std::exchange(pan_->last, event->position()));
}

void DiagramView::mouseReleaseEvent(QMouseEvent* event) {
    if (!pan_) return;
    const bool clicked = (event->position() - pan_->start).manhattanLength() < QApplication::startDragDistance();
    pan_.reset();
    unsetCursor();
    if (!clicked || event->button() != Qt::LeftButton) return;
    const Hit hit = hit_at(event->position());
    if (hit.on_node() && diagram_.nodes[hit.index].is_block()) {
        emit block_clicked(QString::fromStdString(diagram_.nodes[hit.index].name));
    }
}

void DiagramView::mouseDoubleClickEvent(QMouseEvent* event) {
    const Hit hit = hit_at(event->position());
    if (event->button() == Qt::LeftButton && hit.on_node() && diagram_.nodes[hit.index].is_block()) {
        emit block_double_clicked(QString::fromStdString(diagram_.nodes[hit.index].name));
    }
}

}  // namespace studio
