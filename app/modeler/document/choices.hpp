// The types and values that a port, a variable or a field is offered, wherever it is edited.
#pragma once

#include <QStringList>
#include <array>

#include "codegen/project/workspace.hpp"

namespace studio {

enum class MemberList { inputs, outputs, sysparams, states, fields };

inline bool holds_ports(MemberList list) { return list == MemberList::inputs || list == MemberList::outputs; }

inline constexpr std::array engine_state_types{"Timer", "TimeAverage", "Tally"};

// For a member of the class or message `owner`.
QStringList type_choices(const Workspace& workspace, MemberList list, const std::string& owner);
// Empty if the member may be given this type.
QString type_problem(MemberList list, const std::string& member, const std::string& type);
// The values that a variable of this type is likely to be given.
QStringList value_choices(const Workspace& workspace, const std::string& type);

}  // namespace studio
