#include "app/simulator/plot/frames.hpp"

#include <cmath>
#include <set>

namespace studio {

Plot PlotFrame::plot() const {
    Plot plot{kind};
    for (const Series* one : series) plot.variables.push_back(one->name());
    return plot;
}

std::vector<PlotFrame> frames_of(const std::vector<Plot>& plots, const Recording& recording) {
    std::map<const Series*, PlotFrame> led_by;
    std::set<const Series*> grouped;
    std::vector<PlotFrame> others;
    for (const Plot& plot : plots) {
        PlotFrame frame{plot.kind};
        for (const std::string& name : plot.variables)
            if (const Series* series = recording.find(name))
                if (plot.kind != PlotKind::time || grouped.insert(series).second) frame.series.push_back(series);
        if (frame.series.size() < (plot.kind == PlotKind::xy ? 2 : 1)) continue;
        if (plot.kind == PlotKind::time) {
            led_by[frame.series.front()] = frame;
        } else {
            others.push_back(frame);
        }
    }
    std::vector<PlotFrame> frames;
    for (const Series& series : recording.series()) {
        if (const auto group = led_by.find(&series); group != led_by.end()) {
            frames.push_back(group->second);
        } else if (!grouped.contains(&series)) {
            frames.push_back({PlotKind::time, {&series}});
        }
    }
    frames.insert(frames.end(), others.begin(), others.end());
    int color = 0;
    for (PlotFrame& frame : frames) frame.first_color = std::exchange(color, color + std::ssize(frame.series));
    return frames;
}

std::vector<Track> tracks_of(const PlotFrame& frame, const Recording& recording, const Recording* earlier) {
    const Series* across = frame.kind == PlotKind::xy ? frame.series.front() : nullptr;
    const Series* earlier_across = across && earlier ? earlier->find(across->name()) : nullptr;
    std::vector<Track> tracks;
    int color = frame.first_color;
    for (const Series* series : std::span(frame.series).subspan(across ? 1 : 0)) {
        tracks.push_back({series, recording.end(), color, false, across});
        if (const Series* before = earlier ? earlier->find(series->name()) : nullptr)
            if (!across || earlier_across) tracks.push_back({before, earlier->end(), color, true, earlier_across});
        ++color;
    }
    return tracks;
}

Range whole_run(double start, double reached, double until) {
    const bool has_end = std::isfinite(until) && is_resolvable({start, until});
    if (!is_resolvable({start, reached}))
        return {start, has_end ? until : start + std::max(1.0, std::abs(start) * 1e-9)};
    const double round_end = start + round_step(reached - start);
    return {start, has_end && reached <= until ? std::min(round_end, until) : round_end};
}

}  // namespace studio
