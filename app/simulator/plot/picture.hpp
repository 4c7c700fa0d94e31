// What one frame shows, as geometry between 0 and 1, with y upwards. It needs no screen.
#pragma once

#include <QPolygonF>
#include <QSize>

#include "app/simulator/data/series.hpp"
#include "app/simulator/plot/scale.hpp"
#include "codegen/project/project.hpp"

namespace studio {

// A variable in a frame.
struct Track {
    const Series* series = nullptr;
    double end = 0;  // its last value holds until then
    int color = 0;
    bool earlier = false;            // from a run that was kept for comparison
    const Series* across = nullptr;  // in an X-Y plot
};

struct Curve {
    enum class Style { steps, stems, path, bars };
    Track track;
    Style style = Style::steps;
    // Lines with gaps between them. A stem is one piece, from its foot to its head.
    std::vector<QPolygonF> pieces;
    bool dense = false;  // more changes than the eye can tell apart
};

struct Picture {
    PlotKind kind = PlotKind::time;
    Scale x;
    Scale y;
    QString x_title;
    QString note;  // says what the heights mean, or that the data were thinned
    std::vector<Curve> curves;
};

struct PictureRequest {
    PlotKind kind = PlotKind::time;
    std::vector<Track> tracks;
    Range times;
    QSize pixels;
    int line_height = 16;
    int detail = 1;  // columns a pixel
    bool is_for_print = false;
};

Picture make_picture(const PictureRequest& request);

// For the kinds' own files.
namespace pictures {

Picture over_time(const PictureRequest& request);
Picture xy(const PictureRequest& request);
Picture histogram(const PictureRequest& request);

int ticks_across(const PictureRequest& request);
int ticks_up(const PictureRequest& request);

// Puts several variables on one axis. Named values line up by name, since two runs may meet texts in another order.
class SharedAxis {
public:
    explicit SharedAxis(const std::vector<const Series*>& all);

    const std::vector<std::string>& lanes() const { return lanes_; }
    bool is_whole() const { return whole_; }
    double place(const Series& series, double value) const;
    void include(double place);
    Range extent() const { return extent_; }
    Scale scale(int most_ticks) const;

private:
    std::vector<std::string> lanes_;
    std::map<const Series*, std::vector<double>> places_;
    bool whole_ = true;
    Range extent_{std::numeric_limits<double>::infinity(), -std::numeric_limits<double>::infinity()};
};

std::vector<const Series*> series_of(const std::vector<Track>& tracks, const Series* Track::*which = &Track::series);

}  // namespace pictures
}  // namespace studio
