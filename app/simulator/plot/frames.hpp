// Which variables are drawn together, and the edits of an experiment that change it.
#pragma once

#include "app/simulator/data/recording.hpp"
#include "app/simulator/plot/picture.hpp"

namespace studio {

struct PlotFrame {
    PlotKind kind = PlotKind::time;
    std::vector<const Series*> series;
    int first_color = 0;

    Plot plot() const;
};

// Each recorded variable is in one frame on the time axis, with those that a plot groups it with. X-Y plots and
// histograms come after them. A plot's variables that are not recorded are left out.
std::vector<PlotFrame> frames_of(const std::vector<Plot>& plots, const Recording& recording);

// `earlier` may be null.
std::vector<Track> tracks_of(const PlotFrame& frame, const Recording& recording, const Recording* earlier);

// The plots change only in what these two name.
void overlay_variables(std::vector<Plot>& plots, const std::vector<std::string>& variables);
void remove_plot(std::vector<Plot>& plots, const Plot& plot);

// Takes a variable out of what is observed and plotted. A glob that matches it gives way to its other matches,
// unless those are too many to list: then nothing changes, and that glob is returned.
std::optional<std::string> stop_observing(Experiment& experiment, const std::string& variable,
                                          const Recording& recording);
// `queue.waiting.size` is part of `queue.waiting`, and of itself.
bool is_part_of(const std::string& name, const std::string& variable);
bool is_observed(const Experiment& experiment, const std::string& variable);

// From the start to a round time that the run has not passed yet.
Range whole_run(double start, double reached, double until);

}  // namespace studio
