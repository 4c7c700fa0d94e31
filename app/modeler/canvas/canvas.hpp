#pragma once

#include "app/diagram/diagram_view.hpp"
#include "app/modeler/document/document.hpp"

namespace studio {

class Bubble;
class Gesture;

// The diagram of one coupled class of a document: it follows the document, keeps the selection and hands the mouse to
// gestures.
class Canvas : public DiagramView {
    Q_OBJECT

public:
    enum class Tone { notice, refusal };

    explicit Canvas(Document& document, QWidget* parent = nullptr);
    ~Canvas() override;

    void open(const std::string& class_name);
    const std::string& class_name() const { return class_name_; }
    Document& document() const { return document_; }
    const Workspace& workspace() const { return document_.workspace(); }
    // Null if there is no such class.
    const CoupledClass* coupled() const { return workspace().find_class(class_name_).coupled; }
    // Classes of imported files and of the model base can only be looked at.
    bool is_editable() const;
    // Builds the diagram again from the document.
    void refresh();

    // One undo step, during which diagram() is still that of the class before it. Blocks that were laid out
    // automatically get their positions, so that they stay where they are.
    void edit(const QString& label, const std::function<void(Workspace&)>& mutate, const QString& merge_key = {});
    void edit_class(const QString& label, const std::function<void(CoupledClass&)>& mutate,
                    const QString& merge_key = {});

    const Selection& selection() const { return annotations().selection; }
    void select(Selection selection);
    // Selects, and scrolls to the selection.
    void show_items(const Selection& selection);
    // The selected node, if nothing else is selected.
    const Node* only_node() const;

    void set_diagnostics(const Diagnostics& diagnostics);
    // Those of this class.
    const Diagnostics& diagnostics() const { return diagnostics_; }

    // Stays at the top until the next click.
    void say(const QString& text, Tone tone);
    // Follows the pointer until the gesture ends.
    void show_hint(const QString& text, Tone tone);
    // A faint block, to show where something would be dropped.
    void show_ghost(std::optional<Node> ghost);
    // The pointer if it is over the canvas, else a spot near the middle.
    QPoint insertion_point() const;

signals:
    void refreshed();
    // Just before another selection or class is shown.
    void leaving();
    void selection_changed();
    void diagnostics_changed();
    // A double click; `point` is in the diagram.
    void activated(const studio::Hit& hit, QPoint point);
    void menu_requested(QPoint position);
    void letter_typed(const QString& letter);

protected:
    void paint_overlay(QPainter& painter) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    struct Press {
        QPointF position;
        QPointF point;
        Hit hit;
        Qt::KeyboardModifiers modifiers;
    };

    void follow(const Change& change);
    void drag_to(QPointF position);
    void scroll_at_edge();
    std::unique_ptr<Gesture> end_gesture();
    void click(const Press& press);
    void hover(QPointF position);

    Document& document_;
    std::string class_name_;
    std::map<std::string, Camera> cameras_;  // of the classes shown before
    Diagnostics all_diagnostics_;
    Diagnostics diagnostics_;
    std::optional<Press> press_;
    std::unique_ptr<Gesture> gesture_;
    std::optional<QPointF> pointer_;
    std::optional<PinRef> hovered_pin_;
    std::optional<Node> ghost_;
    QTimer edge_timer_;
    Bubble* message_;
    Bubble* hint_;
    bool space_held_ = false;
    bool space_tapped_ = false;  // held, and not used to pan
    bool menu_shown_ = false;    // since the last move of the mouse
};

}  // namespace studio
