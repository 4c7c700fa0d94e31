#include "devs/kernel/routing.hpp"

#include <algorithm>
#include <functional>
#include <new>

namespace devs {
namespace {

// Lists up to this long are copied into those that use them, which saves a sender the nested call.
constexpr std::uint32_t longest_copied_list = 4;

bool passes_junction(Route route) {
    return route.is_junction() || (route.is_list() && std::any_of(route.list().begin(), route.list().end(),
                                                                  [](Route entry) { return entry.is_junction(); }));
}

}  // namespace

RouteList* Routing::new_list(std::size_t capacity) {
    void* const memory = lists_.allocate(sizeof(RouteList) + capacity * sizeof(Route), alignof(RouteList));
    return new (memory) RouteList{0, static_cast<std::uint32_t>(capacity)};
}

void Routing::append(Route& route, Route target) {
    if (route.empty()) {
        route = target;
        return;
    }
    if (!route.is_list()) {
        RouteList* const list = new_list(2);
        list->begin()[list->size++] = route;
        route = Route(list);
    } else if (RouteList& full = route.list(); full.size == full.capacity && lists_.extend(full.end(), sizeof(Route))) {
        ++full.capacity;
    } else if (full.size == full.capacity) {
        RouteList* const list = new_list(std::size_t{2} * full.size);
        list->size = full.size;
        std::copy(full.begin(), full.end(), list->begin());
        route = Route(list);
    }
    RouteList& list = route.list();
    list.begin()[list.size++] = target;
}

void Routing::connect(Route& output, Route target) {
    append(output, target);
    if (target.is_junction()) indirect_.push_back(&output);
}

void Routing::resolve() {
    std::sort(indirect_.begin(), indirect_.end(), std::less<>());
    indirect_.erase(std::unique(indirect_.begin(), indirect_.end()), indirect_.end());
    before_resolving_.reserve(indirect_.size());
    for (Route* const output : indirect_) {
        before_resolving_.emplace_back(output, *output);
        *output = resolved(*output);
    }
    indirect_ = std::vector<Route*>();
}

Route Routing::resolved(Route route) {
    if (!passes_junction(route)) return route;
    if (route.is_junction()) {
        Junction& junction = route.junction();
        if (!junction.is_resolved) junction.resolved = resolved(junction.declared);
        junction.is_resolved = true;
        return junction.resolved;
    }

    const std::size_t first = gathered_.size();
    for (const Route entry : route.list()) {
        const Route target = resolved(entry);
        if (target.is_list() && target.list().size <= longest_copied_list) {
            gathered_.insert(gathered_.end(), target.list().begin(), target.list().end());
        } else if (!target.empty()) {
            gathered_.push_back(target);
        }
    }
    const std::size_t size = gathered_.size() - first;
    Route flat = size == 1 ? gathered_.back() : Route();
    if (size > 1) {
        flat = Route(new_list(size));
        flat.list().size = flat.list().capacity;
        std::copy_n(&gathered_[first], size, flat.list().begin());
    }
    gathered_.resize(first);
    return flat;
}

Route Routing::declared(const Route& output) const {
    const auto found = std::partition_point(before_resolving_.begin(), before_resolving_.end(),
                                            [&](const auto& entry) { return std::less<>()(entry.first, &output); });
    if (found != before_resolving_.end() && found->first == &output) return found->second;
    const auto tapped = untapped_.find(&output);
    return tapped == untapped_.end() ? output : tapped->second;
}

void Routing::add_tap(Route& output, Bag& tap) {
    // The list that the output has now may be shared, so it gets one of its own around it.
    if (untapped_.emplace(&output, output).second) {
        RouteList* const list = new_list(2);
        if (!output.empty()) list->begin()[list->size++] = output;
        output = Route(list);
    }
    append(output, Route(&tap));
}

void Routing::remove_tap(Route& output, const Bag& tap) {
    RouteList& list = output.list();
    const Route* const end =
        std::remove_if(list.begin(), list.end(), [&](Route entry) { return entry.is_bag() && &entry.bag() == &tap; });
    list.size = static_cast<std::uint32_t>(end - list.begin());

    const auto untapped = untapped_.find(&output);
    if (list.size == (untapped->second.empty() ? 0 : 1)) {
        output = untapped->second;
        untapped_.erase(untapped);
    }
}

}  // namespace devs
