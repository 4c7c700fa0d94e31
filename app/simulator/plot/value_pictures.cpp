// The plots without a time axis: X-Y and histogram. They show what lies within the time axis's range.
#include <cmath>
#include <numeric>

#include "app/common/text.hpp"
#include "app/simulator/plot/picture.hpp"

namespace studio::pictures {
namespace {

constexpr std::uint64_t most_xy_points = 5'000;
// A file may take longer than a frame on the screen.
constexpr std::uint64_t most_counted_on_screen = 1 << 17;
constexpr std::uint64_t most_counted_in_print = 1 << 22;
constexpr std::uint64_t counted_run = 256;
constexpr double wanted_bars = 30;

struct Indices {
    std::uint64_t first = 0;
    std::uint64_t end = 0;
    std::uint64_t size() const { return end - first; }
};

// A state's include the sample that holds when the range begins.
Indices indices_within(const Series& series, Range times) {
    const std::uint64_t before = series.count_before(times.from);
    return {before > 0 && !series.is_message() ? before - 1 : before, series.count_until(times.to)};
}

// The times at which either variable changes. Returns whether some were left out.
bool collect_changes(const Track& track, Range times, std::vector<double>& changes) {
    bool thinned = false;
    for (const Series* series : {track.across, track.series}) {
        const Indices indices = indices_within(*series, times);
        const std::uint64_t stride = indices.size() / most_xy_points + 1;
        thinned |= stride > 1;
        for (std::uint64_t k = indices.first; k < indices.end; k += stride)
            changes.push_back(std::max(times.from, (*series)[k].time));
    }
    std::ranges::sort(changes);
    changes.erase(std::unique(changes.begin(), changes.end()), changes.end());
    return thinned;
}

struct Weighted {
    double place;
    double weight;
};

// Each value of a state weighs as much as it lasts. Returns whether only a sample was taken: of a state, at evenly
// spaced times; of messages, evenly spaced runs.
bool collect_weights(const Track& track, Range times, std::uint64_t most_counted, SharedAxis& axis,
                     std::vector<Weighted>& values) {
    const Series& series = *track.series;
    const Indices indices = indices_within(series, times);
    const auto count = [&](double value, double weight) {
        const double place = axis.place(series, value);
        if (weight <= 0 || !std::isfinite(place)) return;
        values.push_back({place, weight});
        axis.include(place);
    };
    if (indices.size() >= most_counted && !series.is_message()) {
        const std::vector<Summary> bins = series.reduce(times.from, times.to, static_cast<int>(most_counted / 32));
        if (!bins.empty())
            count(series[indices.first].value,
                  bins.front().last_time - std::max(times.from, series[indices.first].time));
        for (std::size_t k = 0; k < bins.size(); ++k)
            count(bins[k].last,
                  (k + 1 < bins.size() ? bins[k + 1].last_time : std::min(times.to, track.end)) - bins[k].last_time);
        return true;
    }
    const std::uint64_t stride = (indices.size() / most_counted + 1) * counted_run;
    for (std::uint64_t run = indices.first; run < indices.end; run += stride) {
        Sample sample = series[run];
        for (std::uint64_t k = run; k < std::min(run + counted_run, indices.end); ++k) {
            const Sample next = k + 1 < series.size() ? series[k + 1] : Sample{track.end, 0};
            count(sample.value,
                  series.is_message() ? 1 : std::min(next.time, times.to) - std::max(sample.time, times.from));
            sample = next;
        }
    }
    return stride > counted_run;
}

struct Bars {
    double left = -0.5;
    double width = 1;
    std::size_t count = 1;
};

Bars bars_for(const SharedAxis& axis) {
    if (!axis.lanes().empty()) return {.count = axis.lanes().size()};
    const Range extent = axis.extent();
    if (extent.from > extent.to) return {};
    if (!is_resolvable(extent)) {
        const double width = axis.is_whole() || extent.from == 0 ? 1 : std::abs(extent.from) / 10;
        return {extent.from - width / 2, width};
    }
    const double width = std::max(round_step(extent.length() / wanted_bars), axis.is_whole() ? 1.0 : 0.0);
    const double left = std::floor(extent.from / width) * width - (axis.is_whole() ? 0.5 : 0);
    return {left, width, static_cast<std::size_t>((extent.to - left) / width) + 1};
}

}  // namespace

Picture xy(const PictureRequest& request) {
    Picture picture{.x_title = qstr(request.tracks.front().across->name())};
    SharedAxis across(series_of(request.tracks, &Track::across));
    SharedAxis up(series_of(request.tracks));
    for (const Track& track : request.tracks) {
        std::vector<double> changes;
        if (collect_changes(track, request.times, changes)) picture.note = QStringLiteral("thinned; zoom in for all");
        Curve curve{track, Curve::Style::path, {QPolygonF()}, std::ssize(changes) > request.pixels.width()};
        for (const double time : changes) {
            const QPointF point(across.place(*track.across, track.across->at(time).value_or(Sample{0, NAN}).value),
                                up.place(*track.series, track.series->at(time).value_or(Sample{0, NAN}).value));
            if (std::isfinite(point.x()) && std::isfinite(point.y())) {
                across.include(point.x());
                up.include(point.y());
                curve.pieces.back() << point;
            } else if (!curve.pieces.back().empty()) {
                curve.pieces.emplace_back();
            }
        }
        if (curve.pieces.back().empty()) curve.pieces.pop_back();
        picture.curves.push_back(std::move(curve));
    }
    picture.x = across.scale(ticks_across(request));
    picture.y = up.scale(ticks_up(request));
    for (Curve& curve : picture.curves)
        for (QPolygonF& piece : curve.pieces)
            for (QPointF& point : piece)
                point = {std::clamp(picture.x.range.share_of(point.x()), 0.0, 1.0),
                         std::clamp(picture.y.range.share_of(point.y()), 0.0, 1.0)};
    return picture;
}

Picture histogram(const PictureRequest& request) {
    const Series& first = *request.tracks.front().series;
    SharedAxis axis(series_of(request.tracks));
    std::vector<std::vector<Weighted>> values(request.tracks.size());
    const std::uint64_t most = request.is_for_print ? most_counted_in_print : most_counted_on_screen;
    bool sampled = false;
    for (std::size_t k = 0; k < values.size(); ++k)
        sampled |= collect_weights(request.tracks[k], request.times, most, axis, values[k]);

    const Bars bars = bars_for(axis);
    std::vector<std::vector<double>> shares;
    double highest = 0;
    for (const std::vector<Weighted>& weighted : values) {
        std::vector<double>& heights = shares.emplace_back(bars.count);
        for (const auto& [place, weight] : weighted) {
            const double bar = std::clamp((place - bars.left) / bars.width, 0.0, static_cast<double>(bars.count - 1));
            heights[static_cast<std::size_t>(bar)] += weight;
        }
        const double total = std::accumulate(heights.begin(), heights.end(), 0.0);
        for (double& height : heights) highest = std::max(highest, height = total > 0 ? height / total : 0);
    }

    const Range across{bars.left, bars.left + bars.width * static_cast<double>(bars.count)};
    Picture picture{.x = exact_scale(across, ticks_across(request), axis.is_whole()),
                    .y = exact_scale({0, highest > 0 ? highest * 1.1 : 1}, ticks_up(request)),
                    .x_title = request.tracks.size() == 1 ? qstr(first.name()) : QStringLiteral("value"),
                    .note = QString(first.is_message() ? "share of the messages" : "share of the time") +
                            (sampled ? ", from a sample" : "")};
    if (!axis.lanes().empty()) {
        picture.x.ticks = axis.scale(ticks_across(request)).ticks;
        const Range lanes = axis.scale(1).range;
        for (Tick& tick : picture.x.ticks) tick.share = across.share_of(lanes.at(tick.share));
    }
    const auto count = static_cast<double>(bars.count);
    for (std::size_t k = 0; k < shares.size(); ++k) {
        Curve& curve = picture.curves.emplace_back(Curve{request.tracks[k], Curve::Style::bars});
        for (std::size_t bar = 0; bar < bars.count; ++bar) {
            const double left = static_cast<double>(bar) / count;
            const double right = left + 1 / count;
            const double top = picture.y.range.share_of(shares[k][bar]);
            if (top > 0) curve.pieces.push_back({{{left, 0}, {left, top}, {right, top}, {right, 0}}});
        }
    }
    return picture;
}

}  // namespace studio::pictures
