#include "app/modeler/canvas/canvas.hpp"

#include <QPainter>

#include "app/common/theme.hpp"
#include "app/diagram/build_diagram.hpp"
#include "app/diagram/diagram_painter.hpp"
#include "app/modeler/canvas/bubble.hpp"
#include "app/modeler/canvas/edits/arranging.hpp"
#include "app/modeler/canvas/gestures/gesture.hpp"
#include "codegen/project/text.hpp"

namespace studio {

Canvas::Canvas(Document& document, QWidget* parent)
    : DiagramView(parent), document_(document), message_(new Bubble(this)), hint_(new Bubble(this)) {
    setObjectName("canvas");
    setAccessibleName(tr("Diagram"));
    message_->setObjectName("message");
    hint_->setObjectName("hint");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    set_grid_visible(true);
    edge_timer_.setInterval(16);
    connect(&edge_timer_, &QTimer::timeout, this, &Canvas::scroll_at_edge);
    connect(&document, &Document::changed, this, &Canvas::follow);
}

Canvas::~Canvas() = default;

void Canvas::open(const std::string& class_name) {
    if (class_name == class_name_) return;
    emit leaving();
    cameras_[class_name_] = camera();
    class_name_ = class_name;
    message_->hide();
    set_selection({});
    refresh();
    const auto known = cameras_.find(class_name);
    known == cameras_.end() ? fit() : set_camera(known->second);
}

bool Canvas::is_editable() const {
    const ClassRef found = workspace().find_class(class_name_);
    return found.coupled && found.file == &workspace().main;
}

void Canvas::follow(const Change& change) {
    change.follow(Section::coupled, class_name_);
    if (change.everything) cameras_.clear();
    if (change.replayed) message_->hide();
    if (change.from_disk || change.interface || change.outline || change.touches(Section::coupled, class_name_))
        refresh();
    if (change.everything) fit();
}

void Canvas::refresh() {
    end_gesture();
    hovered_pin_.reset();
    const CoupledClass* model = coupled();
    Diagram fresh = model ? build_diagram(workspace(), *model) : Diagram();
    Selection kept = carried_over(selection(), diagram(), fresh);
    set_diagram(std::move(fresh));
    set_selection(std::move(kept));
    emit refreshed();
    set_diagnostics(all_diagnostics_);
}

void Canvas::edit(const QString& label, const std::function<void(Workspace&)>& mutate, const QString& merge_key) {
    if (!is_editable()) return;
    const auto step = [&](Workspace& workspace) {
        Project& project = workspace.main.project;
        if (std::ranges::all_of(diagram().nodes, &Node::placed)) return mutate(workspace);
        // An edit that comes to nothing must not leave the positions behind.
        Project original = project;
        keep_positions(*find_named(project.coupleds, class_name_), diagram());
        const Project positioned = project;
        mutate(workspace);
        if (project == positioned) project = std::move(original);
    };
    document_.edit_workspace(label, step, merge_key);
}

void Canvas::edit_class(const QString& label, const std::function<void(CoupledClass&)>& mutate,
                        const QString& merge_key) {
    edit(
        label, [&](Workspace& workspace) { mutate(*find_named(workspace.main.project.coupleds, class_name_)); },
        merge_key);
}

void Canvas::select(Selection selection) {
    emit leaving();
    set_selection(std::move(selection));
    document_.end_merge();
    emit selection_changed();
}

void Canvas::show_items(const Selection& selection) {
    std::optional<Box> bounds = bounds_of(diagram(), selection);
    if (!bounds && !selection.wires.empty()) bounds = diagram().wires[*selection.wires.begin()].bounds;
    select(selection);
    if (bounds) ensure_visible(bounds->grown(grid_step));
}

const Node* Canvas::only_node() const {
    return selection().size() == 1 && !selection().nodes.empty() ? &diagram().nodes[*selection().nodes.begin()]
                                                                 : nullptr;
}

void Canvas::set_diagnostics(const Diagnostics& diagnostics) {
    all_diagnostics_ = diagnostics;
    diagnostics_.clear();
    const ClassRef found = workspace().find_class(class_name_);
    const std::string file = found ? workspace().place_file(*found.file) : "";
    for (const Diagnostic& diagnostic : all_diagnostics_) {
        const Place& place = diagnostic.place;
        if (place.section == Section::coupled && place.owner == class_name_ && place.file == file)
            diagnostics_.push_back(diagnostic);
    }
    set_problems(locate_problems(diagram(), diagnostics_));
    emit diagnostics_changed();
}

void Canvas::say(const QString& text, Tone tone) {
    message_->show_text(text, tone == Tone::refusal ? colors().error : colors().selection);
    message_->move((width() - message_->width()) / 2, 10);
}

void Canvas::show_hint(const QString& text, Tone tone) {
    hint_->show_text(text, tone == Tone::refusal ? colors().error : colors().fitting);
    const QPoint pointer = pointer_.value_or(QPointF()).toPoint();
    const int below = pointer.y() + 22;
    hint_->move(std::max(std::min(pointer.x() + 14, width() - hint_->width() - 4), 0),
                below + hint_->height() < height() ? below : pointer.y() - 22 - hint_->height());
}

void Canvas::show_ghost(std::optional<Node> ghost) {
    ghost_ = std::move(ghost);
    update_moving();
}

QPoint Canvas::insertion_point() const {
    const bool over = pointer_ && QRectF(rect()).contains(*pointer_);
    return snap(to_diagram(over ? *pointer_ : QPointF(width() * 0.4, height() * 0.35)));
}

void Canvas::paint_overlay(QPainter& painter) {
    DiagramPainter pen(painter, colors(), font());
    const auto ring = [&](PinRef pin) {
        painter.setPen(QPen(colors().selection, 1.5));
        painter.setBrush(with_alpha(colors().selection, 60));
        painter.drawEllipse(QPointF(diagram().position(pin)), 6.5, 6.5);
    };
    if (gesture_) return gesture_->paint(painter);
    if (hovered_pin_) ring(*hovered_pin_);
    if (is_editable() && selection().size() == 1 && !selection().wires.empty()) {
        ring(diagram().wires[*selection().wires.begin()].from);
        ring(diagram().wires[*selection().wires.begin()].to);
    }
    if (ghost_) {
        painter.setOpacity(0.7);
        pen.draw_node(*ghost_, true);
    } else if (is_editable() && coupled()->components.empty() && diagram().notes.empty()) {
        painter.resetTransform();
        painter.setFont(font());
        painter.setPen(colors().faint_text);
        painter.drawText(
            rect(), Qt::AlignCenter,
            tr("Drag a class here from the Library,\nor double-click and type the name of an old or a new class."));
    }
}

}  // namespace studio
