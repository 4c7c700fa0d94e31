// What is drawn over a diagram without being part of the model.
#pragma once

#include <QColor>
#include <QString>
#include <map>

#include "app/diagram/diagram.hpp"
#include "codegen/project/diagnostic.hpp"

namespace studio {

struct Decoration {
    QColor highlight;  // a glow around the block; none if invalid
    QString badge;     // one short line on the block's upper edge
    bool operator==(const Decoration&) const = default;
};
using Decorations = std::map<std::string, Decoration, std::less<>>;  // by component name

// A message on its way.
struct Marker {
    int coupling = 0;
    double progress = 0;  // from 0 at the source to 1 at the target
    QString text;
};

struct Problem {
    Severity severity = Severity::warning;
    QStringList messages;
};

struct Problems {
    std::map<int, Problem> nodes;
    std::map<int, Problem> wires;
};

// The node or wire that a place within the diagram's class is about.
Selection items_at(const Diagram& diagram, const Place& place);

// The diagnostics must be those of the diagram's class.
Problems locate_problems(const Diagram& diagram, const Diagnostics& diagnostics);

struct Annotations {
    Selection selection;
    Problems problems;
    Decorations decorations;
    std::vector<Marker> markers;
};

}  // namespace studio
