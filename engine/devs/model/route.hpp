#pragma once

#include <cstdint>

#include "devs/model/prefetch.hpp"

namespace devs {

class Simulator;
struct Junction;
struct RouteList;

// The messages at one input port, without their type.
struct Bag {
    void* data = nullptr;
    Simulator* owner = nullptr;
    std::uint32_t size = 0;
    std::uint32_t capacity = 0;
};

// Where a port's messages go, in one word: nowhere, to a bag, to a list of routes, or on through a coupled model's
// port. The last kind is resolved into the others before a run.
class Route {
public:
    Route() = default;
    explicit Route(Bag* bag) : word_(reinterpret_cast<std::uintptr_t>(bag) | bag_tag) {}
    explicit Route(RouteList* list) : word_(reinterpret_cast<std::uintptr_t>(list) | list_tag) {}
    explicit Route(Junction* junction) : word_(reinterpret_cast<std::uintptr_t>(junction) | junction_tag) {}

    bool empty() const { return word_ == 0; }
    bool is_bag() const { return (word_ & bag_tag) != 0; }
    bool is_list() const { return (word_ & list_tag) != 0; }
    bool is_junction() const { return (word_ & junction_tag) != 0; }

    Bag& bag() const { return *reinterpret_cast<Bag*>(word_ - bag_tag); }
    RouteList& list() const { return *reinterpret_cast<RouteList*>(word_ - list_tag); }
    Junction& junction() const { return *reinterpret_cast<Junction*>(word_ - junction_tag); }

    // Asks the processor for a list, or for a bag with the lines around it, where its Simulator and state usually are.
    void prefetch() const {
        if (!empty()) prefetch_lines<3>(reinterpret_cast<const void*>(word_ - cache_line));
    }

private:
    enum Tag : std::uintptr_t { bag_tag = 1, list_tag = 2, junction_tag = 4 };
    std::uintptr_t word_ = 0;
};

// Its routes follow it in memory.
struct alignas(Route) RouteList {
    std::uint32_t size = 0;
    std::uint32_t capacity = 0;

    Route* begin() { return reinterpret_cast<Route*>(this + 1); }
    Route* end() { return begin() + size; }
};

// A port of a coupled model. Messages never stop here: senders are given its resolved route.
struct Junction {
    Route declared;
    Route resolved;
    bool is_resolved = false;
};

}  // namespace devs
