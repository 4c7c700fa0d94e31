#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "devs/kernel/arena.hpp"
#include "devs/kernel/model_options.hpp"
#include "devs/kernel/node.hpp"
#include "devs/kernel/routing.hpp"
#include "devs/model/builder.hpp"

namespace devs {

// A coupling between continuous ports, of atomics or of coupled models.
struct Wire {
    const double* from;
    const double* to;
    Site site;
};

// All the components of a model, constructed and coupled but not yet initialised. It serves one Simulation.
class Model {
public:
    // Throws a Refusal.
    explicit Model(Root root, const ModelOptions& options = {});

    Node root() const { return {parts_.members.front(), 0}; }
    // By id.
    std::span<Simulator* const> simulators() const { return parts_.simulators; }
    Node node_of(const Simulator& simulator) const;
    std::span<const Member* const> atomic_members() const { return parts_.atomic_members; }
    std::span<const Wire> wires() const { return parts_.wires; }
    Routing& routing() { return parts_.routing; }
    // For bags that outgrow their ports. It belongs here since it must outlive them.
    Arena& step_memory() { return parts_.step_memory; }
    std::size_t bytes_of_atomics() const { return parts_.bytes_of_atomics; }

private:
    class Assembler;

    // Apart, so that a half-built model is destroyed properly when the constructor throws.
    struct Parts {
        ~Parts();

        Arena instances;
        Arena hierarchy;
        Arena step_memory;
        Routing routing;
        std::vector<Member*> members;               // in order of construction
        std::vector<const Member*> atomic_members;  // by `first_id`, without the empty ones
        std::vector<Simulator*> simulators;
        std::vector<Wire> wires;
        std::size_t bytes_of_atomics = 0;
    };

    Parts parts_;
};

}  // namespace devs
