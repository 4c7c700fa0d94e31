#include "app/common/form_field.hpp"

#include <QKeyEvent>
#include <limits>

namespace studio {

FormField::FormField(QWidget* parent) : QLineEdit(parent) { setMaxLength(std::numeric_limits<int>::max()); }

void FormField::show_text(const QString& text) {
    if (!isModified() || !hasFocus()) setText(text);
}

bool FormField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) && !isModified()) return false;
        if (key->matches(QKeySequence::Redo) && !isRedoAvailable()) return false;
    }
    return QLineEdit::event(event);
}

}  // namespace studio
