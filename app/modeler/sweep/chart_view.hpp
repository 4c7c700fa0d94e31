#pragma once

#include <QWidget>

#include "app/modeler/sweep/interval_chart.hpp"

namespace studio {

// Draws means with error bars, which Qt Charts has no series for.
class ChartView : public QWidget {
    Q_OBJECT

public:
    ChartView();

    const IntervalChart& chart() const { return chart_; }
    void show_chart(IntervalChart chart);
    // Black on white, as SVG, PDF or PNG according to the file's suffix. Returns why it could not.
    std::optional<QString> export_to(const QString& path) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    IntervalChart chart_;
};

}  // namespace studio
