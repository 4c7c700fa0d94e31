#pragma once

#include <QObject>
#include <map>

#include "app/modeler/pages/coupled_page.hpp"

class QAction;

namespace studio {

class EditorArea;

// The Edit menu. Cut, Copy and their kin go to whatever has the keyboard: a text, or else the canvas.
class EditCommands : public QObject {
    Q_OBJECT

public:
    EditCommands(Document& document, EditorArea& editors);

    QAction* undo() const { return undo_; }
    QAction* redo() const { return redo_; }
    void fill(QMenu& menu);

private:
    // Empty if nothing can do that now.
    std::function<void()> handler_for(EditVerb verb) const;
    void update_history();

    Document& document_;
    EditorArea& editors_;
    QAction* undo_;
    QAction* redo_;
};

}  // namespace studio
