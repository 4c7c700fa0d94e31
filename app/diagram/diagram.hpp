// The geometry of one coupled class, in pixels at 100 % zoom. It depends on no font, screen or widget, so a file looks
// the same on every machine.
#pragma once

#include <QPoint>
#include <QRect>
#include <QStringList>
#include <compare>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "codegen/project/project.hpp"

namespace studio {

inline constexpr int grid_step = 10;
inline constexpr int coordinate_limit = 5'000'000;

// The nearest grid line within the limit.
int snap(double coordinate);
inline QPoint snap(QPointF point) { return {snap(point.x()), snap(point.y())}; }
inline QPoint to_qpoint(Point point) { return snap(QPointF(point.x, point.y)); }
inline Point to_point(QPoint point) { return {point.x(), point.y()}; }

// A rectangle whose four edges lie on whole coordinates; QRect's right and bottom are off by one.
struct Box {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static Box at(QPoint corner, int width, int height);
    static Box between(QPoint a, QPoint b);
    int width() const { return right - left; }
    int height() const { return bottom - top; }
    QPoint corner() const { return {left, top}; }
    QRectF rect() const { return QRectF(left, top, width(), height()); }
    Box grown(int margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }
    Box moved(QPoint by) const { return {left + by.x(), top + by.y(), right + by.x(), bottom + by.y()}; }
    Box united(const Box& other) const;
    // Touching is not overlapping; a line overlaps a box that it runs through.
    bool overlaps(const Box& other) const {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }
    auto operator<=>(const Box&) const = default;  // NOLINT(modernize-use-nullptr): misreads the default
};

void extend(std::optional<Box>& bounds, const Box& box);

// Where wires attach to a node.
struct Pin {
    std::string port;
    std::string element;  // of a short port array that is drawn as single pins
    QString label;
    QString type;
    bool source = false;   // wires start here: a component's output, or an input of the class itself
    bool array = false;    // the port has a count
    bool missing = false;  // a coupling names it, but the class has no such port
    bool optional = false;
    bool continuous = false;
    bool connected = false;
    QPoint offset;   // from the node's corner
    int facing = 1;  // wires leave to the right (1) or to the left (-1)
};

enum class NodeKind { atomic, coupled, unknown, input, output };

// A component, drawn as a block, or a port of the class itself, drawn as a tag on the border.
struct Node {
    NodeKind kind = NodeKind::unknown;
    int item = 0;  // in the class's components, inputs or outputs
    std::string name;
    QString title;
    QString subtitle;
    QString icon;
    QStringList details;  // the values that the component overrides
    bool stacked = false;
    bool flipped = false;
    bool placed = false;  // its position comes from the file
    Box box;
    std::vector<Pin> pins;

    bool is_block() const { return kind != NodeKind::input && kind != NodeKind::output; }
};

struct PinRef {
    int node = 0;
    int pin = 0;
    auto operator<=>(const PinRef&) const = default;  // NOLINT(modernize-use-nullptr): misreads the default
};

using Path = std::vector<QPoint>;

struct Wire {
    int coupling = 0;
    PinRef from;
    PinRef to;
    bool bundle = false;  // the coupling has a count
    QString label;        // its index expressions
    Path corners;         // placed by the user
    Path path;            // from pin to pin, at right angles
    bool routed = false;  // until then the path is a sketch that may cross blocks
    Box bounds;
    std::vector<QPoint> junctions;
    std::optional<Box> label_box;  // none where there is no room

    void set_path(Path points);
};

struct NoteBox {
    QStringList lines;
    Box box;
};

// Indices into a diagram's lists.
struct Selection {
    std::set<int> nodes;
    std::set<int> wires;
    std::set<int> notes;

    std::size_t size() const { return nodes.size() + wires.size() + notes.size(); }
    bool empty() const { return size() == 0; }
    void add(const Selection& other);
    bool operator==(const Selection&) const = default;
};

struct Diagram {
    QString title;
    std::vector<Node> nodes;  // the components in their order, then the inputs, then the outputs
    std::vector<Wire> wires;  // in coupling order, less those that name an unknown component or own port
    std::vector<NoteBox> notes;
    Box frame;  // the border; inputs sit on its left side, outputs on its right

    const Pin& pin(PinRef ref) const { return nodes[ref.node].pins[ref.pin]; }
    QPoint position(PinRef ref) const { return nodes[ref.node].box.corner() + pin(ref).offset; }
    bool has_own_ports() const { return !nodes.empty() && !nodes.back().is_block(); }
    std::optional<int> find_block(std::string_view name) const;
    std::optional<int> find_node(NodeKind kind, std::string_view name) const;
    std::optional<int> find_wire(int coupling) const;
    // Around all that is drawn.
    Box bounds() const;
};

// The point that lies the given share of the way along a path.
QPointF point_along(const Path& path, double share);

}  // namespace studio
