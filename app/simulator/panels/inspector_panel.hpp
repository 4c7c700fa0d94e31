#pragma once

#include "app/simulator/panels/panel.hpp"

class QLineEdit;
class QToolButton;

namespace studio {

class TextLabel;
class VariableTree;

// The selected component's times and variables, and the place to edit a state or inject a message.
class InspectorPanel : public Panel {
    Q_OBJECT

public:
    explicit InspectorPanel(Workbench& bench);

    // The entries for the current variable.
    void fill(QMenu& menu);

private:
    void refresh() override;
    void show_component(const Answer<devs::ComponentView>& answer);
    void make_editor();
    void start_editing();
    void commit();

    TextLabel* title_;
    TextLabel* doing_;
    TextLabel* times_;
    VariableTree* tree_;
    QWidget* editor_ = nullptr;
    TextLabel* prompt_ = nullptr;
    QLineEdit* field_ = nullptr;
    QToolButton* accept_ = nullptr;
    TextLabel* error_ = nullptr;
    std::string edited_path_;
    bool injects_ = false;
};

}  // namespace studio
