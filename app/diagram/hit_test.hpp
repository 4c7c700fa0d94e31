#pragma once

#include "app/diagram/diagram.hpp"

namespace studio {

// What lies at a point of a diagram.
struct Hit {
    enum class Kind { nothing, pin, node, wire, note };
    Kind kind = Kind::nothing;
    int index = 0;  // of the node, wire or note
    int part = 0;   // the pin, or the wire's segment (-1 for its label)

    PinRef pin() const { return {index, part}; }
    bool on_node() const { return kind == Kind::pin || kind == Kind::node; }
    bool operator==(const Hit&) const = default;
};

// Pins and wires are hit from as far away as `reach`.
Hit hit_test(const Diagram& diagram, QPointF point, double reach);

// The nodes and notes that the area touches, and the wires that lie wholly within it or between those nodes.
Selection items_in(const Diagram& diagram, const QRectF& area);

}  // namespace studio
