#pragma once

#include <string>
#include <vector>

namespace studio {

struct Workspace;

// The way down from a root class, through components, to the coupled class on show.
struct Level {
    std::string component;  // empty for the root
    std::string class_name;
    bool operator==(const Level&) const = default;
};
using Trail = std::vector<Level>;

// The shortest way to the class: from the root of `present` if there is one, else from an experiment's model or another
// class that nothing contains. A class that none of them holds is its own root.
Trail trail_to(const Workspace& workspace, const std::string& class_name, const Trail& present);

// Whether each level is still a component of the one before.
bool is_intact(const Workspace& workspace, const Trail& trail);

}  // namespace studio
