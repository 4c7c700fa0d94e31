#pragma once

#include <QWidget>

#include "app/modeler/document/change.hpp"

namespace studio {

// Edits one kind of owner. The window shows it again after a rename, so a page need not follow names itself.
class EditorPage : public QWidget {
public:
    using QWidget::QWidget;

    virtual void show_owner(const Owner& owner) = 0;
    virtual void reveal(const Place& place) = 0;
    virtual void set_diagnostics(const Diagnostics& diagnostics) = 0;
};

// Puts the widgets one below the other, no wider than reads well, in a scroll area that fills the page.
void lay_out_column(EditorPage& page, const QList<QWidget*>& widgets);

}  // namespace studio
