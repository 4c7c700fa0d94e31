#include "app/modeler/canvas/note_editor.hpp"

#include <QKeyEvent>
#include <QPlainTextEdit>

#include "app/common/text.hpp"
#include "app/diagram/diagram_painter.hpp"
#include "app/modeler/canvas/canvas.hpp"

namespace studio {
namespace {

class NoteEditor : public QPlainTextEdit {
public:
    // A note past the end of the list comes to be with its first letter.
    NoteEditor(Canvas& canvas, int note, QPoint corner)
        : QPlainTextEdit(&canvas), canvas_(canvas), note_(note), corner_(corner) {
        setObjectName("note_editor");
        setPlaceholderText(tr("Type a note. Esc ends it."));
        setFont(diagram_font(font(), metrics::note_text));
        setTabChangesFocus(true);
        QPalette colors = palette();
        colors.setColor(QPalette::Base, canvas.colors().note.header);
        setPalette(colors);
        if (exists()) setPlainText(qstr(canvas.coupled()->notes[note].text));
        moveCursor(QTextCursor::End);
        canvas.document().end_merge();
        connect(this, &QPlainTextEdit::textChanged, this, &NoteEditor::store);
        connect(&canvas, &Canvas::refreshed, this, [this] { storing_ ? cover_note() : dismiss(); });
        connect(&canvas, &Canvas::zoom_changed, this, &NoteEditor::cover_note);
        cover_note();
        show();
        setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const bool ends = event->key() == Qt::Key_Escape ||
                          (event->key() == Qt::Key_Return && event->modifiers() == Qt::ControlModifier);
        ends ? canvas_.setFocus() : QPlainTextEdit::keyPressEvent(event);
        event->accept();
    }

    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) dismiss();
    }

private:
    bool exists() const { return note_ < std::ssize(canvas_.diagram().notes); }

    void cover_note() {
        const QSizeF size =
            exists() ? canvas_.diagram().notes[note_].box.rect().size() * canvas_.camera().zoom : QSizeF();
        resize(size.toSize().expandedTo({220, 40}) + QSize(20, 24));
        const QPoint corner = canvas_.to_widget(corner_).toPoint();
        move(std::max(std::min(corner.x(), canvas_.width() - width()), 0),
             std::max(std::min(corner.y(), canvas_.height() - height()), 0));
    }

    // The note is in the document exactly while it has text.
    void store() {
        const std::string text = toPlainText().trimmed().toStdString();
        storing_ = true;
        canvas_.edit_class(
            tr("Edit note"),
            [&](CoupledClass& coupled) {
                if (stored_) {
                    draft_ = coupled.notes[note_];
                    coupled.notes.erase(coupled.notes.begin() + note_);
                }
                draft_.text = text;
                if (!text.empty()) coupled.notes.insert(coupled.notes.begin() + note_, draft_);
            },
            "note");
        stored_ = !text.empty();
        storing_ = false;
    }

    void dismiss() {
        disconnect(&canvas_, nullptr, this, nullptr);
        hide();
        deleteLater();
    }

    Canvas& canvas_;
    int note_;
    QPoint corner_;
    Note draft_{.position = to_point(corner_)};
    bool stored_ = exists();
    bool storing_ = false;
};

}  // namespace

void add_note(Canvas& canvas, QPoint corner) {
    new NoteEditor(canvas, static_cast<int>(canvas.diagram().notes.size()), corner);
}

void edit_note(Canvas& canvas, int note) { new NoteEditor(canvas, note, canvas.diagram().notes[note].box.corner()); }

}  // namespace studio
