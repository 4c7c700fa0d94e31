#include "app/modeler/tables/cell_editor.hpp"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPointer>

#include "app/common/icons.hpp"

namespace studio {

CellEditor::CellEditor(const QStringList& choices, QAbstractItemDelegate& delegate, QWidget* parent)
    : FormField(parent), delegate_(delegate) {
    setFrame(false);
    if (choices.isEmpty()) return;
    auto* offers = new QCompleter(choices, this);
    offers->setFilterMode(Qt::MatchContains);
    offers->setCaseSensitivity(Qt::CaseInsensitive);
    offers->setMaxVisibleItems(16);
    setCompleter(offers);
    int widest = 0;
    for (const QString& choice : choices) widest = std::max(widest, fontMetrics().horizontalAdvance(choice));
    offers->popup()->setMinimumWidth(widest + 32);
    connect(offers, qOverload<const QString&>(&QCompleter::activated), this, [this] { finish(); });
    connect(addAction(icon("down"), TrailingPosition), &QAction::triggered, this, [this] { offer_all(); });
}

void CellEditor::keyPressEvent(QKeyEvent* event) {
    if (completer() && event->key() == Qt::Key_Down && !completer()->popup()->isVisible()) return offer_all();
    // An open list of choices hands its keys over directly, unseen by the table.
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && completer() && completer()->popup()->isVisible()) return finish();
    FormField::keyPressEvent(event);
}

// Queued, so that the choice is in the field by then.
void CellEditor::finish() {
    completer()->popup()->hide();
    const auto close_cell = [editor = QPointer(this)] {
        if (editor && editor->isVisible()) emit editor->delegate_.commitData(editor);
        if (editor && editor->isVisible()) emit editor->delegate_.closeEditor(editor);
    };
    // Not to the editor, whose events a table delivers in the midst of closing it.
    QMetaObject::invokeMethod(&delegate_, close_cell, Qt::QueuedConnection);
}

void CellEditor::offer_all() {
    completer()->setCompletionPrefix({});
    completer()->complete();
}

}  // namespace studio
