#include "app/modeler/tables/doc_field.hpp"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>

#include "app/common/text.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"

namespace studio {

DocField::DocField(Document& document, QWidget* parent) : QTextEdit(parent), document_(document) {
    setObjectName("doc");
    setAcceptRichText(false);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setPlaceholderText(tr("Description"));
    const auto fit = [this] {
        const int line = fontMetrics().height() + 2 * static_cast<int>(this->document()->documentMargin());
        setFixedHeight(std::max(line, static_cast<int>(this->document()->size().height())) + 2 * frameWidth());
    };
    fit();
    connect(this->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, fit);
    connect(this, &QTextEdit::textChanged, this, [this] {
        if (refreshing_) return;
        const QScopedValueRollback typing(refreshing_, true);
        const auto set = [this](Project& project) {
            if (std::string* doc = text_of(project, owner_, "doc")) *doc = toPlainText().toStdString();
        };
        document_.edit(tr("Describe %1").arg(qstr(owner_.name)), set, "doc");
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        change.follow(owner_.section, owner_.name);
        if (change.touches(owner_.section, owner_.name)) refresh();
    });
}

void DocField::show_owner(const Owner& owner) {
    owner_ = owner;
    document_.end_merge();
    refresh();
}

void DocField::refresh() {
    if (refreshing_) return;
    const QScopedValueRollback guard(refreshing_, true);
    const std::string* doc = text_of(document_.workspace(), owner_, "doc");
    setReadOnly(!is_own(document_.workspace(), owner_));
    if (const QString text = doc ? qstr(*doc) : QString(); text != toPlainText()) {
        setPlainText(text);
        moveCursor(QTextCursor::End);
    }
}

bool DocField::event(QEvent* event) {
    if (event->type() == QEvent::FocusOut) document_.end_merge();
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) return false;
    }
    return QTextEdit::event(event);
}

}  // namespace studio
