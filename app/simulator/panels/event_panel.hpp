#pragma once

#include "app/simulator/panels/panel.hpp"

namespace studio {

class CellTable;
class TextLabel;

// The internal events to come, earliest first.
class EventPanel : public Panel {
public:
    explicit EventPanel(Workbench& bench);

private:
    void refresh() override;
    QVariant cell(int row, int column, int role) const;

    CellTable* table_;
    TextLabel* summary_;
    devs::EventList list_;
    double now_ = 0;
};

}  // namespace studio
