#pragma once

#include <QFont>

#include "app/diagram/annotations.hpp"
#include "app/diagram/colors.hpp"
#include "app/diagram/metrics.hpp"

class QPainter;

namespace studio {

// Draws in diagram coordinates, on a screen or into a file.
class DiagramPainter {
public:
    DiagramPainter(QPainter& painter, const DiagramColors& colors, const QFont& font);

    void draw(const Diagram& diagram, const Annotations& annotations, const Box& visible);
    void draw_frame(const Diagram& diagram);
    void draw_node(const Node& node, bool selected);
    void draw_wire(const Path& path, const QColor& color, double width);
    // A pill of text, centred on a point.
    void draw_badge(QPointF centre, const QString& text, const QColor& color);

private:
    void draw_wires(const Diagram& diagram, const Annotations& annotations, const Box& visible);
    void draw_block(const Node& node, const QPen& outline);
    void draw_tag(const Node& node, const QPen& outline);
    void draw_pins(const Node& node);
    void draw_note(const NoteBox& note, bool selected);
    void draw_glow(const Box& box, const QColor& color);
    void draw_problem(QPointF centre, Severity severity);
    void draw_marks(const Diagram& diagram, const Annotations& annotations, const Box& visible);
    void draw_text(const QRectF& area, Qt::Alignment alignment, const QString& text, metrics::TextStyle style,
                   const QColor& color);

    QPainter& painter_;
    const DiagramColors& colors_;
    QFont font_;
};

QFont diagram_font(QFont base, metrics::TextStyle style);
const DiagramColors::Block& colors_of(const DiagramColors& colors, NodeKind kind);
const QColor& color_of(const DiagramColors& colors, Severity severity);
QColor wire_color(const DiagramColors& colors, const Annotations& annotations, int wire);

}  // namespace studio
