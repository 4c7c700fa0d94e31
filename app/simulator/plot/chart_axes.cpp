#include "app/simulator/plot/chart_axes.hpp"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsLayout>
#include <QPainter>

namespace studio {

ChartAxes::ChartAxes() : chart_(new QChart), across_{new QCategoryAxis}, up_{new QCategoryAxis} {
    scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
    scene_.addItem(chart_);
    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->setMargins({});
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    chart_->setMinimumSize(1, 1);
    // The axes run from 0 to 1 and get their ticks by name, since QValueAxis takes all ranges below 1e-12 for equal.
    for (QCategoryAxis* axis : {across_.chart_axis, up_.chart_axis}) {
        axis->setRange(0, 1);
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setTruncateLabels(false);
    }
    chart_->addAxis(across_.chart_axis, Qt::AlignBottom);
    chart_->addAxis(up_.chart_axis, Qt::AlignLeft);
}

void ChartAxes::Axis::show(const std::vector<Tick>& wanted, const PlotStyle& style) {
    chart_axis->setLabelsFont(style.font);
    chart_axis->setLabelsColor(style.faint);
    chart_axis->setLinePen(QPen(style.axis, 1));
    chart_axis->setGridLinePen(QPen(style.grid, 1));
    if (wanted == ticks) return;
    ticks = wanted;
    for (const QString& label : chart_axis->categoriesLabels()) chart_axis->remove(label);
    chart_axis->setStartValue(-1);
    // Labels are HTML, and must differ.
    for (const Tick& tick : ticks)
        chart_axis->append(QStringLiteral("<!--%1-->").arg(chart_axis->count()) + tick.label.toHtmlEscaped(),
                           tick.share);
}

void ChartAxes::arrange(const Picture& picture, bool labelled, const QRectF& outer, const QRectF& area,
                        const PlotStyle& style) {
    // Blank rather than hidden, since Qt Charts drops the lowest label of the other axis if there is no room below it.
    std::vector<Tick> ticks = picture.x.ticks;
    for (Tick& tick : ticks) tick.label = labelled ? tick.label : QString(QChar::Nbsp);
    if (ticks == across_.ticks && picture.y.ticks == up_.ticks && outer == outer_ && area == area_ && style == style_)
        return;
    outer_ = outer;
    area_ = area;
    style_ = style;
    picture_ = {};
    across_.show(ticks, style);
    up_.show(picture.y.ticks, style);
    // Qt Charts sizes the margins by the labels. They are then widened, so that all frames line up.
    chart_->setGeometry(outer.adjusted(-100, -100, 100, 100));
    for (int pass = 0; pass < 2; ++pass) {
        chart_->layout()->invalidate();
        chart_->layout()->activate();
        const QRectF actual = chart_->plotArea().translated(chart_->pos());
        if (actual == area) break;
        chart_->setGeometry(chart_->geometry().adjusted(area.left() - actual.left(), area.top() - actual.top(),
                                                        area.right() - actual.right(),
                                                        area.bottom() - actual.bottom()));
    }
}

void ChartAxes::paint(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!dynamic_cast<QPixmap*>(painter.device())) return scene_.render(&painter, outer_, outer_);
    const double ratio = painter.device()->devicePixelRatioF();
    if (picture_.isNull() || picture_.devicePixelRatio() != ratio) {
        picture_ = QPixmap((outer_.size() * ratio).toSize());
        picture_.setDevicePixelRatio(ratio);
        picture_.fill(Qt::transparent);
        QPainter once(&picture_);
        scene_.render(&once, QRectF({}, outer_.size()), outer_);
    }
    painter.drawPixmap(outer_.topLeft(), picture_);
}

}  // namespace studio
