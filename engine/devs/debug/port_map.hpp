#pragma once

#include <string>
#include <unordered_map>

#include "devs/kernel/model.hpp"

namespace devs {

struct PortRef {
    Node node;
    PortInfo info;

    // `in`, `out[2]`.
    std::string name() const;
    // `queue.x.in`.
    std::string path() const;
};

// Throws a Refusal.
PortRef find_port(Node root, std::string_view path);

// Tells whose ports lie along a route, which the running model has no need to know. It learns them as it is asked.
class PortMap {
public:
    explicit PortMap(Model& model) : model_(model) {}

    // The reference lasts as long as the map.
    const PortRef& at(Node node, const PortInfo& port);
    // Calls `visit(from, to)` for each coupling that a message from a port passes, up and down the hierarchy.
    void follow(const PortRef& from, Callback<const PortRef&, const PortRef&> visit);

private:
    void follow(const PortRef& from, Route route, Callback<const PortRef&, const PortRef&> visit);
    const PortRef& target(const PortRef& from, Route route);
    void learn(Node node);

    Model& model_;
    std::unordered_map<const void*, PortRef> ports_;  // by bag, route or junction
};

}  // namespace devs
