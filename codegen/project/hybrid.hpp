// What follows from the continuous parts of classes and experiments.
#pragma once

#include <string>
#include <vector>

#include "codegen/project/workspace.hpp"

namespace studio {

// Whether it has any continuous state or port, or a state event.
bool is_hybrid(const AtomicClass& atomic);

// The continuous inputs that an output's value names. If it uses a method or a macro, all that any of those names count
// too.
std::vector<std::string> inputs_read_by(const Workspace& workspace, const AtomicClass& atomic, const Port& output);

// Whether a derivative, a crossing or an output may depend on the time itself. In doubt it does.
bool reads_time(const Workspace& workspace, const AtomicClass& atomic);

// Where a state's or port's type is shown or typed, this stands for the type double with the continuous flag.
inline constexpr const char* continuous_type = "continuous double";

template <class Member>
std::string shown_type(const Member& member) {
    return member.continuous ? "continuous " + member.type : member.type;
}

template <class Member>
void set_shown_type(Member& member, const std::string& text) {
    member.continuous = text == continuous_type;
    member.type = member.continuous ? "double" : text;
}

// The experiment's own, or else the one that follows from its length.
double crossing_width_of(const Experiment& experiment);

}  // namespace studio
