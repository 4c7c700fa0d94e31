#pragma once

#include <QWidget>

#include "app/modeler/canvas/canvas_actions.hpp"
#include "app/modeler/canvas/edits/trail.hpp"
#include "codegen/project/diagnostic.hpp"

class QSplitter;

namespace studio {

class Breadcrumb;
class Canvas;
class CompositionTree;
class CouplingsTable;
class Document;
class Inspector;
struct Hit;

// All that it takes to edit a coupled class: the canvas, with its toolbar, library, hierarchy, inspector and tables.
class CoupledEditor : public QWidget {
    Q_OBJECT

public:
    explicit CoupledEditor(Document& document, QWidget* parent = nullptr);
    ~CoupledEditor() override;

    void show_class(const std::string& name);
    std::string class_name() const;
    void reveal(const Place& place);
    void set_diagnostics(const Diagnostics& diagnostics);

    // For a Diagram menu, with separators.
    QList<QAction*> diagram_actions() const;
    // Cut, copy, paste, duplicate, delete and select all. Their shortcuts work while the canvas has the keyboard.
    QMap<EditVerb, QAction*> edit_actions() const;

    // The sizes of the panels.
    QByteArray save_state() const;
    void restore_state(const QByteArray& state);

    Canvas& canvas() const { return *canvas_; }

signals:
    // The user went to this class. A coupled one is on show already.
    void open_class(const QString& name);

private:
    QWidget* make_toolbar();
    QWidget* make_tables();
    QWidget* make_library();
    void connect_canvas();
    void show_trail(Trail trail);
    void go_to(const Trail& trail);
    void go_up_to(int level);
    void go_to_component(Trail trail);
    void open_selected();
    void activate(const Hit& hit, QPoint point);
    void ask_for_block(QPoint point, const QString& typed = {});

    Document& document_;
    Trail trail_;
    Canvas* canvas_;
    CanvasActions* actions_;
    Breadcrumb* breadcrumb_;
    CompositionTree* tree_;
    Inspector* inspector_;
    CouplingsTable* couplings_;
    QAction* up_;
    QAction* tables_;
    std::vector<QSplitter*> splitters_;
};

}  // namespace studio
