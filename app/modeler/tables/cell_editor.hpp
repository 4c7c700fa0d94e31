#pragma once

#include "app/common/form_field.hpp"

class QAbstractItemDelegate;

namespace studio {

// A cell's line edit, which offers choices but takes any text.
class CellEditor : public FormField {
public:
    CellEditor(const QStringList& choices, QAbstractItemDelegate& delegate, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void finish();
    void offer_all();

    QAbstractItemDelegate& delegate_;
};

}  // namespace studio
