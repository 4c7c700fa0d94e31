#pragma once

#include "app/simulator/panels/panel.hpp"

class QToolButton;

namespace studio {

class PlotView;

// The plots of what the experiment observes, with the menus that arrange them.
class PlotPanel : public Panel {
    Q_OBJECT

public:
    explicit PlotPanel(Workbench& bench);

    PlotView& view() { return *view_; }

private:
    void refresh() override;
    void reveal_selected();
    void show_menu(int frame, const QPoint& global);
    void fill_time_menu(QMenu& menu, const Plot& plot);
    void add_plot(const Plot& plot);
    void overlay(const std::vector<std::string>& variables);
    void drop(const QStringList& variables, int frame);
    // Does what had to wait for a variable's rows.
    void serve_wishes();
    std::vector<std::string> recorded_parts_of(const std::string& variable) const;

    PlotView* view_;
    QToolButton* keep_;
    std::uint64_t rows_shown_ = 0;
    std::string to_reveal_;
    std::vector<std::string> to_overlay_;
};

}  // namespace studio
