#include "app/simulator/plot/figure.hpp"

#include <QPainter>
#include <cmath>

#include "app/common/text.hpp"
#include "app/simulator/plot/chart_axes.hpp"

namespace studio {
namespace {

// In lines of text.
constexpr double header_lines = 1.9;
constexpr double axis_lines = 2.7;
constexpr double least_left_lines = 3.6;
constexpr double widest_label_lines = 9;
constexpr double right_lines = 2.2;
constexpr double entry_lines = 2.5;  // a legend's sample of the line, and gaps
constexpr double reading_lines = 4.5;
constexpr std::size_t most_legend_rows = 3;

QString legend_name(const Track& track) {
    return track.earlier ? QStringLiteral("earlier run") : qstr(track.series->name());
}

// Two lanes need less height than a curve.
double height_weight(const PlotFrame& frame) {
    if (frame.kind != PlotKind::time) return 1.4;
    const bool two_lanes =
        std::ranges::all_of(frame.series, [](const Series* series) { return series->lanes().size() == 2; });
    return two_lanes ? 0.5 : 1;
}

}  // namespace

Figure::Figure(std::function<void()> meanwhile) : meanwhile_(std::move(meanwhile)) {}
Figure::~Figure() = default;

QString reading_of(const Track& track, double time, Instant instant) {
    // A curve's jump is recorded only when its instant is over.
    const bool is_unknown =
        instant == Instant::recorded_further || (instant == Instant::unfinished && track.series->is_continuous());
    if (is_unknown && !track.earlier && track.series->count_before(time) != track.series->count_until(time)) return "…";
    const std::optional<Sample> sample = track.series->at(time);
    return sample && time <= track.end ? track.series->text_of(sample->value).simplified() : QString();
}

void Figure::place_rows(const FigureContent& content, QSizeF size) {
    placed_.assign(content.frames.size(), {});
    double free = size.height() - 2;
    double weights = 0;
    for (std::size_t k = 0; k < placed_.size(); ++k) {
        placed_[k].labelled = k + 1 == placed_.size() || content.frames[k + 1].kind != PlotKind::time;
        // Names that differ only at their beginning must not be cut, so a long legend takes more rows.
        const std::vector<Track> tracks = tracks_of(content.frames[k], *content.recording, content.earlier);
        double widest = 0;
        for (const Track& track : tracks)
            widest = std::max(widest, QFontMetricsF(style_.font).horizontalAdvance(legend_name(track)));
        const double entry = widest + (entry_lines + (style_.is_for_print ? 0 : reading_lines)) * line_;
        const auto fitting =
            static_cast<std::size_t>(std::max(1.0, (size.width() - (least_left_lines + right_lines) * line_) / entry));
        placed_[k].legend_columns = std::clamp(fitting, (tracks.size() - 1) / most_legend_rows + 1, tracks.size());
        const std::size_t further_rows = (tracks.size() - 1) / placed_[k].legend_columns;
        placed_[k].header.setHeight(std::round((header_lines + static_cast<double>(further_rows)) * line_));
        free -= placed_[k].header.height() + (placed_[k].labelled ? axis_lines : 0) * line_;
        weights += height_weight(content.frames[k]);
    }
    double top = 0;
    for (std::size_t k = 0; k < placed_.size(); ++k) {
        Placed& frame = placed_[k];
        const double height = std::max(line_, free * height_weight(content.frames[k]) / weights);
        frame.header = {0, std::round(top), size.width(), frame.header.height()};
        frame.area = {0, frame.header.bottom(), std::round(size.width() - right_lines * line_), std::floor(height)};
        top += height + frame.header.height() + (frame.labelled ? axis_lines : 0) * line_;
    }
}

void Figure::arrange(const FigureContent& content, QSizeF size, const PlotStyle& style, int detail) {
    style_ = style;
    const QFontMetricsF metrics(style.font);
    line_ = std::ceil(metrics.height());
    place_rows(content, size);
    double left = least_left_lines * line_;
    for (std::size_t k = 0; k < placed_.size(); ++k) {
        const PlotFrame& frame = content.frames[k];
        Picture& picture = placed_[k].picture;
        picture = make_picture({frame.kind, tracks_of(frame, *content.recording, content.earlier), content.times,
                                placed_[k].area.size().toSize().expandedTo({1, 1}), static_cast<int>(line_), detail,
                                style.is_for_print});
        for (Tick& tick : picture.y.ticks) {
            tick.label = metrics.elidedText(tick.label, Qt::ElideRight, widest_label_lines * line_);
            left = std::max(left, metrics.horizontalAdvance(tick.label) + line_);
        }
        meanwhile_();
    }
    for (std::size_t k = 0; k < placed_.size(); ++k) {
        if (k == axes_.size()) axes_.push_back(std::make_unique<ChartAxes>());
        Placed& frame = placed_[k];
        frame.area.setLeft(std::round(left));
        frame.header.setLeft(frame.area.left());
        const QRectF outer(0, frame.header.top(), size.width(),
                           frame.header.height() + frame.area.height() + 2 * line_);
        axes_[k]->arrange(frame.picture, frame.labelled, outer, frame.area, style);
        meanwhile_();
    }
}

void Figure::paint_frames(QPainter& painter) {
    painter.setFont(style_.font);
    for (std::size_t k = 0; k < placed_.size(); ++k) {
        const Placed& frame = placed_[k];
        axes_[k]->paint(painter);
        for (const bool earlier : {true, false})
            for (const Curve& curve : frame.picture.curves)
                if (curve.track.earlier == earlier)
                    paint_curve(painter, curve, frame.area, style_, frame.picture.curves.size() == 1);
        meanwhile_();
        if (!frame.labelled) continue;
        painter.setPen(style_.text);
        painter.drawText(QRectF(frame.area.left(), frame.area.bottom() + 1.5 * line_, frame.area.width(), 1.2 * line_),
                         Qt::AlignCenter | Qt::TextSingleLine, frame.picture.x_title);
    }
}

void Figure::paint_legends(QPainter& painter, std::optional<double> time, Instant instant) const {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Placed& frame : placed_)
        paint_legend(painter, frame, frame.picture.kind == PlotKind::time ? time : std::nullopt, instant);
}

void Figure::paint_legend(QPainter& painter, const Placed& frame, std::optional<double> time, Instant instant) const {
    QFont bold = style_.font;
    bold.setBold(true);
    const QFontMetricsF metrics(style_.font);
    double baseline = std::round(frame.header.top() + (header_lines - 0.5) * line_);
    const double room = frame.area.width() / static_cast<double>(frame.legend_columns);
    double x = frame.area.left();
    const auto write = [&](const QString& text, const QFont& font, const QColor& color) {
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(QPointF(x, baseline), text);
        x += QFontMetricsF(font).horizontalAdvance(text) + 0.5 * line_;
    };
    std::size_t column = 0;
    for (const Curve& curve : frame.picture.curves) {
        if (column++ == frame.legend_columns) {
            column = 1;
            x = frame.area.left();
            baseline += line_;
        }
        painter.setPen(style_.pen_of(curve.track));
        const double middle = std::floor(baseline - metrics.xHeight() / 2) + 0.5;
        painter.drawLine(QPointF(x + 1, middle), QPointF(x + line_, middle));
        x += 1.4 * line_;
        const double name_room = std::max(4 * line_, room - (entry_lines + (time ? reading_lines : 0)) * line_);
        write(metrics.elidedText(legend_name(curve.track), Qt::ElideMiddle, name_room), style_.font, style_.text);
        const double value_start = x;
        if (time) {
            write(metrics.elidedText(reading_of(curve.track, *time, instant), Qt::ElideRight,
                                     std::max(4 * line_, room / 2)),
                  bold, style_.color_of(curve.track));
            x = std::max(x, value_start + 4 * line_);  // so that the names stand still while the cursor moves
        }
        x += 0.5 * line_;
    }
    write(frame.picture.note, style_.font, style_.faint);
}

}  // namespace studio
