// What the blocking protocol needs to know of a whole model.
#pragma once

#include <string>
#include <vector>

#include "devs/model/route.hpp"

namespace devs {

class Model;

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

// For the `finish` of an atomic that holds entities which wait for room.
void note_blocked();
// After `finish`: names those noted that can never get room again, or is empty. While the model still has events, it
// names none that a signal or a scheduled block further on might free.
std::string take_deadlock_text(const Model& model);

}  // namespace devs
