#include "devs/debug/port_map.hpp"

#include <optional>

#include "devs/debug/components.hpp"
#include "devs/kernel/errors.hpp"
#include "devs/observe/variables.hpp"

namespace devs {

std::string PortRef::name() const { return port_name(info).substr(2); }

std::string PortRef::path() const { return join_path(node.path(), port_name(info)); }

PortRef find_port(Node root, std::string_view path) {
    const PathSplit split = split_path(root, path);
    std::optional<PortRef> found;
    split.node.for_each_port([&](const PortInfo& port) {
        if (port_name(port) == split.rest) found = {split.node, port};
    });
    if (found) return *found;
    throw Refusal("'" + std::string(path) + "' is no port; an input is named as in queue.x.in");
}

const PortRef& PortMap::at(Node node, const PortInfo& port) {
    const void* key = port.junction;
    if (port.bag != nullptr) key = port.bag;
    if (port.route != nullptr) key = port.route;
    return ports_.try_emplace(key, PortRef{node, port}).first->second;
}

void PortMap::learn(Node node) {
    node.for_each_port([&](const PortInfo& port) { at(node, port); });
}

const PortRef& PortMap::target(const PortRef& from, Route route) {
    const void* const key = route.is_bag() ? static_cast<const void*>(&route.bag()) : &route.junction();
    if (const auto known = ports_.find(key); known != ports_.end()) return known->second;
    if (route.is_bag()) {
        learn(model_.node_of(*route.bag().owner));
    } else {
        const Node scope = from.info.direction == Direction::output ? from.node.parent() : from.node;
        learn(scope);
        for (const Member* member : scope.members()) {
            for (int index = 0; !member->type->is_atomic() && index < member->count; ++index) learn({member, index});
        }
    }
    return ports_.at(key);
}

void PortMap::follow(const PortRef& from, Callback<const PortRef&, const PortRef&> visit) {
    if (from.info.route != nullptr) follow(from, model_.routing().declared(*from.info.route), visit);
    if (from.info.junction != nullptr) follow(from, from.info.junction->declared, visit);
}

void PortMap::follow(const PortRef& from, Route route, Callback<const PortRef&, const PortRef&> visit) {
    if (route.is_list()) {
        for (const Route entry : route.list()) follow(from, entry, visit);
    } else if (!route.empty()) {
        const PortRef& to = target(from, route);
        visit(from, to);
        follow(to, visit);
    }
}

}  // namespace devs
