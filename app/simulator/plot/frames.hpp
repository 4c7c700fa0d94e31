// Which variables are drawn together.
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

// From the start to a round time that the run has not passed yet.
Range whole_run(double start, double reached, double until);

}  // namespace studio
