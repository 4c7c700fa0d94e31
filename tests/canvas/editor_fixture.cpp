#include "tests/canvas/editor_fixture.hpp"

#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QTest>

#include "codegen/check/check.hpp"
#include "codegen/file/reader.hpp"
#include "codegen/project/endpoint.hpp"
#include "codegen/project/text.hpp"

namespace studio::test {

Workspace shop() {
    Workspace workspace{.main = {.project = read_project(R"(format = 1
[[atomic]]
name = "Source"
doc = "Makes arrivals."
outputs = [{ name = "out", type = "int" }]
[[atomic]]
name = "Server"
inputs = [{ name = "in", type = "int" }]
outputs = [{ name = "out", type = "int" }]
sysparams = [{ name = "mean", type = "double", value = "1" }]
states = [{ name = "sigma", type = "double", value = "inf" }]
init = "s.sigma = rng.exponential(p.mean);"
[[atomic]]
name = "Meter"
inputs = [{ name = "level", type = "double" }]
[[atomic]]
name = "Fan"
outputs = [{ name = "out", type = "int", count = "p.n + 1" }]
sysparams = [{ name = "n", type = "int", value = "2" }]
[[coupled]]
name = "Shop"
components = [
  { name = "gen", class = "Source" },
  { name = "a", class = "Server" },
  { name = "b", class = "Server" },
  { name = "meter", class = "Meter" },
]
couplings = [{ from = "gen.out", to = "a.in" }]
[[experiment]]
name = "default"
model = "Shop"
)")
                                                .project}};
    const std::array<Point, 4> positions{{{0, 0}, {200, 0}, {400, 100}, {200, 200}}};
    for (std::size_t i = 0; i < positions.size(); ++i)
        workspace.main.project.coupleds[0].components[i].position = positions[i];
    return workspace;
}

EditorWindow::EditorWindow(Workspace workspace, const std::string& class_name)
    : document(std::move(workspace)), editor(*new CoupledEditor(document)), canvas(editor.canvas()) {
    setCentralWidget(&editor);
    QMenu* edit = menuBar()->addMenu("Edit");
    edit->addAction("Undo", Qt::CTRL | Qt::Key_Z, &document.undo_stack(), &QUndoStack::undo);
    edit->addAction("Redo", Qt::CTRL | Qt::Key_Y, &document.undo_stack(), &QUndoStack::redo);
    edit->addActions(editor.edit_actions().values());
    menuBar()->addMenu("Diagram")->addActions(editor.diagram_actions());
    connect(&editor, &CoupledEditor::open_class, this, [this](const QString& name) { opened << name; });
    connect(&document, &Document::changed, this, [this] { editor.set_diagnostics(check(document.workspace())); });
    editor.show_class(class_name);
    resize(1160, 640);
    test::show(*this);
    canvas.setFocus();
}

EditorWindow::~EditorWindow() { delete &editor; }

void CanvasTest::open(Workspace workspace, const std::string& class_name) {
    window.reset();
    window = std::make_unique<EditorWindow>(std::move(workspace), class_name);
}

const Component& CanvasTest::component(const std::string& name) const {
    const Component* found = find_named(coupled().components, name);
    if (!found) throw std::runtime_error("no component " + name);
    return *found;
}

std::vector<std::string> CanvasTest::couplings() const {
    std::vector<std::string> texts;
    for (const Coupling& coupling : coupled().couplings) {
        texts.push_back(to_string(coupling.from) + " > " + to_string(coupling.to) +
                        (coupling.count.empty() ? "" : " x " + coupling.count));
    }
    return texts;
}

std::vector<std::string> CanvasTest::selected() const {
    std::vector<std::string> names;
    for (const int index : canvas().selection().nodes) names.push_back(canvas().diagram().nodes[index].name);
    return names;
}

QString CanvasTest::shown_text(const QString& label) const {
    const auto& found = child<QLabel>(*window, label);
    return found.isVisible() ? found.text() : QString();
}

const Node& CanvasTest::node(const std::string& name) const {
    const Node* found = find_named(canvas().diagram().nodes, name);
    if (!found) throw std::runtime_error("no node " + name);
    return *found;
}

QPoint CanvasTest::on(const std::string& name) const { return at(node(name).box.left + 24, node(name).box.top + 10); }

QPoint CanvasTest::pin(const std::string& endpoint) const {
    const Endpoint end = parse_endpoint(endpoint);
    const Node& owner = node(end.is_parent() ? end.port : end.component);
    const auto found = std::ranges::find(owner.pins, end.port, &Pin::port);
    if (found == owner.pins.end()) throw std::runtime_error("no pin " + endpoint);
    return canvas().to_widget(owner.box.corner() + found->offset).toPoint();
}

QPoint CanvasTest::on_wire(int coupling, double share) const {
    return canvas().to_widget(point_along(canvas().diagram().wires.at(coupling).path, share)).toPoint();
}

void CanvasTest::hold(QPoint from, QPoint to) const {
    QTest::mousePress(&canvas(), Qt::LeftButton, {}, from);
    QTest::mouseMove(&canvas(), to);
    settle();
}

void CanvasTest::let_go(QPoint position) const {
    QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, position);
    settle();
}

void CanvasTest::right_click(QPoint position) const {
    QTest::mouseClick(window->windowHandle(), Qt::RightButton, {}, canvas().mapTo(window.get(), position));
    settle();
}

void CanvasTest::enter(const QString& field, const QString& text) const {
    click(child<QLineEdit>(child<QWidget>(*window, "inspector"), field));
    press("Ctrl+A");
    press("Backspace");
    type(text + '\n');
}

QColor CanvasTest::pixel(QPoint position) const { return canvas().grab().toImage().pixelColor(position); }

}  // namespace studio::test
