// What the blocking protocol needs to know of a whole model.
#pragma once

#include <string>
#include <vector>

#include "devs/model/class.hpp"

namespace devs {

class Model;

inline constexpr std::string_view room_suffix = "_room";

std::vector<PortInfo> ports_of_atomic(const Model& model, const Simulator& simulator);
void for_each_wire_end(Route route, Callback<const Bag&> visit);

// Tells the atomics of a model how they are wired, for as long as it exists on their thread. A model that does not ask
// pays nothing.
class Wiring {
public:
    explicit Wiring(const Model& model);
    Wiring(const Wiring&) = delete;
    Wiring& operator=(const Wiring&) = delete;
    ~Wiring();

    // Throws std::logic_error outside `init`.
    static Wiring& present();

    // How many wires from atomics end at an input.
    int senders_to(const Bag& input);
    // The same for the input `in` of the running atomic, given its output `in_room`.
    int senders_to_partner_of(const Route& room);

private:
    const Model& model_;
    std::vector<const Bag*> ends_;  // of all wires, sorted
    bool has_ends_ = false;
};

}  // namespace devs
