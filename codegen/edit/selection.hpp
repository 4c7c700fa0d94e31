#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace studio {

// A part of one coupled class's diagram. Wires go with the components at their ends.
struct DiagramPart {
    std::set<std::string> components;
    std::set<int> notes;  // indices
    bool operator==(const DiagramPart&) const = default;
};

struct EditOutcome {
    std::optional<std::string> problem;  // why it was refused, with nothing changed
    std::vector<std::string> notices;    // what the user should know about an edit that was made
    DiagramPart added;                   // what to select now
};

}  // namespace studio
