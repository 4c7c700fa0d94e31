#pragma once

#include <functional>
#include <memory>

#include "app/simulator/plot/frames.hpp"
#include "app/simulator/plot/plot_style.hpp"

namespace studio {

// How far the present instant has come: it has no more steps, has some to come, or has later ones in the recording.
enum class Instant { over, unfinished, recorded_further };

class ChartAxes;

struct FigureContent {
    std::span<const PlotFrame> frames;
    const Recording* recording = nullptr;
    const Recording* earlier = nullptr;
    Range times;
};

// Frames above each other, for the screen and for files alike.
class Figure {
public:
    struct Placed {
        QRectF header;
        QRectF area;
        Picture picture;
        std::size_t legend_columns = 1;
        bool labelled = false;  // frames on the time axis share the labels of the lowest
    };

    // For a figure so large that a window would stand still, `meanwhile` is called after each frame.
    explicit Figure(std::function<void()> meanwhile = [] {});
    ~Figure();

    void arrange(const FigureContent& content, QSizeF size, const PlotStyle& style, int detail = 1);
    void clear() { placed_.clear(); }
    const std::vector<Placed>& placed() const { return placed_; }
    const PlotStyle& style() const { return style_; }

    void paint_frames(QPainter& painter);
    // With each variable's value at that time, if one is given. Rows have no step, so in the middle of an instant it
    // is not known which of that instant's values a variable has.
    void paint_legends(QPainter& painter, std::optional<double> time, Instant instant = Instant::over) const;

private:
    void place_rows(const FigureContent& content, QSizeF size);
    void paint_legend(QPainter& painter, const Placed& frame, std::optional<double> time, Instant instant) const;

    std::function<void()> meanwhile_;
    std::vector<Placed> placed_;
    std::vector<std::unique_ptr<ChartAxes>> axes_;
    PlotStyle style_;
    double line_ = 16;
};

// What the legend says of a track at that time; empty outside its run.
QString reading_of(const Track& track, double time, Instant instant = Instant::over);

}  // namespace studio
