#pragma once

#include "app/simulator/panels/panel.hpp"
#include "app/simulator/session/trace_model.hpp"

class QComboBox;
class QLineEdit;

namespace studio {

class RowTable;

// The messages and calls of debug levels 1 to 3. A click goes to a row's step, and a double click to its code.
class TracePanel : public Panel {
    Q_OBJECT

public:
    explicit TracePanel(Workbench& bench);

    void start_finding();

private:
    void refresh() override;
    void apply_filter();
    void find(bool backwards);
    void go_to(int row);
    void show_code(int row);
    void follow_activity(const DebugStatus& status);

    TraceModel model_;
    RowTable* table_;
    QComboBox* kinds_;
    QLineEdit* filter_;
    QLineEdit* search_;
    QTimer typing_;
    std::optional<devs::Position> clicked_;
};

}  // namespace studio
