#pragma once

#include "app/modeler/canvas/canvas_actions.hpp"
#include "app/modeler/pages/editor_page.hpp"

class QMenu;

namespace studio {

class CoupledEditor;
class Document;

// The canvas, as one of the window's pages.
class CoupledPage : public EditorPage {
    Q_OBJECT

public:
    explicit CoupledPage(Document& document);

    void show_owner(const Owner& owner) override;
    void reveal(const Place& place) override;
    void set_diagnostics(const Diagnostics& diagnostics) override;
    QAction* action_for(EditVerb verb) const;
    void fill(QMenu& menu) const;
    void clear_selection();

signals:
    // The user went to another class from the canvas.
    void entered(const std::string& class_name);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    CoupledEditor* editor_;
};

}  // namespace studio
