#include "app/diagram/paths.hpp"
#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/canvas/gestures/gesture.hpp"

namespace studio {
namespace {

// Pushes one segment of a wire sideways. It stops short of a block, and jumps it when there is room beyond.
class SegmentGesture : public Gesture {
public:
    SegmentGesture(Canvas& canvas, int wire, int segment)
        : canvas_(canvas),
          wire_(wire),
          segment_(segment),
          original_(canvas.diagram().wires[wire].path),
          path_(original_) {}

    void move(QPointF point) override {
        const Path path = with_segment_moved(original_, segment_, snap(point));
        if (path == path_ || !is_clear(canvas_.diagram(), canvas_.diagram().wires[wire_], path)) return;
        path_ = path;
        canvas_.rearrange([&](Diagram& diagram) {
            diagram.wires[wire_].corners = corners();
            sketch(diagram, diagram.wires[wire_]);
        });
    }

    void finish() override {
        if (path_ == original_) return canvas_.refresh();
        const int coupling = canvas_.diagram().wires[wire_].coupling;
        canvas_.edit_class("Move wire", [&](CoupledClass& coupled) {
            std::vector<Point>& route = coupled.couplings[coupling].route;
            route.clear();
            std::ranges::transform(corners(), std::back_inserter(route), to_point);
        });
    }

private:
    Path corners() const { return {path_.begin() + 1, path_.end() - 1}; }

    Canvas& canvas_;
    int wire_;
    int segment_;
    Path original_;
    Path path_;
};

}  // namespace

std::unique_ptr<Gesture> segment_gesture(Canvas& canvas, int wire, int segment) {
    return std::make_unique<SegmentGesture>(canvas, wire, segment);
}

}  // namespace studio
