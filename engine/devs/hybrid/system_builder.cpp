// From the hybrid atomics of a model and their continuous wires to independent systems of equations.
#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "devs/hybrid/system.hpp"
#include "devs/kernel/errors.hpp"

namespace devs {
namespace {

// The derivative of `count` states that have none.
void stand_still(Simulator* /*first*/, std::size_t count, Feeds /*feeds*/, const volatile double* /*states*/,
                 volatile double* rates) {
    for (std::size_t state = 0; state < count; ++state) rates[state] = 0;
}

class SystemBuilder {
public:
    explicit SystemBuilder(const Model& model) {
        for (const Member* member : model.atomic_members()) {
            for (int index = 0; member->type->is_hybrid() && index < member->count; ++index) {
                atomics_.push_back({{member, index}, equations_of({member, index})});
            }
        }
        for (const Wire& wire : model.wires()) wires_into_[wire.to].push_back(&wire);
        for (std::size_t atomic = 0; atomic < atomics_.size(); ++atomic) add_sources(atomic);
        groups_.resize(atomics_.size());
        std::iota(groups_.begin(), groups_.end(), 0);
        for (std::size_t atomic = 0; atomic < atomics_.size(); ++atomic) connect_inputs(atomic);
    }

    std::vector<System> systems() {
        std::vector<System> systems;
        std::vector<std::size_t> system_of(atomics_.size());
        for (std::size_t atomic = 0; atomic < atomics_.size(); ++atomic) {
            const std::size_t first = group_of(atomic);
            system_of[atomic] = first == atomic ? systems.size() : system_of[first];
            if (first == atomic) systems.emplace_back();
            join(systems[system_of[atomic]], atomics_[atomic]);
        }
        for (std::size_t atomic = 0; atomic < atomics_.size(); ++atomic) {
            add_part(systems[system_of[atomic]], atomics_[atomic]);
            add_copies_for_outputs(systems[system_of[atomic]], atomics_[atomic]);
        }
        for (Source* source : dependency_order()) {
            add_output(systems[system_of[source->atomic]], atomics_[source->atomic], *source);
        }
        return systems;
    }

private:
    struct Source;
    struct HybridAtomic {
        Node node;
        Equations equations;
        std::size_t first_state = 0;         // in its system
        std::vector<const Source*> sources;  // of its inputs; null for one without

        System::Owner owner() const { return {&node.simulator(), node.model(), node.flow()}; }
    };
    struct Supply {
        Source* source = nullptr;
        const Wire* last_wire = nullptr;
    };
    struct Source {
        enum class Mark { unseen, open, done };

        std::size_t atomic;
        const Equations::Port* port;
        std::vector<double*> ports;
        std::vector<Supply> needs;
        Mark mark = Mark::unseen;
    };

    void add_sources(std::size_t atomic) {
        for (const Equations::Port& port : atomics_[atomic].equations.outputs) {
            sources_.emplace(port.value, Source{atomic, &port, {port.value}});
        }
    }

    std::string path_of(std::size_t atomic, const Equations::Port& port, Direction direction) const {
        return join_path(atomics_[atomic].node.path(), port_name({port.name, port.index, direction}));
    }
    std::string path_of(const Source& source) const { return path_of(source.atomic, *source.port, Direction::output); }

    // Follows the wires back through the ports of coupled models.
    std::vector<Supply> supplies_of(const double* input) {
        std::vector<Supply> supplies;
        std::vector<std::pair<const double*, const Wire*>> open{{input, nullptr}};
        while (!open.empty() && supplies.size() < 2) {
            const auto [port, last_wire] = open.back();
            open.pop_back();
            if (const auto source = sources_.find(port); source != sources_.end()) {
                supplies.push_back({&source->second, last_wire});
            } else if (const auto wires = wires_into_.find(port); wires != wires_into_.end()) {
                for (const Wire* wire : wires->second) open.emplace_back(wire->from, last_wire ? last_wire : wire);
            }
        }
        return supplies;
    }

    void connect_inputs(std::size_t atomic) {
        const Equations& equations = atomics_[atomic].equations;
        for (const Equations::Port& input : equations.inputs) {
            const std::vector<Supply> supplies = supplies_of(input.value);
            atomics_[atomic].sources.push_back(supplies.empty() ? nullptr : supplies[0].source);
            if (supplies.empty()) continue;
            if (supplies.size() > 1) {
                refuse("the continuous input " + path_of(atomic, input, Direction::input) + " has two sources, " +
                           path_of(*supplies[1].source) + " and " + path_of(*supplies[0].source) +
                           ", but can take only one",
                       supplies[0].last_wire->site);
            }
            Source& source = *supplies[0].source;
            source.ports.push_back(input.value);
            const auto [first, second] = std::minmax({group_of(atomic), group_of(source.atomic)});
            groups_[second] = first;
            for (const Equations::Port& output : equations.outputs) {
                if (std::find(output.reads.begin(), output.reads.end(), std::string_view(input.name)) !=
                    output.reads.end()) {
                    sources_.at(output.value).needs.push_back(supplies[0]);
                }
            }
        }
    }

    // The first atomic of those that are wired together.
    std::size_t group_of(std::size_t atomic) {
        while (groups_[atomic] != atomic) atomic = groups_[atomic] = groups_[groups_[atomic]];
        return atomic;
    }

    // A source, and how many of its needs have been visited.
    using Trail = std::vector<std::pair<Source*, std::size_t>>;

    // Without recursion, since a chain of outputs may be long.
    std::vector<Source*> dependency_order() {
        std::vector<Source*> order;
        Trail trail;
        const auto visit = [&](Supply supply) {
            if (supply.source->mark == Source::Mark::open) refuse_loop(trail, supply);
            if (supply.source->mark == Source::Mark::done) return;
            supply.source->mark = Source::Mark::open;
            trail.emplace_back(supply.source, 0);
        };
        for (const HybridAtomic& atomic : atomics_) {
            for (const Equations::Port& output : atomic.equations.outputs) {
                for (visit({&sources_.at(output.value)}); !trail.empty();) {
                    if (auto& [source, visited] = trail.back(); visited < source->needs.size()) {
                        visit(source->needs[visited++]);
                    } else {
                        source->mark = Source::Mark::done;
                        order.push_back(source);
                        trail.pop_back();
                    }
                }
            }
        }
        return order;
    }

    [[noreturn]] void refuse_loop(const Trail& trail, Supply closing) const {
        constexpr int most_names = 12;
        std::string names = path_of(*closing.source);
        int count = 0;
        for (auto step = trail.rbegin(); step->first != closing.source; ++step) {
            if (++count <= most_names) names += " -> " + (count < most_names ? path_of(*step->first) : "...");
        }
        refuse("algebraic loop: " + names + " -> " + path_of(*closing.source) +
                   "; each of these outputs reads the one before it, so put a continuous state between two of them",
               closing.last_wire->site);
    }

    // The number in its system of the state that an output is.
    int state_of(const Source* source) const {
        if (source == nullptr || source->port->state == nullptr) return Feeds::no_state;
        const HybridAtomic& atomic = atomics_[source->atomic];
        std::size_t state = 0;
        while (atomic.equations.states[state].value != source->port->state) ++state;
        return static_cast<int>(atomic.first_state + state);
    }

    void add_output(System& system, const HybridAtomic& atomic, const Source& source) const {
        const Equations::Port& output = *source.port;
        if (output.state == nullptr) {
            system.outputs.push_back({atomic.owner(), output.expression, output.index, source.ports});
            return;
        }
        const auto state = static_cast<std::size_t>(state_of(&source));
        for (double* port : source.ports) system.copies.push_back({port, state});
    }

    void add_part(System& system, const HybridAtomic& atomic) const {
        if (atomic.equations.derivative == nullptr) {
            const std::size_t states = atomic.equations.states.size();
            if (states > 0) system.parts.push_back({nullptr, states, stand_still, atomic.first_state});
            return;
        }
        const Node previous{atomic.node.member, atomic.node.index - 1};
        if (previous.index >= 0 && atomic.first_state > 0 &&
            system.states[atomic.first_state - 1].simulator == &previous.simulator()) {
            ++system.parts.back().count;
        } else {
            system.parts.push_back({&atomic.node.simulator(), 1, atomic.equations.derivative, atomic.first_state});
        }
        for (const Source* source : atomic.sources) system.parts.back().feeds.push_back(state_of(source));
    }

    void add_copies_for_outputs(System& system, const HybridAtomic& atomic) const {
        const Equations& equations = atomic.equations;
        if (std::all_of(equations.outputs.begin(), equations.outputs.end(),
                        [](const auto& output) { return output.state != nullptr; }))
            return;
        for (std::size_t state = 0; state < equations.states.size(); ++state) {
            system.copies_for_outputs.push_back({equations.states[state].value, atomic.first_state + state});
        }
        const auto copy = [&](double* port, const Source* source) {
            const int state = state_of(source);
            if (state != Feeds::no_state) system.copies_for_outputs.push_back({port, static_cast<std::size_t>(state)});
        };
        for (std::size_t input = 0; input < equations.inputs.size(); ++input)
            copy(equations.inputs[input].value, atomic.sources[input]);
        for (const Equations::Port& output : equations.outputs) copy(output.value, &sources_.at(output.value));
    }

    static void join(System& system, HybridAtomic& atomic) {
        const Equations& equations = atomic.equations;
        atomic.first_state = system.states.size();
        for (const auto& state : equations.states) system.states.push_back({state, &atomic.node.simulator()});
        for (const auto& event : equations.events) system.events.push_back({atomic.owner(), event});
        system.flows.push_back(atomic.owner().flow);
        system.reads_time |= equations.reads_time;
    }

    std::vector<HybridAtomic> atomics_;
    std::unordered_map<const double*, std::vector<const Wire*>> wires_into_;
    std::unordered_map<const double*, Source> sources_;
    std::vector<std::size_t> groups_;
};

}  // namespace

std::vector<System> systems_of(const Model& model) { return SystemBuilder(model).systems(); }

}  // namespace devs
