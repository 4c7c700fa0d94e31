#include "app/modeler/sweep/chart_view.hpp"

#include <QPainter>
#include <cmath>

#include "app/common/page_export.hpp"
#include "app/simulator/plot/plot_style.hpp"
#include "app/simulator/plot/scale.hpp"

namespace studio {
namespace {

constexpr double chart_margin = 12;
constexpr double cap_width = 4;

class ChartPainter {
public:
    ChartPainter(QPainter& painter, const IntervalChart& chart, const PlotStyle& style, QSizeF size)
        : painter_(painter), chart_(chart), style_(style), metrics_(style.font), size_(size) {}

    void paint() {
        painter_.fillRect(QRectF({}, size_), style_.paper);
        painter_.setFont(style_.font);
        if (std::ranges::all_of(chart_.lines, [](const auto& line) { return line.marks.empty(); })) return;
        const double top = paint_heading();
        area_ = QRectF(QPointF(0, top), QPointF(size_.width() - 2 * chart_margin,
                                                size_.height() - chart_margin - 2.4 * metrics_.height()));
        choose_scales();
        paint_axes();
        painter_.setRenderHint(QPainter::Antialiasing);
        for (std::size_t line = 0; line < chart_.lines.size(); ++line) paint_line(line);
    }

private:
    QColor line_color(std::size_t line) const { return style_.color_of({.color = static_cast<int>(line)}); }

    // The result's name and the legend, which wraps. Returns where they end.
    double paint_heading() {
        QPointF at(chart_margin, chart_margin + metrics_.ascent());
        const auto put = [&](const QString& text, const QColor& color) {
            const double width = metrics_.horizontalAdvance(text);
            if (at.x() > chart_margin && at.x() + width > size_.width() - chart_margin)
                at = {chart_margin, at.y() + metrics_.lineSpacing() + 2};
            painter_.setPen(color);
            painter_.drawText(at, text);
            at.rx() += width + 1.5 * chart_margin;
        };
        put(chart_.up, style_.text);
        for (std::size_t line = 0; line < chart_.lines.size(); ++line)
            if (!chart_.lines[line].label.isEmpty()) put("● " + chart_.lines[line].label, line_color(line));
        if (!chart_.note.isEmpty()) put(chart_.note, style_.faint);
        return at.y() + metrics_.height();
    }

    void choose_scales() {
        constexpr double none = std::numeric_limits<double>::infinity();
        double low = chart_.shows_zero ? 0 : none, high = -low;
        for (const IntervalChart::Line& line : chart_.lines)
            for (const auto& [x, mean, half_width] : line.marks) {
                low = std::min(low, mean - half_width);
                high = std::max(high, mean + half_width);
            }
        up_ = value_scale(low, high, std::max(2, static_cast<int>(area_.height() / (2.5 * metrics_.height()))), false);
        double widest = 0;
        for (const Tick& tick : up_.ticks) widest = std::max(widest, metrics_.horizontalAdvance(tick.label));
        area_.setLeft(chart_margin + widest + 6);
        const int room = std::max(2, static_cast<int>(area_.width() / (6 * metrics_.height())));
        if (chart_.categories.isEmpty()) {
            const auto [left, right] = std::ranges::minmax(chart_.positions);
            const bool is_whole = std::ranges::all_of(chart_.positions, [](double x) { return x == std::floor(x); });
            across_ = value_scale(left, right, room, is_whole);
            return;
        }
        const qsizetype count = chart_.categories.size();
        across_.range = {-0.5, static_cast<double>(count) - 0.5};
        for (qsizetype index = 0; index < count; index += (count - 1) / room + 1)
            across_.ticks.push_back({across_.range.share_of(static_cast<double>(index)), chart_.categories[index]});
    }

    QPointF place(double x, double y) const {
        return to_area({across_.range.share_of(x), up_.range.share_of(y)}, area_);
    }

    void paint_axes() {
        const double height = metrics_.height();
        for (const Tick& tick : up_.ticks) {
            const double y = to_area({0, tick.share}, area_).y();
            painter_.setPen(style_.grid);
            painter_.drawLine(QLineF(area_.left(), y, area_.right(), y));
            painter_.setPen(style_.faint);
            painter_.drawText(QRectF(0, y - height, area_.left() - 6, 2 * height), Qt::AlignRight | Qt::AlignVCenter,
                              tick.label);
        }
        for (const Tick& tick : across_.ticks) {
            const double x = to_area({tick.share, 0}, area_).x();
            const double width = area_.width() / static_cast<double>(across_.ticks.size());
            painter_.setPen(style_.grid);
            painter_.drawLine(QLineF(x, area_.top(), x, area_.bottom()));
            painter_.setPen(style_.faint);
            painter_.drawText(QRectF(x - width / 2, area_.bottom() + 3, width, height), Qt::AlignCenter,
                              metrics_.elidedText(tick.label, Qt::ElideRight, width));
        }
        painter_.setPen(style_.axis);
        painter_.drawRect(area_);
        if (chart_.shows_zero) painter_.drawLine(place(across_.range.from, 0), place(across_.range.to, 0));
        painter_.setPen(style_.text);
        painter_.drawText(QRectF(area_.left(), area_.bottom() + 1.4 * height, area_.width(), height), Qt::AlignCenter,
                          chart_.across);
    }

    void paint_line(std::size_t index) {
        // Side by side, so that the bars of two lines do not hide each other.
        const QPointF shift((static_cast<double>(index) - static_cast<double>(chart_.lines.size() - 1) / 2) * cap_width,
                            0);
        const QPointF cap(cap_width, 0);
        painter_.setPen(QPen(line_color(index), 1.4));
        painter_.setBrush(line_color(index));
        std::optional<QPointF> last;
        for (const auto& [x, mean, half_width] : chart_.lines[index].marks) {
            const QPointF centre = place(x, mean) + shift;
            const QPointF low = place(x, mean - half_width) + shift;
            const QPointF high = place(x, mean + half_width) + shift;
            if (last && chart_.categories.isEmpty()) painter_.drawLine(*last, centre);
            if (half_width > 0)
                painter_.drawLines(QList<QLineF>{{low, high}, {low - cap, low + cap}, {high - cap, high + cap}});
            painter_.drawEllipse(centre, 2.2, 2.2);
            last = centre;
        }
    }

    QPainter& painter_;
    const IntervalChart& chart_;
    const PlotStyle& style_;
    QFontMetricsF metrics_;
    QSizeF size_;
    QRectF area_;
    Scale across_;
    Scale up_;
};

}  // namespace

ChartView::ChartView() { setMinimumSize(fontMetrics().height() * 20, fontMetrics().height() * 12); }

void ChartView::show_chart(IntervalChart chart) {
    chart_ = std::move(chart);
    update();
}

std::optional<QString> ChartView::export_to(const QString& path) const {
    const QSize size(720, 440);
    return export_page(
        {chart_.up, size,
         [&](QPainter& painter) { ChartPainter(painter, chart_, PlotStyle::for_print(), size).paint(); }},
        path);
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    ChartPainter(painter, chart_, PlotStyle::for_screen(), size()).paint();
}

}  // namespace studio
