#include "app/diagram/diagram_painter.hpp"

#include <QPainter>
#include <QPainterPath>

#include "app/common/icons.hpp"
#include "app/common/theme.hpp"

namespace studio {
namespace {

constexpr double corner_radius = 6;
constexpr double bend_radius = 5;
constexpr double arrow_length = 8;
constexpr double widest_badge = 220;

QPointF unit_step(QPoint from, QPoint to) { return QPointF(to - from) / std::max((to - from).manhattanLength(), 1); }

// Bends are rounded, except where a dot joins wires.
QPainterPath outline_of(const Path& path, const std::vector<QPoint>& junctions) {
    QPainterPath line(path.front());
    for (std::size_t i = 1; i + 1 < path.size(); ++i) {
        const double radius = std::ranges::count(junctions, path[i]) > 0 ? 0 : bend_radius;
        line.lineTo(path[i] - unit_step(path[i - 1], path[i]) * radius);
        if (radius > 0) line.quadTo(path[i], path[i] + unit_step(path[i], path[i + 1]) * radius);
    }
    line.lineTo(path.back() - unit_step(path[path.size() - 2], path.back()) * (arrow_length - 1));
    return line;
}

QPen wire_pen(const QColor& color, double width) { return {color, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin}; }

void draw_arrow_and_dots(QPainter& painter, const Path& path, const std::vector<QPoint>& junctions, const QColor& color,
                         double width) {
    const QPointF along = unit_step(path[path.size() - 2], path.back());
    const QPointF across = QPointF(along.y(), along.x()) * (3.3 + width / 2);
    const QPointF base = path.back() - along * (arrow_length + 0.5);
    const std::array<QPointF, 3> arrow{path.back() - along * 0.5, base + across, base - across};
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawConvexPolygon(arrow.data(), arrow.size());
    for (const QPoint junction : junctions) painter.drawEllipse(QPointF(junction), 2.4 + width / 2, 2.4 + width / 2);
}

}  // namespace

using namespace metrics;

QFont diagram_font(QFont base, TextStyle style) {
    base.setPixelSize(style.pixels);
    base.setBold(style.bold);
    base.setHintingPreference(QFont::PreferNoHinting);  // text then keeps its proportions at every zoom
    return base;
}

const DiagramColors::Block& colors_of(const DiagramColors& colors, NodeKind kind) {
    switch (kind) {
    case NodeKind::atomic: return colors.atomic;
    case NodeKind::coupled: return colors.coupled;
    case NodeKind::unknown: return colors.unknown;
    default: return colors.port;
    }
}

const QColor& color_of(const DiagramColors& colors, Severity severity) {
    return severity == Severity::error ? colors.error : colors.warning;
}

QColor wire_color(const DiagramColors& colors, const Annotations& annotations, int wire) {
    if (annotations.selection.wires.contains(wire)) return colors.selection;
    const auto problem = annotations.problems.wires.find(wire);
    return problem == annotations.problems.wires.end() ? colors.wire : color_of(colors, problem->second.severity);
}

DiagramPainter::DiagramPainter(QPainter& painter, const DiagramColors& colors, const QFont& font)
    : painter_(painter), colors_(colors), font_(font) {
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

void DiagramPainter::draw(const Diagram& diagram, const Annotations& annotations, const Box& visible) {
    const Box near = visible.grown(2 * grid_step);
    if (diagram.has_own_ports()) draw_frame(diagram);
    for (int index = 0; index < std::ssize(diagram.notes); ++index) {
        const NoteBox& note = diagram.notes[index];
        if (near.overlaps(note.box)) draw_note(note, annotations.selection.notes.contains(index));
    }
    draw_wires(diagram, annotations, near);
    for (int index = 0; index < std::ssize(diagram.nodes); ++index) {
        const Node& node = diagram.nodes[index];
        if (!near.overlaps(node.box)) continue;
        const auto decoration = annotations.decorations.find(node.name);
        if (node.is_block() && decoration != annotations.decorations.end() && decoration->second.highlight.isValid()) {
            draw_glow(node.box.grown(2), decoration->second.highlight);
            draw_glow(node.box, decoration->second.highlight);
        }
        draw_node(node, annotations.selection.nodes.contains(index));
    }
    draw_marks(diagram, annotations, near);
}

void DiagramPainter::draw_frame(const Diagram& diagram) {
    painter_.setPen(QPen(colors_.frame, 1.2));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRoundedRect(diagram.frame.rect(), 10, 10);
    const QRectF caption(diagram.frame.left + padding, diagram.frame.top - 18, diagram.frame.width() - 2 * padding, 16);
    draw_text(caption, Qt::AlignLeft, diagram.title, title_text, colors_.faint_text);
}

void DiagramPainter::draw_wire(const Path& path, const QColor& color, double width) {
    painter_.strokePath(outline_of(path, {}), wire_pen(color, width));
    draw_arrow_and_dots(painter_, path, {}, color, width);
}

void DiagramPainter::draw_wires(const Diagram& diagram, const Annotations& annotations, const Box& visible) {
    // Wires that look alike are one stroke, or shared track would look bolder. Coloured ones go on top.
    std::map<std::tuple<bool, QRgb, bool, bool>, std::vector<const Wire*>> by_look;
    for (int index = 0; index < std::ssize(diagram.wires); ++index) {
        const Wire& wire = diagram.wires[index];
        if (!visible.overlaps(wire.bounds)) continue;
        const QColor color = wire_color(colors_, annotations, index);
        by_look[{color != colors_.wire, color.rgb(), wire.bundle, diagram.pin(wire.from).continuous}].push_back(&wire);
    }
    for (const auto& [look, wires] : by_look) {
        const auto [coloured, marked, bundle, continuous] = look;
        const QColor color = continuous && !coloured ? colors_.continuous_wire : QColor(marked);
        const double width = (bundle ? 2.6 : 1.4) + (coloured ? 0.6 : 0);
        QPainterPath lines;
        for (const Wire* wire : wires) lines.addPath(outline_of(wire->path, wire->junctions));
        QPen pen = wire_pen(color, width);
        if (continuous) pen.setDashPattern({5, 2});
        painter_.strokePath(lines, pen);
        for (const Wire* wire : wires) draw_arrow_and_dots(painter_, wire->path, wire->junctions, color, width);
    }
    for (int index = 0; index < std::ssize(diagram.wires); ++index) {
        const Wire& wire = diagram.wires[index];
        if (!wire.label_box || !visible.overlaps(*wire.label_box)) continue;
        painter_.fillRect(wire.label_box->grown(-1).rect(), with_alpha(colors_.paper, 220));
        draw_text(wire.label_box->rect(), Qt::AlignHCenter, wire.label, small_text,
                  wire_color(colors_, annotations, index));
    }
}

void DiagramPainter::draw_glow(const Box& box, const QColor& color) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(with_alpha(color, 80));
    painter_.drawRoundedRect(box.grown(4).rect(), corner_radius + 4, corner_radius + 4);
}

void DiagramPainter::draw_node(const Node& node, bool selected) {
    if (selected) draw_glow(node.box.grown(node.is_block() ? 0 : -2), colors_.selection);
    QPen outline(selected ? colors_.selection : colors_of(colors_, node.kind).outline, selected ? 1.8 : 1.2);
    if (node.kind == NodeKind::unknown) outline.setStyle(Qt::DashLine);
    node.is_block() ? draw_block(node, outline) : draw_tag(node, outline);
    draw_pins(node);
}

void DiagramPainter::draw_block(const Node& node, const QPen& outline) {
    const QRectF body = node.box.rect();
    const DiagramColors::Block& own = colors_of(colors_, node.kind);
    const auto card = [&](const QRectF& rect, const QPen& pen, const QBrush& brush) {
        painter_.setPen(pen);
        painter_.setBrush(brush);
        painter_.drawRoundedRect(rect, corner_radius, corner_radius);
    };
    if (node.stacked) {
        for (const double shift : {7.0, 3.5}) card(body.translated(shift, shift), QPen(own.outline, 1), own.header);
    } else {
        card(body.translated(1, 2.5), Qt::NoPen, colors_.shadow);
    }
    const double header = header_height - 2;
    if (node.box.height() > header_height) {
        card(body.adjusted(0, header - 2 * corner_radius, 0, 0), Qt::NoPen, colors_.body);
        card({body.topLeft(), QSizeF(body.width(), header)}, Qt::NoPen, own.header);
        painter_.fillRect(QRectF(body.left(), body.top() + header / 2, body.width(), header / 2), own.header);
    }
    card(body, outline, node.box.height() > header_height ? QBrush() : QBrush(own.header));

    const QRectF text = body.adjusted(padding, 0, -padding, 0);
    const int mark = node.kind == NodeKind::coupled ? coupled_mark_width : 0;
    const QRectF heading = text.adjusted(node.icon.isEmpty() ? 0 : icon_width, 0, 0, 0);
    if (!node.icon.isEmpty())
        draw_icon(painter_, node.icon, {text.left() - 2, text.top() + 7, icon_side, icon_side}, colors_.text);
    draw_text({heading.left(), text.top() + 4, heading.width() - mark, 17}, Qt::AlignLeft, node.title, title_text,
              colors_.text);
    draw_text({heading.left(), text.top() + 20, heading.width(), 14}, Qt::AlignLeft, node.subtitle, small_text,
              colors_.faint_text);
    if (mark > 0) {
        // Two small blocks and a wire: there is a diagram inside.
        const QPointF at(text.right() - 12, text.top() + 7);
        painter_.setPen(QPen(own.outline, 1.2));
        painter_.setBrush(colors_.body);
        painter_.drawPolyline(QPolygonF({at + QPointF(3, 5), at + QPointF(3, 9.5), at + QPointF(8, 9.5)}));
        painter_.drawRect(QRectF(at, QSizeF(6, 5)));
        painter_.drawRect(QRectF(at + QPointF(8, 7), QSizeF(6, 5)));
    }
    double y = text.bottom() - 5 - static_cast<double>(node.details.size()) * detail_height;
    for (const QString& line : node.details) {
        draw_text({text.left(), y, text.width(), detail_height}, Qt::AlignLeft, line, small_text, colors_.faint_text);
        y += detail_height;
    }
    for (const Pin& pin : node.pins) {
        const QRectF row(text.left(), text.top() + pin.offset.y() - pin_pitch / 2.0, text.width(), pin_pitch);
        draw_text(row, pin.facing > 0 ? Qt::AlignRight : Qt::AlignLeft, pin.label, body_text,
                  pin.missing                      ? colors_.error
                  : pin.optional && !pin.connected ? colors_.faint_text
                                                   : colors_.text);
    }
}

void DiagramPainter::draw_tag(const Node& node, const QPen& outline) {
    const QRectF body = node.box.rect().adjusted(0, 2, 0, -2);  // tags may stand edge to edge
    const double shoulder = body.right() - 9;
    const QPolygonF shape({body.topLeft(),
                           {shoulder, body.top()},
                           {body.right(), body.center().y()},
                           {shoulder, body.bottom()},
                           body.bottomLeft()});
    painter_.setPen(outline);
    painter_.setBrush(colors_.port.header);
    if (node.stacked) painter_.drawConvexPolygon(shape.translated(2, 2));
    painter_.drawConvexPolygon(shape);
    draw_text(body.adjusted(6, 0, -padding, 0), Qt::AlignHCenter, node.title, body_text, colors_.text);
}

// An open pin is hollow. A wired input needs no mark but the wire's arrow.
void DiagramPainter::draw_pins(const Node& node) {
    for (const Pin& pin : node.pins) {
        if (pin.connected && !pin.source) continue;
        const QPointF at = node.box.corner() + pin.offset;
        const QColor color = pin.missing ? colors_.error : pin.continuous ? colors_.continuous_wire : colors_.wire;
        painter_.setPen(QPen(color, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.setBrush(pin.connected ? color : colors_.body);
        if (pin.source) {
            const double radius = pin.connected ? 2.6 : 3.6;
            painter_.drawEllipse(at, radius, radius);
        } else {
            const double out = pin.facing;
            painter_.drawConvexPolygon(
                QPolygonF({at + QPointF(-3 * out, 0), at + QPointF(4 * out, -4), at + QPointF(4 * out, 4)}));
        }
    }
}

void DiagramPainter::draw_note(const NoteBox& note, bool selected) {
    if (selected) draw_glow(note.box, colors_.selection);
    painter_.setPen(QPen(selected ? colors_.selection : colors_.note.outline, 1));
    painter_.setBrush(colors_.note.header);
    painter_.drawRoundedRect(note.box.rect(), 3, 3);
    const double top = note.box.rect().center().y() - static_cast<double>(note.lines.size()) * note_line_height / 2;
    QRectF row(note.box.left + padding, top, note.box.width() - padding - 2, note_line_height);
    for (const QString& line : note.lines) {
        draw_text(row, Qt::AlignLeft, line, note_text, colors_.text);
        row.translate(0, note_line_height);
    }
}

void DiagramPainter::draw_problem(QPointF centre, Severity severity) {
    painter_.setPen(QPen(colors_.paper, 1.5));
    painter_.setBrush(color_of(colors_, severity));
    if (severity == Severity::error) {
        painter_.drawEllipse(centre, 8, 8);
    } else {
        painter_.drawConvexPolygon(
            QPolygonF({centre + QPointF(0, -10), centre + QPointF(9.5, 7), centre + QPointF(-9.5, 7)}));
    }
    painter_.setPen(QPen(colors_.paper, 1.8, Qt::SolidLine, Qt::RoundCap));
    painter_.drawLine(centre + QPointF(0, -3.6), centre + QPointF(0, 0.6));
    painter_.drawPoint(centre + QPointF(0, 3.8));
}

void DiagramPainter::draw_marks(const Diagram& diagram, const Annotations& annotations, const Box& visible) {
    for (const auto& [index, problem] : annotations.problems.nodes) {
        const Box& box = diagram.nodes[index].box;
        if (visible.overlaps(box)) draw_problem(QPointF(box.right - 2, box.top - 1), problem.severity);
    }
    for (const auto& [index, problem] : annotations.problems.wires) {
        const Wire& wire = diagram.wires[index];
        if (visible.overlaps(wire.bounds)) draw_problem(point_along(wire.path, 0.5), problem.severity);
    }
    for (const Node& node : diagram.nodes) {
        const auto found = annotations.decorations.find(node.name);
        if (found == annotations.decorations.end() || !node.is_block() || !visible.overlaps(node.box)) continue;
        const auto& [highlight, badge] = found->second;
        if (badge.isEmpty()) continue;
        draw_badge({node.box.rect().center().x(), node.box.top - 7.0}, badge,
                   highlight.isValid() ? highlight : colors_.frame);
    }
    for (const Marker& marker : annotations.markers) {
        const std::optional<int> wire = diagram.find_wire(marker.coupling);
        if (!wire) continue;
        const QPointF at = point_along(diagram.wires[*wire].path, marker.progress);
        painter_.setPen(QPen(colors_.paper, 1.5));
        painter_.setBrush(colors_.selection);
        painter_.drawEllipse(at, 6, 6);
        if (!marker.text.isEmpty()) draw_badge(at - QPointF(0, 18), marker.text, colors_.selection);
    }
}

void DiagramPainter::draw_badge(QPointF centre, const QString& text, const QColor& color) {
    QRectF pill(0, 0, std::min<double>(text_width(text, small_text), widest_badge) + 14, 18);
    pill.moveCenter(centre);
    painter_.setPen(QPen(color, 1.2));
    painter_.setBrush(colors_.body);
    painter_.drawRoundedRect(pill, 9, 9);
    draw_text(pill.adjusted(5, 0, -5, 0), Qt::AlignHCenter, text, small_text, colors_.text);
}

void DiagramPainter::draw_text(const QRectF& area, Qt::Alignment alignment, const QString& text, TextStyle style,
                               const QColor& color) {
    if (font_.pixelSize() != style.pixels || font_.bold() != style.bold) font_ = diagram_font(font_, style);
    const QFontMetricsF measure(font_);
    QString shown = text;
    double width = measure.horizontalAdvance(shown);
    if (width > area.width()) {
        shown = measure.elidedText(text, Qt::ElideRight, area.width());
        width = measure.horizontalAdvance(shown);
    }
    const double share = alignment == Qt::AlignLeft ? 0 : alignment == Qt::AlignRight ? 1 : 0.5;
    painter_.setFont(font_);
    painter_.setPen(color);
    painter_.drawText(QPointF(area.left() + (area.width() - width) * share, area.center().y() + 0.36 * style.pixels),
                      shown);
}

}  // namespace studio
