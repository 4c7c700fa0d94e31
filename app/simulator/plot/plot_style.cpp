#include "app/simulator/plot/plot_style.hpp"

#include <QGuiApplication>
#include <QPaintEngine>
#include <QPainter>
#include <QPalette>
#include <cmath>

#include "app/common/theme.hpp"

namespace studio {
namespace {

constexpr double line_width = 1.6;

QFont plot_font() {
    QFont font = QGuiApplication::font();
    // In pixels, so that an export's text is the same size at every resolution.
    font.setPixelSize(QFontInfo(font).pixelSize());
    return font;
}

bool draws_pixels(const QPainter& painter) { return painter.paintEngine()->type() == QPaintEngine::Raster; }

void draw_line(QPainter& painter, const QPolygonF& points) {
    if (!draws_pixels(painter) || painter.pen().style() != Qt::SolidLine) return painter.drawPolyline(points);
    // Stroking a long line as a whole takes time that grows faster than its length.
    for (qsizetype k = 1; k < points.size(); ++k) painter.drawLine(points[k - 1], points[k]);
}

}  // namespace

PlotStyle PlotStyle::for_screen() {
    const QPalette palette = QGuiApplication::palette();
    const bool dark = is_dark();
    return {palette.color(QPalette::Base),
            palette.color(QPalette::Text),
            muted_color(),
            QColor(dark ? 0x5b626c : 0xaab0b8),
            QColor(dark ? 0x2e3238 : 0xeceef1),
            plot_font(),
            dark};
}

PlotStyle PlotStyle::for_print() {
    QFont font("sans-serif");  // the generic family is one that every viewer of an SVG knows
    font.setPixelSize(12);
    return {Qt::white, Qt::black, QColor(0x333333), QColor(0x555555), QColor(0xe4e4e4), font, false, true};
}

QColor PlotStyle::color_of(const Track& track) const {
    static constexpr std::array<QRgb, 6> on_light{0x1f6fc5, 0xd9650b, 0x0f9070, 0xb5529a, 0x8a7500, 0x6352c7};
    static constexpr std::array<QRgb, 6> on_dark{0x64adff, 0xffa057, 0x43d1a8, 0xeb92d0, 0xddc84e, 0xaa9cff};
    if (track.earlier) return QColor(dark ? 0x8b929c : 0x878e98);
    return (dark ? on_dark : on_light)[track.color % on_light.size()];
}

QPen PlotStyle::pen_of(const Track& track) const {
    QPen pen(color_of(track), track.earlier ? 1 : line_width, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin);
    if (track.earlier) pen.setDashPattern({4, 3});
    return pen;
}

void paint_curve(QPainter& painter, const Curve& curve, const QRectF& area, const PlotStyle& style, bool shaded) {
    const bool upright = curve.style != Curve::Style::path;
    const bool on_screen = draws_pixels(painter) && painter.worldTransform().m11() == 1;
    QPen pen = style.pen_of(curve.track);
    if (curve.dense) pen = QPen(pen.color(), on_screen ? 1 : 0.7);
    if (curve.style == Curve::Style::bars || curve.style == Curve::Style::stems) pen.setWidthF(1);
    painter.setRenderHint(QPainter::Antialiasing, !(on_screen && curve.dense && upright));
    for (QPolygonF points : curve.pieces) {
        for (QPointF& point : points) {
            point = to_area(point, area);
            if (on_screen && upright) point = {std::floor(point.x()) + 0.5, std::floor(point.y()) + 0.5};
        }
        const bool bar = curve.style == Curve::Style::bars;
        if (!curve.track.earlier && (bar || (shaded && curve.style == Curve::Style::steps && !curve.dense))) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(with_alpha(pen.color(), bar ? 110 : 26));
            painter.drawPolygon(QPolygonF(points) << QPointF(points.back().x(), area.bottom())
                                                  << QPointF(points.front().x(), area.bottom()));
        }
        painter.setPen(pen);
        draw_line(painter, points);
        const bool has_head = curve.style == Curve::Style::stems && std::ssize(curve.pieces) < area.width() / 5;
        if (has_head || points.size() == 1) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(pen.color());
            painter.drawEllipse(points.back(), curve.dense ? 1 : 2.5, curve.dense ? 1 : 2.5);
        }
    }
}

}  // namespace studio
