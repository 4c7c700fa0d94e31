#include "app/modeler/canvas/gestures/gesture.hpp"

#include "app/modeler/canvas/canvas.hpp"

namespace studio {
namespace {

// Pulling at an end of the one selected wire takes that end elsewhere.
std::unique_ptr<Gesture> start_at_pin(Canvas& canvas, PinRef pin) {
    const Selection& selection = canvas.selection();
    if (selection.size() == 1 && !selection.wires.empty()) {
        const int index = *selection.wires.begin();
        const Wire& wire = canvas.diagram().wires[index];
        if (wire.from == pin || wire.to == pin)
            return wire_gesture(canvas, wire.from == pin ? wire.to : wire.from, index);
    }
    return wire_gesture(canvas, pin);
}

}  // namespace

std::unique_ptr<Gesture> start_gesture(Canvas& canvas, const Hit& hit, QPointF start, Qt::KeyboardModifiers modifiers) {
    if (hit.kind == Hit::Kind::nothing) return band_gesture(canvas, start);
    if (!canvas.is_editable()) return nullptr;
    if (hit.kind == Hit::Kind::pin) return start_at_pin(canvas, hit.pin());
    if (hit.kind != Hit::Kind::wire) return move_gesture(canvas, start);
    const Wire& wire = canvas.diagram().wires[hit.index];
    if (modifiers.testFlag(Qt::ControlModifier)) return wire_gesture(canvas, wire.from);
    if (canvas.selection().nodes.contains(wire.from.node) && canvas.selection().nodes.contains(wire.to.node)) {
        return move_gesture(canvas, start);
    }
    return hit.part < 0 ? nullptr : segment_gesture(canvas, hit.index, hit.part);
}

}  // namespace studio
