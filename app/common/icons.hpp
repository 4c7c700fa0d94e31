#pragma once

#include <QIcon>

namespace studio {

// resources/icons/NAME.svg, drawn at the screen's resolution. Its `currentColor` follows the palette's text colour.
QIcon icon(const QString& name);

// The same as lines and shapes, for zooming and exporting. It may be called on any thread.
void draw_icon(QPainter& painter, const QString& name, const QRectF& area, const QColor& color);

// The name of the icon that a class asks for; empty if there is none.
QString block_icon(const std::string& wish);

}  // namespace studio
