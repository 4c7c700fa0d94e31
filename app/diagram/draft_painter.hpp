#pragma once

#include "app/diagram/annotations.hpp"
#include "app/diagram/colors.hpp"

class QFont;
class QPainter;

namespace studio {

// Draws a diagram with filled rectangles on whole pixels, many times faster than DiagramPainter: for a distant view,
// and for a crowded one while it moves. The painter's transform may only scale and shift.
void draw_draft(QPainter& painter, const Diagram& diagram, const Annotations& annotations, const Box& visible,
                const DiagramColors& colors, const QFont& font);

}  // namespace studio
