#include "app/simulator/plot/frames.hpp"

#include <cmath>
#include <set>

#include "devs/text/glob.hpp"

namespace studio {
namespace {

constexpr std::size_t most_listed = 100;

bool lists(const std::vector<std::string>& names, const std::string& name) {
    return std::ranges::find(names, name) != names.end();
}

bool names_ports(const std::string& text) {
    const std::string dotted = '.' + text;
    return dotted.find(".x.") != std::string::npos || dotted.find(".y.") != std::string::npos;
}

// As the engine has it: a glob that names a struct or a container takes its leaves.
bool glob_takes(const std::string& text, const std::string& variable) {
    if (names_ports(variable) && !names_ports(text)) return false;
    return devs::Glob(text).matches(variable) || devs::Glob(text + ".*").matches(variable);
}

void drop_needless_plots(std::vector<Plot>& plots) {
    std::erase_if(plots,
                  [](const Plot& plot) { return plot.variables.size() < (plot.kind == PlotKind::histogram ? 1 : 2); });
}

}  // namespace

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

void overlay_variables(std::vector<Plot>& plots, const std::vector<std::string>& variables) {
    Plot joined;
    for (const std::string& variable : variables)
        if (!lists(joined.variables, variable)) joined.variables.push_back(variable);
    remove_plot(plots, joined);
    plots.push_back(joined);
    drop_needless_plots(plots);
}

void remove_plot(std::vector<Plot>& plots, const Plot& plot) {
    const auto is_named = [&](const std::string& name) { return lists(plot.variables, name); };
    for (Plot& other : plots) {
        if (other.kind != plot.kind) continue;
        if (plot.kind == PlotKind::time || other.variables == plot.variables) std::erase_if(other.variables, is_named);
    }
    drop_needless_plots(plots);
}

bool is_part_of(const std::string& name, const std::string& variable) {
    return name == variable || name.starts_with(variable + '.');
}

bool is_observed(const Experiment& experiment, const std::string& variable) {
    return std::ranges::any_of(experiment.observe, [&](const std::string& glob) { return glob_takes(glob, variable); });
}

std::optional<std::string> stop_observing(Experiment& experiment, const std::string& variable,
                                          const Recording& recording) {
    const auto is_dropped = [&](const std::string& name) { return is_part_of(name, variable); };
    std::vector<std::string> observe;
    for (const std::string& glob : experiment.observe) {
        std::vector<std::string> matches;
        for (const Series& series : recording.series())
            if (glob_takes(glob, series.name())) matches.push_back(series.name());
        const bool takes_dropped = std::erase_if(matches, is_dropped) > 0 || glob_takes(glob, variable);
        const bool is_unknown = recording.series().empty() && !is_dropped(glob);
        if (takes_dropped && (matches.size() > most_listed || is_unknown)) return glob;
        if (!takes_dropped) matches = {glob};
        observe.insert(observe.end(), matches.begin(), matches.end());
    }
    std::set<std::string> seen;
    std::erase_if(observe, [&](const std::string& glob) { return !seen.insert(glob).second; });
    experiment.observe = std::move(observe);
    for (Plot& plot : experiment.plots) std::erase_if(plot.variables, is_dropped);
    drop_needless_plots(experiment.plots);
    return std::nullopt;
}

Range whole_run(double start, double reached, double until) {
    const bool has_end = std::isfinite(until) && is_resolvable({start, until});
    if (!is_resolvable({start, reached}))
        return {start, has_end ? until : start + std::max(1.0, std::abs(start) * 1e-9)};
    const double round_end = start + round_step(reached - start);
    return {start, has_end && reached <= until ? std::min(round_end, until) : round_end};
}

}  // namespace studio
