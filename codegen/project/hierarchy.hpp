// What lies below a class.
#pragma once

#include <set>

#include "codegen/project/workspace.hpp"

namespace studio {

// The class itself, and those of its components at any depth.
std::set<std::string> classes_within(const Workspace& workspace, const std::string& class_name);

struct PathEnd {
    ClassRef owner;
    std::string_view rest;
};

// Goes down through components as far as the path names them: `line.station[2].y.out` ends in the station's class, and
// `y.out` is the rest.
PathEnd follow_path(const Workspace& workspace, const std::string& class_name, std::string_view path);

// Whether the path leads to a component, a state or a port, or to something within one of the last two.
bool leads_somewhere(const PathEnd& end);
// A state may be a struct called x or y, so the spelling alone does not tell.
bool leads_to_port(const PathEnd& end);

}  // namespace studio
