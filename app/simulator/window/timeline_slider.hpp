#pragma once

#include <QWidget>

#include "app/simulator/session/workbench.hpp"

namespace studio {

// All the steps that the run has made, with a handle at the present and a mark for each intervention.
class TimelineSlider : public QWidget {
    Q_OBJECT

public:
    explicit TimelineSlider(Workbench& bench);

    int x_of(std::uint64_t step) const;
    QSize sizeHint() const override { return {400, fontMetrics().height() + 8}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    std::uint64_t step_at(int x) const;
    std::uint64_t handle() const { return wanted_.value_or(bench_.status().position.step); }
    void go_to(std::uint64_t step);
    void go_by(std::int64_t steps);
    void arrived();

    Workbench& bench_;
    // One move is under way at a time, so that a quick drag does not pile them up.
    std::optional<std::uint64_t> wanted_;
    std::uint64_t sent_ = 0;
    int wheel_rest_ = 0;
};

}  // namespace studio
