#pragma once

#include "app/simulator/panels/panel.hpp"

namespace studio {

class CellTable;
class TextLabel;

// Mean, deviation, minimum and maximum of each observed variable, up to the present.
class StatisticsPanel : public Panel {
public:
    explicit StatisticsPanel(Workbench& bench);

private:
    void refresh() override;
    QVariant cell(int row, int column, int role) const;

    CellTable* table_;
    TextLabel* summary_;
    std::shared_ptr<const Recording> recording_;
    double from_ = 0;
    double until_ = 0;
};

}  // namespace studio
