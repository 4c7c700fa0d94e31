// Right-angled paths that need no search.
#pragma once

#include "app/diagram/diagram.hpp"

namespace studio {

// One end of a wire, with the side to which the wire leaves it.
struct Terminal {
    QPoint at;
    int facing = 1;
};

inline Terminal terminal(const Diagram& diagram, PinRef pin) {
    return {diagram.position(pin), diagram.pin(pin).facing};
}

// Without repeated points, and without those in the middle of a straight run.
Path simplified(const Path& path);

// The plainest path between two ends, whatever lies in between.
Path direct_path(Terminal from, Terminal to);

// Follows corners that the user placed; the first and the last keep level with their pins.
Path path_through(Terminal from, Path corners, Terminal to);

// Whether the path leaves and reaches the wire's pins on their open sides and crosses no block.
bool is_clear(const Diagram& diagram, const Wire& wire, const Path& path);

// Gives the wire a provisional path, and leaves it for a Router.
void sketch(const Diagram& diagram, Wire& wire);

// The path with the segment from point `segment` to the next pushed sideways until it passes through `to`. A segment
// that ends on a pin leaves a short stub there.
Path with_segment_moved(Path path, int segment, QPoint to);

// Sets the dots at which wires of one source part, or wires to one target meet, for the nets of the given wires.
void find_junctions(Diagram& diagram, const std::vector<int>& wires);

}  // namespace studio
