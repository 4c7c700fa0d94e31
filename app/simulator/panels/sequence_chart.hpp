#pragma once

#include <QAbstractScrollArea>

#include "devs/debug/views.hpp"

namespace studio {

// Lifelines side by side, and a row with an arrow for each message.
class SequenceChart : public QAbstractScrollArea {
    Q_OBJECT

public:
    SequenceChart();

    void show_log(QStringList lifelines, std::vector<devs::MessageLog::Entry> entries);
    // Later rows are pale.
    void set_present(std::uint64_t step);
    const QStringList& lifelines() const { return lifelines_; }
    const std::vector<devs::MessageLog::Entry>& entries() const { return entries_; }
    // Within the viewport.
    QRect row_rect(int row) const;

signals:
    void step_clicked(std::uint64_t step);
    void lifeline_clicked(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    int row_height() const { return fontMetrics().height() + 8; }
    int margin() const { return 6 * fontMetrics().height(); }
    int spacing() const;
    int x_of(std::size_t lifeline) const;
    const devs::MessageLog::Entry* entry_at(QPoint point) const;
    void fit_scroll_bars();
    void paint_row(QPainter& painter, int row) const;

    QStringList lifelines_;
    std::vector<devs::MessageLog::Entry> entries_;
    std::uint64_t present_ = 0;
};

}  // namespace studio
