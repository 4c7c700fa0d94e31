#pragma once

#include "app/simulator/panels/panel.hpp"

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace studio {

class TextLabel;

// The experiment's breakpoints, and a field for a new one.
class BreakpointPanel : public Panel {
    Q_OBJECT

public:
    explicit BreakpointPanel(Workbench& bench);

    // Puts the keyboard in the field, after this text.
    void begin(const QString& text);

private:
    void refresh() override;
    void add();
    void change(QTreeWidgetItem& item);
    void remove();

    QLineEdit* field_;
    TextLabel* hint_;
    TextLabel* error_;
    QTreeWidget* list_;
    QStringList hit_;  // by their texts, since the list may change
};

}  // namespace studio
