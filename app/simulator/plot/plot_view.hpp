#pragma once

#include <QWidget>

#include "app/simulator/plot/figure.hpp"

class QScrollBar;

namespace studio {

// Dragged variables, one name a line.
inline constexpr char variables_mime_type[] = "application/x-devs-variables";

// The plots on the screen: zoom, pan, a cursor, and a scroll bar when there are more frames than fit.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    // Either recording may be null.
    void show_runs(std::shared_ptr<const Recording> recording, std::shared_ptr<const Recording> earlier);
    void set_plots(std::vector<Plot> plots);
    // Also tells it that the recording may have grown.
    void set_clock(double start, double now, double until);
    void set_instant(Instant instant) { instant_ = instant; }
    void set_marks(std::vector<double> times);
    void set_placeholder(const QString& text);

    Range times() const;
    void set_times(Range times);
    void zoom(double factor, double share = 0.5);
    void pan(double share);
    void fit();
    void reveal(const std::string& variable, PlotKind kind = PlotKind::time);

    const std::vector<PlotFrame>& frames() const { return frames_; }
    FigureContent content() const { return {frames_, recording_.get(), earlier_.get(), times()}; }
    // The frames in sight, as they are drawn.
    const Figure& figure();
    // The corners of a variable's line, or the ends of its stems, as (time, value). It is scrolled into sight.
    std::vector<QPointF> drawn_points(const std::string& variable);
    std::optional<double> cursor_time() const;

signals:
    void point_clicked(double time);
    void menu_requested(int frame, const QPoint& global);
    // The frame is -1 for a place of their own.
    void variables_dropped(const QStringList& variables, int frame);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Drag {
        QPointF start;
        Range times;
        bool selects = false;
        bool moved = false;
    };

    void invalidate();
    void regroup();
    void fit_scroll_bar();
    int frames_in_sight() const;
    // Among those in sight.
    std::optional<std::size_t> placed_at(QPointF position) const;
    double share_at(double x) const;
    std::optional<Sample> sample_near(QPointF position) const;
    QRectF menu_button(const Figure::Placed& frame) const;
    void paint_time_marks(QPainter& painter, const Figure::Placed& frame) const;
    void paint_cursor(QPainter& painter, const Figure::Placed& frame, double time) const;

    std::shared_ptr<const Recording> recording_;
    std::shared_ptr<const Recording> earlier_;
    std::vector<Plot> plots_;
    std::vector<PlotFrame> frames_;
    std::size_t grouped_series_ = 0;
    std::vector<double> marks_;
    QString placeholder_;
    double start_ = 0;
    double now_ = 0;
    double until_ = 1;
    std::optional<Range> zoomed_;
    Figure figure_;
    QPixmap backdrop_;  // all but the cursor and the legends
    bool stale_ = true;
    Instant instant_ = Instant::over;
    std::optional<QPointF> pointer_;
    std::optional<Drag> drag_;
    QScrollBar* scroll_bar_;
};

}  // namespace studio
