#include "devs/kernel/wiring.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "devs/kernel/model.hpp"
#include "devs/model/context.hpp"

namespace devs {
namespace {

thread_local Wiring* present_wiring = nullptr;

}  // namespace

std::vector<PortInfo> ports_of_atomic(const Model& model, const Simulator& simulator) {
    std::vector<PortInfo> ports;
    model.node_of(simulator).for_each_port([&](const PortInfo& port) { ports.push_back(port); });
    return ports;
}

void for_each_wire_end(Route route, Callback<const Bag&> visit) {
    if (route.is_bag()) {
        visit(route.bag());
    } else if (route.is_list()) {
        for (const Route entry : route.list()) for_each_wire_end(entry, visit);
    }
}

Wiring::Wiring(const Model& model) : model_(model) { present_wiring = this; }

Wiring::~Wiring() { present_wiring = nullptr; }

Wiring& Wiring::present() {
    if (present_wiring == nullptr) throw std::logic_error("the wires of a port can be asked for only in init");
    return *present_wiring;
}

int Wiring::senders_to(const Bag& input) {
    if (!has_ends_) {
        for (const Simulator* simulator : model_.simulators()) {
            model_.node_of(*simulator).for_each_port([&](const PortInfo& port) {
                if (port.route) for_each_wire_end(*port.route, [&](const Bag& end) { ends_.push_back(&end); });
            });
        }
        std::sort(ends_.begin(), ends_.end(), std::less<>());
        has_ends_ = true;
    }
    const auto [first, last] = std::equal_range(ends_.begin(), ends_.end(), &input, std::less<>());
    return static_cast<int>(last - first);
}

int Wiring::senders_to_partner_of(const Route& room) {
    const std::vector<PortInfo> ports = ports_of_atomic(model_, *context.current);
    const auto output = std::find_if(ports.begin(), ports.end(), [&](const auto& port) { return port.route == &room; });
    if (output == ports.end()) return 0;
    const auto input = std::find_if(ports.begin(), ports.end(), [&](const PortInfo& port) {
        return port.bag && port.index == output->index && std::string(port.name).append(room_suffix) == output->name;
    });
    return input == ports.end() ? 0 : senders_to(*input->bag);
}

}  // namespace devs
