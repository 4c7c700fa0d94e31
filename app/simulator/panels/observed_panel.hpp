#pragma once

#include "app/simulator/panels/past_panel.hpp"

namespace studio {

class CellTable;

// The selected atomic's `observed` table: a time stamp and a copy of s for each transition.
class ObservedPanel : public PastPanel {
public:
    explicit ObservedPanel(Workbench& bench);

private:
    void ask(std::size_t count) override;
    QVariant cell(int row, int column, int role) const;

    CellTable* table_;
    devs::ObservedTable observed_;
};

}  // namespace studio
