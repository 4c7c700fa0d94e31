// The names that seed random streams. Two components with the same one draw the same numbers.
#pragma once

#include <string>
#include <vector>

#include "codegen/project/workspace.hpp"

namespace studio {

// False only if it is certain that nothing in the class uses `rng`.
bool may_draw(const Workspace& workspace, const AtomicClass& atomic);
bool may_draw(const Workspace& workspace, std::string_view class_name);

inline std::string stream_of(const Component& component) { return component.stream.value_or(component.name); }

struct StreamUse {
    std::string stream;
    std::string class_name;
};

// What a component adds to its parent's stream: its own, or, if that is empty as for a group, those of its content.
std::vector<StreamUse> streams_of(const Workspace& workspace, const Component& component);

// What a new component cannot be called without sharing a name or a stream with another.
std::vector<std::string> taken_component_names(const Workspace& workspace, const CoupledClass& coupled);

}  // namespace studio
