#include "app/simulator/panels/sequence_chart.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include "app/common/text.hpp"
#include "app/common/theme.hpp"
#include "app/simulator/session/tints.hpp"
#include "app/simulator/session/wording.hpp"

namespace studio {

SequenceChart::SequenceChart() { setObjectName("sequence"); }

void SequenceChart::show_log(QStringList lifelines, std::vector<devs::MessageLog::Entry> entries) {
    lifelines_ = std::move(lifelines);
    entries_ = std::move(entries);
    fit_scroll_bars();
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
    viewport()->update();
}

void SequenceChart::set_present(std::uint64_t step) {
    present_ = step;
    viewport()->update();
}

int SequenceChart::spacing() const {
    return std::max(9 * fontMetrics().height(), (viewport()->width() - margin()) / std::max(1, int(lifelines_.size())));
}

int SequenceChart::x_of(std::size_t lifeline) const {
    return margin() + spacing() * static_cast<int>(lifeline) + spacing() / 2 - horizontalScrollBar()->value();
}

QRect SequenceChart::row_rect(int row) const {
    return {0, (row - verticalScrollBar()->value() + 1) * row_height(), viewport()->width(), row_height()};
}

const devs::MessageLog::Entry* SequenceChart::entry_at(QPoint point) const {
    const int row = point.y() / row_height() - 1 + verticalScrollBar()->value();
    return point.y() >= row_height() && row < std::ssize(entries_) ? &entries_[row] : nullptr;
}

void SequenceChart::fit_scroll_bars() {
    const int rows = std::max(1, viewport()->height() / row_height() - 1);
    verticalScrollBar()->setRange(0, static_cast<int>(entries_.size()) - rows);
    verticalScrollBar()->setPageStep(rows);
    horizontalScrollBar()->setRange(0, margin() + spacing() * int(lifelines_.size()) - viewport()->width());
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(row_height());
}

void SequenceChart::resizeEvent(QResizeEvent* /*event*/) { fit_scroll_bars(); }

void SequenceChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    for (int k = 0; k < lifelines_.size(); ++k)
        painter.fillRect(x_of(k), 0, 1, viewport()->height(), with_alpha(muted_color(), 90));
    for (int row = verticalScrollBar()->value(); row < std::ssize(entries_) && row_rect(row).top() < height(); ++row)
        paint_row(painter, row);
    painter.fillRect(0, 0, width(), row_height(), palette().window());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(QRect(6, 0, margin(), row_height()), Qt::AlignVCenter, tr("Time"));
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    for (int k = 0; k < lifelines_.size(); ++k)
        painter.drawText(QRect(x_of(k) - spacing() / 2, 0, spacing(), row_height()), Qt::AlignCenter,
                         QFontMetrics(bold).elidedText(lifelines_[k], Qt::ElideLeft, spacing() - 8));
}

void SequenceChart::paint_row(QPainter& painter, int row) const {
    const devs::MessageLog::Entry& entry = entries_[row];
    const QRect area = row_rect(row);
    const bool is_ahead = entry.step > present_;
    if (entry.step == present_) painter.fillRect(area, with_alpha(accent_color(), 30));
    painter.setPen(is_ahead ? ahead_color() : muted_color());
    if (row == verticalScrollBar()->value() || entries_[row - 1].time != entry.time)
        painter.drawText(area.adjusted(6, 0, 0, 0), Qt::AlignVCenter, brief_time(entry.time));

    const QPointF from(x_of(entry.from) + 0.5, area.bottom() - 3.5);
    const QPointF to(x_of(entry.to) + 0.5, from.y());
    const double back = to.x() > from.x() ? -8 : 8;
    const QColor color = is_ahead ? ahead_color() : accent_color();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(color);
    painter.setBrush(color);
    painter.drawLine(from, to);
    painter.drawEllipse(from, 2, 2);
    painter.drawPolygon(QPolygonF{{to, to + QPointF(back, -3), to + QPointF(back, 3)}});
    const QRectF room = QRectF(QPointF(from.x(), area.top()), to).normalized().adjusted(8, 0, -8, -1);
    const QString port = qstr(entry.from_port.substr(entry.from_port.rfind('.') + 1));
    const QString text = port + ": " + brief_value(qstr(entry.text), 4).simplified();
    painter.setPen(is_ahead ? ahead_color() : palette().color(QPalette::Text));
    painter.drawText(room, Qt::AlignHCenter | Qt::AlignBottom,
                     fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(room.width())));
}

void SequenceChart::mousePressEvent(QMouseEvent* event) {
    if (const auto* entry = entry_at(event->pos())) {
        emit step_clicked(entry->step);
    } else if (const int across = event->pos().x() - x_of(0) + spacing() / 2;
               event->pos().y() < row_height() && across >= 0 && across / spacing() < lifelines_.size()) {
        emit lifeline_clicked(across / spacing());
    }
}

bool SequenceChart::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto* entry = entry_at(help->pos());
    QToolTip::showText(help->globalPos(),
                       entry ? plain_tooltip(qstr(entry->from_port + " → " + entry->to_port + '\n' + entry->text)) : "",
                       this);
    return true;
}

}  // namespace studio
