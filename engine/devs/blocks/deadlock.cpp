#include "devs/blocks/deadlock.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "devs/kernel/model.hpp"
#include "devs/kernel/wiring.hpp"
#include "devs/model/context.hpp"

namespace devs {

namespace {

thread_local std::vector<std::uint32_t> noted_as_blocked;

bool is_room_port(const PortInfo& port) { return std::string_view(port.name).ends_with(room_suffix); }

// Entities that arrive only fill a block, unless it joins those of two inputs. Any other input may make room.
bool input_may_make_room(Wiring& wiring, const std::vector<PortInfo>& ports) {
    std::set<std::string_view> entity_inputs;
    for (const PortInfo& port : ports) {
        const std::string_view name = port.name;
        if (port.route && is_room_port(port)) entity_inputs.insert(name.substr(0, name.size() - room_suffix.size()));
    }
    return entity_inputs.size() > 1 || std::any_of(ports.begin(), ports.end(), [&](const PortInfo& port) {
               return port.bag && !is_room_port(port) && !entity_inputs.contains(port.name) &&
                      wiring.senders_to(*port.bag) > 0;
           });
}

// By id: the atomics that may yet make room or be given some.
std::vector<bool> may_get_room(const Model& model) {
    const auto& all = model.simulators();
    std::vector<bool> found(all.size());
    // A hybrid atomic may have a state event at any time.
    const auto is_scheduled = [&](const Simulator* simulator) {
        return simulator->tn.sum != inf || model.node_of(*simulator).type().is_hybrid();
    };
    if (std::none_of(all.begin(), all.end(), is_scheduled)) return found;

    std::vector<const Simulator*> unvisited;
    const auto reach = [&](const Simulator* simulator) {
        if (!found[simulator->id]) unvisited.push_back(simulator);
        found[simulator->id] = true;
    };
    Wiring wiring(model);
    for (const Simulator* simulator : all) {
        if (is_scheduled(simulator) || input_may_make_room(wiring, ports_of_atomic(model, *simulator)))
            reach(simulator);
    }
    while (!unvisited.empty()) {
        const std::vector<PortInfo> ports = ports_of_atomic(model, *unvisited.back());
        unvisited.pop_back();
        for (const PortInfo& port : ports) {
            if (!port.route || !is_room_port(port)) continue;
            for_each_wire_end(*port.route, [&](const Bag& end) {
                // The owner of an observer's tap is no atomic of the model.
                if (end.owner->id < all.size() && all[end.owner->id] == end.owner) reach(end.owner);
            });
        }
    }
    return found;
}

}  // namespace

void forget_blocked() { noted_as_blocked.clear(); }

void note_blocked() { noted_as_blocked.push_back(context.current->id); }

std::string take_deadlock_text(const Model& model) {
    const std::vector<std::uint32_t> blocked = std::exchange(noted_as_blocked, {});
    if (blocked.empty()) return "";
    constexpr int most_names = 12;
    const std::vector<bool> is_free = may_get_room(model);
    std::string names;
    int stuck = 0;
    for (const std::uint32_t id : blocked) {
        if (is_free[id] || ++stuck > most_names) continue;
        names.append(stuck == 1 ? "" : ", ").append(model.node_of(*model.simulators()[id]).path());
    }
    if (stuck == 0) return "";
    if (stuck > most_names) names += " and " + std::to_string(stuck - most_names) + " more";
    return "deadlock: the entities in " + names + " can never leave, since the next block will never have room";
}

}  // namespace devs
