#pragma once

#include <optional>
#include <string>

#include "codegen/project/port_types.hpp"
#include "codegen/project/rooms.hpp"

namespace studio {

// For the wires of one class. The workspace must outlive it, unchanged.
class WireRules {
public:
    WireRules(const Workspace& workspace, const CoupledClass& coupled);

    const Workspace& workspace() const { return workspace_; }
    const CoupledClass& coupled() const { return coupled_; }

    // Why a new wire is refused; nothing if it may be added. Beyond what check() refuses, that is a wire which is there
    // already, or one between types that certainly differ. An end at an array needs its index, as in the file.
    std::optional<std::string> new_wire_problem(const Endpoint& from, const Endpoint& to);

    // Of a wire whose ends exist.
    std::optional<std::string> generic_type_problem(const Endpoint& from, const Endpoint& to) const;
    // Whether a full receiver holds the sender back.
    bool can_block(const Endpoint& from, const Endpoint& to);

private:
    const Workspace& workspace_;
    const CoupledClass& coupled_;
    PortTypes types_;
    RoomPorts rooms_;
};

}  // namespace studio
