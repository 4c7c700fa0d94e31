// The ports that the blocking protocol adds behind a wire.
//
// An atomic's port `out` takes part if the class also has an input `out_room` of the type devs::Room, and its input
// `in` if it has such an output `in_room`. A wire between two ports that take part also couples these partners, the
// other way round. A port of a coupled class takes part, with a partner that nobody declares, if one that it is wired
// to inside does.
#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>

#include "codegen/project/workspace.hpp"

namespace studio {

inline constexpr const char* room_type = "devs::Room";

// The partner that an atomic declares for one of its ports, or null.
const Port* room_partner(const AtomicClass& atomic, std::string_view port, bool is_output);
// Whether a port is such a partner. Diagrams leave those out.
bool is_room_partner(const ClassRef& model, const Port& port, bool is_output);

// Finds partners through the hierarchy, and remembers them. The workspace must outlive it.
class RoomPorts {
public:
    explicit RoomPorts(const Workspace& workspace) : workspace_(workspace) {}

    // Empty if the port takes no part.
    const std::string& partner(const ClassRef& model, const std::string& port, bool is_output);
    const std::string& partner(const CoupledClass& coupled, const Endpoint& end, bool is_source);

private:
    using Key = std::tuple<const ModelClass*, std::string, bool>;

    ClassRef class_at(const CoupledClass& coupled, const Endpoint& end);
    bool takes_part(const ClassRef& model, const std::string& port, bool is_output, std::set<Key>& visited);

    const Workspace& workspace_;
    std::map<Key, std::string> partners_;
    std::map<const CoupledClass*, std::map<std::string_view, ClassRef>> components_;
};

}  // namespace studio
