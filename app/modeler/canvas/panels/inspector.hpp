#pragma once

#include <QStackedWidget>

#include "codegen/project/diagnostic.hpp"

class QLabel;

namespace studio {

class Canvas;
class InterfacePanel;
class PropertyForm;

// The fields of the selected block, port or wire; with nothing selected, the class's own doc, ports and sysparams.
class Inspector : public QStackedWidget {
    Q_OBJECT

public:
    explicit Inspector(Canvas& canvas, QWidget* parent = nullptr);

    void focus_field(const std::string& field);
    void reveal_in_class(const Place& place);

private:
    void show_selection();
    void show_problems();

    Canvas& canvas_;
    InterfacePanel* interface_;
    std::string interface_owner_;
    QLabel* title_;
    QLabel* about_;
    QLabel* problems_;
    PropertyForm* form_;
};

}  // namespace studio
