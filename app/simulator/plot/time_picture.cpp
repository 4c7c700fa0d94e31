// Step lines for states, curves for continuous ones, and stems for messages.
#include <cmath>

#include "app/simulator/plot/picture.hpp"

namespace studio::pictures {
namespace {

// Joins corners in data coordinates, and leaves a gap at a value that is not finite.
class StepPen {
public:
    explicit StepPen(std::vector<QPolygonF>& pieces) : pieces_(pieces) {}

    void line_to(double time, double value) {
        const bool was_down = std::exchange(down_, std::isfinite(value));
        if (!down_) return;
        if (!was_down) pieces_.emplace_back();
        QPolygonF& piece = pieces_.back();
        // QPointF's == is fuzzy.
        if (piece.empty() || piece.back().x() != time || piece.back().y() != value) piece << QPointF(time, value);
    }

private:
    std::vector<QPolygonF>& pieces_;
    bool down_ = false;
};

void trace_steps(Curve& curve, const std::vector<Summary>& bins, Range times, const SharedAxis& axis) {
    const Series& series = *curve.track.series;
    if (curve.track.end < times.from) return;
    StepPen pen(curve.pieces);
    const auto line_to = [&](double time, double value) { pen.line_to(time, axis.place(series, value)); };
    const std::uint64_t before = series.count_before(times.from);
    double held = before > 0 ? series[before - 1].value : NAN;
    line_to(times.from, held);
    for (const Summary& bin : bins) {
        line_to(bin.first_time, held);
        if (bin.has_finite()) {
            line_to(bin.first_time, bin.last == bin.low ? bin.high : bin.low);
            line_to(bin.first_time, bin.last == bin.low ? bin.low : bin.high);
        }
        held = bin.last;
        line_to(bin.first_time, held);
    }
    line_to(std::min(times.to, std::max(curve.track.end, bins.empty() ? times.from : bins.back().last_time)), held);
}

void trace_curve(Curve& curve, const std::vector<Summary>& bins, Range times) {
    const Series& series = *curve.track.series;
    StepPen pen(curve.pieces);
    const auto line_to_edge = [&](double time) {
        const std::uint64_t before = series.count_before(time);
        if (before > 0 && before < series.size() && series[before].time != time)
            pen.line_to(time, series.at(time).value_or(Sample{}).value);
    };
    line_to_edge(times.from);
    for (const Summary& bin : bins) {
        const double middle = (bin.first_time + bin.last_time) / 2;
        pen.line_to(bin.first_time, bin.first);
        if (bin.low < std::min(bin.first, bin.last)) pen.line_to(middle, bin.low);
        if (bin.high > std::max(bin.first, bin.last)) pen.line_to(middle, bin.high);
        pen.line_to(bin.last_time, bin.last);
    }
    line_to_edge(times.to);
}

// A curve has many samples even where it is smooth, so only its turns count.
bool is_jagged(const Curve& curve, int width) {
    int turns = 0;
    for (const QPolygonF& piece : curve.pieces)
        for (qsizetype k = 2; k < piece.size(); ++k)
            turns += static_cast<int>((piece[k].y() > piece[k - 1].y()) != (piece[k - 1].y() > piece[k - 2].y()));
    return turns > width / 4;
}

void trace_stems(Curve& curve, const std::vector<Summary>& bins, const SharedAxis& axis) {
    const double foot = axis.lanes().empty() ? 0 : -1;
    for (const Summary& bin : bins) {
        if (!bin.has_finite()) curve.pieces.push_back(QPolygonF() << QPointF(bin.first_time, foot));  // a dot
        if (!bin.has_finite()) continue;
        for (const double head : {bin.low, bin.high}) {
            const double place = axis.place(*curve.track.series, head);
            if (std::isfinite(place))
                curve.pieces.push_back({{QPointF(bin.first_time, foot), QPointF(bin.first_time, place)}});
            if (bin.low == bin.high) break;
        }
    }
}

}  // namespace

Picture over_time(const PictureRequest& request) {
    Picture picture{.x = exact_scale(request.times, ticks_across(request)), .x_title = QStringLiteral("time")};
    SharedAxis axis(series_of(request.tracks));
    for (const Track& track : request.tracks) {
        const std::vector<Summary> bins =
            track.series->reduce(request.times.from, request.times.to, request.pixels.width() * request.detail);
        Curve curve{track, track.series->is_message() ? Curve::Style::stems : Curve::Style::steps};
        curve.dense = std::ssize(bins) > request.pixels.width() / 2;
        if (curve.style == Curve::Style::stems) {
            trace_stems(curve, bins, axis);
        } else if (track.series->is_continuous()) {
            curve.style = Curve::Style::path;
            trace_curve(curve, bins, request.times);
            curve.dense = is_jagged(curve, request.pixels.width());
        } else {
            trace_steps(curve, bins, request.times, axis);
        }
        for (const QPolygonF& piece : curve.pieces)
            for (const QPointF& point : piece) axis.include(point.y());
        picture.curves.push_back(std::move(curve));
    }
    picture.y = axis.scale(axis.lanes().empty() ? ticks_up(request) : request.pixels.height() / request.line_height);
    for (Curve& curve : picture.curves)
        for (QPolygonF& piece : curve.pieces)
            for (QPointF& point : piece)
                point = {request.times.share_of(point.x()), std::clamp(picture.y.range.share_of(point.y()), 0.0, 1.0)};
    return picture;
}

}  // namespace studio::pictures
