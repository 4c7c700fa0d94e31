// The canvas's mouse and keyboard.
#include <QMouseEvent>

#include "app/modeler/canvas/bubble.hpp"
#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/canvas/edits/arranging.hpp"
#include "app/modeler/canvas/gestures/gesture.hpp"

namespace studio {
namespace {

constexpr int drag_threshold = 4;
constexpr double fastest_edge_scroll = 24;

std::set<int>& list_for(Selection& selection, const Hit& hit) {
    return hit.on_node() ? selection.nodes : hit.kind == Hit::Kind::wire ? selection.wires : selection.notes;
}

bool is_selected(Selection selection, const Hit& hit) {
    return hit.kind != Hit::Kind::nothing && list_for(selection, hit).contains(hit.index);
}

Selection with_hit(Selection selection, const Hit& hit) {
    if (hit.kind != Hit::Kind::nothing) list_for(selection, hit).insert(hit.index);
    return selection;
}

bool extends_selection(Qt::KeyboardModifiers modifiers) {
    return modifiers & (Qt::ShiftModifier | Qt::ControlModifier);
}

bool is_letter(const QKeyEvent& key) {
    return key.text().size() == 1 && key.text().front().isLetter() &&
           !(key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
}

QPoint arrow_direction(int key) {
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

}  // namespace

void Canvas::mousePressEvent(QMouseEvent* event) {
    if (press_) return;
    message_->hide();
    pointer_ = event->position();
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && space_held_)) {
        space_tapped_ = false;
        return start_panning(event->position());
    }
    if (event->button() == Qt::LeftButton)
        press_ = {event->position(), to_diagram(event->position()), hit_at(event->position()), event->modifiers()};
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    menu_shown_ = false;
    if (is_panning()) return DiagramView::mouseMoveEvent(event);
    press_ ? drag_to(event->position()) : hover(event->position());
}

void Canvas::drag_to(QPointF position) {
    if (!press_) return;
    const Press press = *press_;
    if (!gesture_) {
        if ((position - press.position).manhattanLength() < drag_threshold) return;
        if (press.hit.kind != Hit::Kind::pin && !is_selected(selection(), press.hit)) {
            select(with_hit(extends_selection(press.modifiers) ? selection() : Selection(), press.hit));
        }
        gesture_ = start_gesture(*this, press.hit, press.point, press.modifiers);
        if (!gesture_) return;
        edge_timer_.start();
    }
    gesture_->move(to_diagram(position));
    update_moving();
}

// A drag beyond the edge scrolls, the faster the further out.
void Canvas::scroll_at_edge() {
    if (!pointer_) return;
    const QPointF pointer = *pointer_;
    const auto speed = [](double at, double length) {
        return std::clamp((std::clamp(at, 0.0, length) - at) / 2, -fastest_edge_scroll, fastest_edge_scroll);
    };
    const QPointF by(speed(pointer.x(), width()), speed(pointer.y(), height()));
    if (by.isNull()) return;
    pan_by(by);
    drag_to(pointer);
}

std::unique_ptr<Gesture> Canvas::end_gesture() {
    press_.reset();
    edge_timer_.stop();
    hint_->hide();
    update();
    return std::move(gesture_);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (is_panning()) return DiagramView::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || !press_) return;
    const Press press = *press_;
    drag_to(event->position());
    const std::unique_ptr<Gesture> gesture = end_gesture();
    gesture ? gesture->finish() : click(press);
    hover(event->position());
}

void Canvas::click(const Press& press) {
    if (!extends_selection(press.modifiers)) return select(with_hit({}, press.hit));
    Selection changed = with_hit(selection(), press.hit);
    if (is_selected(selection(), press.hit)) list_for(changed, press.hit).erase(press.hit.index);
    select(std::move(changed));
}

void Canvas::hover(QPointF position) {
    const Hit hit = is_editable() ? hit_at(position) : Hit();
    Qt::CursorShape shape = hit.kind == Hit::Kind::pin ? Qt::CrossCursor : Qt::ArrowCursor;
    if (hit.kind == Hit::Kind::wire && hit.part >= 0) {
        const Path& path = diagram().wires[hit.index].path;
        shape = path[hit.part].y() == path[hit.part + 1].y() ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    }
    setCursor(space_held_ ? Qt::OpenHandCursor : shape);
    const auto pin = hit.kind == Hit::Kind::pin ? std::optional(hit.pin()) : std::nullopt;
    if (std::exchange(hovered_pin_, pin) != pin) update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || space_held_ || extends_selection(event->modifiers()))
        return mousePressEvent(event);
    end_gesture();
    emit activated(hit_at(event->position()), snap(to_diagram(event->position())));
}

void Canvas::contextMenuEvent(QContextMenuEvent* event) {
    if (press_) return;
    if (event->reason() == QContextMenuEvent::Mouse) {
        const Hit hit = hit_at(event->pos());
        if (!is_selected(selection(), hit)) select(with_hit({}, hit));
    }
    pointer_ = event->pos();
    menu_shown_ = true;
    emit menu_requested(event->pos());
}

bool Canvas::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // During a drag no command may change the diagram under it.
        if (!press_) break;
        event->accept();
        return true;
    case QEvent::FocusOut:
        space_held_ = false;
        if (press_) refresh();
        break;
    case QEvent::Leave:
        if (!press_ && !menu_shown_) pointer_.reset();
        break;
    case QEvent::Resize: message_->hide(); break;
    default: break;
    }
    return DiagramView::event(event);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const QPoint direction = arrow_direction(event->key());
    if (event->key() == Qt::Key_Escape) {
        message_->hide();
        if (press_)
            refresh();
        else
            select({});
    } else if (press_) {
        return;
    } else if (event->key() == Qt::Key_Space) {
        if (!std::exchange(space_held_, true)) space_tapped_ = true;
        setCursor(Qt::OpenHandCursor);
    } else if (is_editable() && is_letter(*event)) {
        emit letter_typed(event->text());
    } else if (direction.isNull()) {
        DiagramView::keyPressEvent(event);
    } else if (is_editable() && bounds_of(diagram(), selection())) {
        const QPoint by = direction * grid_step * (event->modifiers().testFlag(Qt::ShiftModifier) ? 5 : 1);
        edit_class(
            tr("Move"), [&](CoupledClass& coupled) { move_items(coupled, diagram(), selection(), by); }, "nudge");
    } else {
        pan_by(direction * -4 * grid_step);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Space || event->isAutoRepeat()) return DiagramView::keyReleaseEvent(event);
    if (std::exchange(space_held_, false) && space_tapped_) fit();
    unsetCursor();
}

}  // namespace studio
