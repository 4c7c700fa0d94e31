#pragma once

#include <QPointF>
#include <memory>

#include "app/diagram/hit_test.hpp"

class QPainter;

namespace studio {

class Canvas;

// One drag of the mouse. Points are in diagram coordinates. The document changes only in finish(), so a gesture that is
// dropped leaves no trace.
class Gesture {
public:
    virtual ~Gesture() = default;
    virtual void move(QPointF point) = 0;
    virtual void finish() = 0;
    virtual void paint(QPainter& /*painter*/) {}
};

std::unique_ptr<Gesture> band_gesture(Canvas& canvas, QPointF start);
std::unique_ptr<Gesture> move_gesture(Canvas& canvas, QPointF start);
std::unique_ptr<Gesture> segment_gesture(Canvas& canvas, int wire, int segment);
// A new wire from the pin, or the loose end of the wire `replaced`, whose other end is at the pin.
std::unique_ptr<Gesture> wire_gesture(Canvas& canvas, PinRef pin, std::optional<int> replaced = {});

// The gesture that a drag from this hit means; none where nothing may be changed.
std::unique_ptr<Gesture> start_gesture(Canvas& canvas, const Hit& hit, QPointF start, Qt::KeyboardModifiers modifiers);

}  // namespace studio
