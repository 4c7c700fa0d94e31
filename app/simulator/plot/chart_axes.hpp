#pragma once

#include <QGraphicsScene>
#include <QPixmap>

#include "app/simulator/plot/plot_style.hpp"

class QCategoryAxis;
class QChart;

namespace studio {

// The axes, grid and tick labels of one frame, from Qt Charts. Its series know neither steps, gaps nor stems, so the
// curves are painted over it.
class ChartAxes {
public:
    ChartAxes();

    // `area` is where the curves go, and `outer` has room for the labels around it.
    void arrange(const Picture& picture, bool labelled, const QRectF& outer, const QRectF& area,
                 const PlotStyle& style);
    void paint(QPainter& painter);

private:
    struct Axis {
        QCategoryAxis* chart_axis;
        std::vector<Tick> ticks;

        void show(const std::vector<Tick>& wanted, const PlotStyle& style);
    };

    QGraphicsScene scene_;
    QChart* chart_;
    Axis across_;
    Axis up_;
    QRectF outer_;
    QRectF area_;
    PlotStyle style_;
    QPixmap picture_;  // most steps leave the axes as they are
};

}  // namespace studio
