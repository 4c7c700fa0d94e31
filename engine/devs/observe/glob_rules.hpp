// Which variables an observe glob takes, for the recorders and for whoever shows what is observed.
#pragma once

#include "devs/text/glob.hpp"

namespace devs {

// Only such a glob takes ports. The root's own have no dot before them, and give way to a component called x or y.
bool names_ports(const std::string& glob, bool starts_with_component);

// Whether the glob matches the variable, or a struct, container or port array around it. Before `name_at` comes the
// path of its component.
bool names_variable(const Glob& glob, std::string_view path, std::size_t name_at, bool is_port);

}  // namespace devs
