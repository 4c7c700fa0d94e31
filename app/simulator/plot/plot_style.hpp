#pragma once

#include <QColor>
#include <QFont>

#include "app/simulator/plot/picture.hpp"

class QPainter;

namespace studio {

struct PlotStyle {
    QColor paper;
    QColor text;
    QColor faint;
    QColor axis;
    QColor grid;
    QFont font;
    bool dark = false;
    bool is_for_print = false;

    bool operator==(const PlotStyle&) const = default;

    static PlotStyle for_screen();
    // Black on white, whatever the theme.
    static PlotStyle for_print();

    // These stay apart for the colour-blind.
    QColor color_of(const Track& track) const;
    QPen pen_of(const Track& track) const;
};

void paint_curve(QPainter& painter, const Curve& curve, const QRectF& area, const PlotStyle& style, bool shaded);

inline QPointF to_area(QPointF share, const QRectF& area) {
    return {area.left() + share.x() * area.width(), area.bottom() - share.y() * area.height()};
}

}  // namespace studio
