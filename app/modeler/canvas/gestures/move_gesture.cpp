#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/canvas/edits/arranging.hpp"
#include "app/modeler/canvas/gestures/gesture.hpp"

namespace studio {
namespace {

// Moves the selection in whole grid steps.
class MoveGesture : public Gesture {
public:
    MoveGesture(Canvas& canvas, QPointF start) : canvas_(canvas), start_(start) {
        for (int index = 0; index < std::ssize(canvas.diagram().nodes); ++index) {
            if (const Node& node = canvas.diagram().nodes[index]; !node.is_block()) ports_[index] = node.box;
        }
    }

    void move(QPointF point) override {
        const QPoint offset = snap(point - start_);
        if (offset == offset_) return;
        canvas_.rearrange([&](Diagram& diagram) {
            // Ports that a block pushed outwards come back with it.
            for (const auto& [index, box] : ports_) diagram.nodes[index].box = box;
            shift_items(diagram, canvas_.selection(), offset - offset_);
            for (auto& [index, box] : ports_) box = diagram.nodes[index].box;
            follow_nodes(diagram);
        });
        offset_ = offset;
    }

    void finish() override {
        if (offset_.isNull()) return;
        canvas_.refresh();  // the edit starts from the diagram as it was
        canvas_.edit_class("Move", [&](CoupledClass& coupled) {
            move_items(coupled, canvas_.diagram(), canvas_.selection(), offset_);
        });
    }

private:
    Canvas& canvas_;
    QPointF start_;
    QPoint offset_;
    std::map<int, Box> ports_;
};

}  // namespace

std::unique_ptr<Gesture> move_gesture(Canvas& canvas, QPointF start) {
    return std::make_unique<MoveGesture>(canvas, start);
}

}  // namespace studio
