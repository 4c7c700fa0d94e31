#include "devs/observe/fingerprint.hpp"

#include <bit>
#include <cinttypes>
#include <cmath>
#include <cstdio>
#include <limits>

#include "devs/kernel/hash.hpp"

namespace devs {
namespace {

std::uint64_t hash_value(std::uint64_t hash, const void* value, const Type& type) {
    switch (type.kind) {
    case Kind::opaque: return hash;
    case Kind::text: return combine(hash, hash_text(empty_text_hash, type.read_text(value)));
    case Kind::record:
        type.fields([&](const Field& field) {
            hash = hash_value(hash, static_cast<const std::byte*>(value) + field.offset, *field.type);
        });
        return hash;
    case Kind::sequence:
        type.elements(
            value, std::numeric_limits<std::size_t>::max(),
            [&](const void* element, const Type& element_type) { hash = hash_value(hash, element, element_type); });
        return combine(hash, type.read(value));
    case Kind::real:
    case Kind::real32:
        // The bits of a NaN differ between processors.
        if (std::isnan(std::bit_cast<double>(type.read(value)))) return combine(hash, ~Bits{0});
        [[fallthrough]];
    default: return combine(hash, type.read(value));
    }
}

}  // namespace

Fingerprint::Fingerprint(Simulation& simulation) : simulation_(simulation) {
    const std::uint8_t bit = simulation.attach(*this);
    components_.reserve(simulation.model().simulators().size());
    for (Simulator* simulator : simulation.model().simulators()) {
        simulator->watchers |= bit;
        components_.push_back(scramble(simulation.model().node_of(*simulator).stream()));
    }
}

void Fingerprint::after_transition(Simulator& simulator, Transition kind) {
    const std::uint64_t when = combine(simulation_.steps(), std::bit_cast<std::uint64_t>(context.now));
    transitions_ += scramble(when ^ (components_[simulator.id] + static_cast<std::uint64_t>(kind)));
}

std::string Fingerprint::text() const {
    std::uint64_t states = 0;
    for (const Simulator* simulator : simulation_.model().simulators()) {
        const Value state = simulation_.model().node_of(*simulator).state();
        states += hash_value(components_[simulator->id], state.address, *state.type);
    }
    char digits[17];
    std::snprintf(digits, sizeof digits, "%016" PRIx64, combine(transitions_, states));
    return digits;
}

}  // namespace devs
