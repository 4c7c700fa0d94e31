#pragma once

#include <gmock/gmock.h>

#include <QMainWindow>

#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/canvas/coupled_editor.hpp"
#include "tests/gui_support/input.hpp"

namespace studio::test {

// Generator `gen` and servers `a` and `b` in a row, with gen.out wired to a.in; `meter` below takes doubles.
Workspace shop();

// A window with a CoupledEditor, its menus, undo and redo, and checks after each change.
class EditorWindow : public QMainWindow {
public:
    explicit EditorWindow(Workspace workspace, const std::string& class_name);
    ~EditorWindow() override;

    Document document;
    CoupledEditor& editor;
    Canvas& canvas;
    QStringList opened;
};

class CanvasTest : public testing::Test {
protected:
    CanvasTest() { open(shop(), "Shop"); }
    void open(Workspace workspace, const std::string& class_name);

    Canvas& canvas() const { return window->canvas; }
    const Project& project() const { return window->document.project(); }
    const CoupledClass& coupled() const { return *canvas().coupled(); }
    const Component& component(const std::string& name) const;
    // "gen.out > a.in", with " x COUNT" if it has one.
    std::vector<std::string> couplings() const;
    std::vector<std::string> selected() const;
    QString shown_text(const QString& label) const;

    // Positions in the canvas widget.
    QPoint at(int x, int y) const { return canvas().to_widget(QPointF(x, y)).toPoint(); }
    const Node& node(const std::string& name) const;
    QPoint on(const std::string& name) const;
    QPoint pin(const std::string& endpoint) const;
    QPoint on_wire(int coupling, double share = 0.5) const;

    void wire(const std::string& from, const std::string& to) const { drag(canvas(), pin(from), pin(to)); }
    // A drag that has not ended yet.
    void hold(QPoint from, QPoint to) const;
    void let_go(QPoint position) const;
    void right_click(QPoint position) const;
    // Types over a field of the inspector.
    void enter(const QString& field, const QString& text) const;
    QColor pixel(QPoint position) const;

    std::unique_ptr<EditorWindow> window;
};

}  // namespace studio::test
