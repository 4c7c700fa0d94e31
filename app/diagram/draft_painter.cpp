#include "app/diagram/draft_painter.hpp"

#include <QPainter>
#include <cmath>

#include "app/diagram/diagram_painter.hpp"

namespace studio {
namespace {

constexpr double least_zoom_for_names = 0.4;

class Draft {
public:
    Draft(QPainter& painter, const DiagramColors& colors)
        : painter_(painter),
          colors_(colors),
          ratio_(painter.device()->devicePixelRatioF()),
          to_pixels_(painter.transform() * QTransform::fromScale(ratio_, ratio_)),
          line_(std::max(1, static_cast<int>(to_pixels_.m11() * 1.4))) {
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing, false);
        painter_.setTransform(QTransform::fromScale(1 / ratio_, 1 / ratio_));
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() { painter_.restore(); }

    QRect pixels(const Box& box) const {
        const auto x = [&](int at) { return static_cast<int>(std::floor(at * to_pixels_.m11() + to_pixels_.dx())); };
        const auto y = [&](int at) { return static_cast<int>(std::floor(at * to_pixels_.m22() + to_pixels_.dy())); };
        return {QPoint(x(box.left), y(box.top)), QPoint(x(box.right) + line_ - 1, y(box.bottom) + line_ - 1)};
    }

    void line(QPoint a, QPoint b, const QColor& color) { painter_.fillRect(pixels(Box::between(a, b)), color); }

    void path(const Path& points, const QColor& color) {
        for (std::size_t i = 1; i < points.size(); ++i) line(points[i - 1], points[i], color);
    }

    void card(const Box& box, const DiagramColors::Block& own, int header_height) {
        const QRect outer = pixels(box);
        painter_.fillRect(outer, own.outline);
        QRect inner = outer.adjusted(line_, line_, -line_, -line_);
        if (!inner.isValid()) return;
        const int header = static_cast<int>(header_height * to_pixels_.m22());
        if (header < 8 || header_height >= box.height()) return painter_.fillRect(inner, own.header);
        painter_.fillRect(inner.adjusted(0, header, 0, 0), colors_.body);
        inner.setHeight(header);
        painter_.fillRect(inner, own.header);
    }

private:
    QPainter& painter_;
    const DiagramColors& colors_;
    double ratio_;
    QTransform to_pixels_;
    int line_;
};

DiagramColors::Block draft_colors(const DiagramColors& colors, const Annotations& annotations, const Node& node,
                                  int index) {
    if (annotations.selection.nodes.contains(index)) return {colors.selection, colors.selection};
    const auto decoration = annotations.decorations.find(node.name);
    if (node.is_block() && decoration != annotations.decorations.end() && decoration->second.highlight.isValid()) {
        return {decoration->second.highlight, decoration->second.highlight};
    }
    DiagramColors::Block own = colors_of(colors, node.kind);
    const auto problem = annotations.problems.nodes.find(index);
    if (problem != annotations.problems.nodes.end()) own.outline = color_of(colors, problem->second.severity);
    return own;
}

void draw_draft_shapes(QPainter& painter, const Diagram& diagram, const Annotations& annotations, const Box& visible,
                       const DiagramColors& colors) {
    // From afar, wires at full strength would drown the blocks.
    const bool distant = painter.transform().m11() < least_zoom_for_names;
    Draft draft(painter, colors);
    if (diagram.has_own_ports()) {
        const auto [left, top, right, bottom] = diagram.frame;
        draft.path({{left, top}, {right, top}, {right, bottom}, {left, bottom}, {left, top}}, colors.frame);
    }
    for (int index = 0; index < std::ssize(diagram.notes); ++index) {
        const Box& box = diagram.notes[index].box;
        const QColor outline = annotations.selection.notes.contains(index) ? colors.selection : colors.note.outline;
        if (visible.overlaps(box)) draft.card(box, {colors.note.header, outline}, box.height());
    }
    for (int index = 0; index < std::ssize(diagram.wires); ++index) {
        const Wire& wire = diagram.wires[index];
        if (!visible.overlaps(wire.bounds)) continue;
        const QColor color = wire_color(colors, annotations, index);
        draft.path(wire.path, distant && color == colors.wire ? colors.frame : color);
    }
    for (int index = 0; index < std::ssize(diagram.nodes); ++index) {
        const Node& node = diagram.nodes[index];
        if (visible.overlaps(node.box))
            draft.card(node.box, draft_colors(colors, annotations, node, index), metrics::header_height - 2);
    }
    for (const Marker& marker : annotations.markers) {
        if (const std::optional<int> wire = diagram.find_wire(marker.coupling)) {
            const QPoint at = point_along(diagram.wires[*wire].path, marker.progress).toPoint();
            draft.card(Box::at(at, 0, 0).grown(grid_step), {colors.selection, colors.selection}, 0);
        }
    }
}

}  // namespace

void draw_draft(QPainter& painter, const Diagram& diagram, const Annotations& annotations, const Box& visible,
                const DiagramColors& colors, const QFont& font) {
    draw_draft_shapes(painter, diagram, annotations, visible, colors);
    if (painter.transform().m11() < least_zoom_for_names) return;
    painter.setFont(diagram_font(font, metrics::title_text));
    painter.setPen(colors.text);
    for (const Node& node : diagram.nodes) {
        if (node.is_block() && visible.overlaps(node.box))
            painter.drawText(node.box.corner() + QPoint(metrics::padding, 17), node.title);
    }
}

}  // namespace studio
