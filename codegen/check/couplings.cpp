#include "codegen/check/couplings.hpp"

#include <fmt/core.h>

#include "codegen/check/report.hpp"
#include "codegen/check/types.hpp"
#include "codegen/check/values.hpp"
#include "codegen/project/cpp_code.hpp"
#include "codegen/project/endpoint.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

using Problem = std::optional<std::string>;

// What an endpoint names. Without a model, its component or that component's class does not exist.
struct EndOwner {
    const Component* component = nullptr;  // null for the parent
    const ModelClass* model = nullptr;
    ClassRef type;  // of a component
};

struct ResolvedEnd {
    const Port* port = nullptr;
    Problem problem;
};

Problem index_problem(const std::string& name, const std::string& count, const std::string& index) {
    if (count.empty() && !index.empty()) return fmt::format("'{}' is not an array, so it takes no index.", name);
    if (!count.empty() && index.empty())
        return fmt::format("'{0}' is an array, so it needs an index: {0}[0], or {0}[i] with a count.", name);
    return value_problem("int", index);
}

std::string direction_problem(const Endpoint& end, bool is_source) {
    if (end.is_parent())
        return is_source ? fmt::format("'{}' is an output of this class, so a coupling can only end there.", end.port)
                         : fmt::format("'{}' is an input of this class, so a coupling can only start there.", end.port);
    return fmt::format(fmt::runtime(is_source ? "'{}.{}' is an input, so a coupling can only end there."
                                              : "'{}.{}' is an output, so a coupling can only start there."),
                       end.component, end.port);
}

ResolvedEnd resolve_end(const CoupledClass& coupled, const Endpoint& end, EndOwner owner, bool is_source, bool hints) {
    if (end.component.empty() || end.port.empty())
        return {.problem = fmt::format("'{}' is not a port. Write component.port or parent.port.", to_string(end))};
    if (!owner.component && !end.is_parent()) {
        std::vector<std::string_view> names = hints ? names_of(coupled.components) : std::vector<std::string_view>();
        names.emplace_back("parent");
        return {.problem =
                    fmt::format("There is no component '{}'.{}", end.component, suggestion(end.component, names))};
    }
    if (!owner.model) return {};

    const bool wants_output = is_source != end.is_parent();
    const std::vector<Port>& ports = wants_output ? owner.model->outputs : owner.model->inputs;
    const Port* port = find_named(ports, end.port);
    if (!port && find_named(wants_output ? owner.model->inputs : owner.model->outputs, end.port))
        return {.problem = direction_problem(end, is_source)};
    if (!port)
        return {.problem = fmt::format("{} has no {} '{}'.{}", owner.model->name, wants_output ? "output" : "input",
                                       end.port, suggestion(end.port, names_of(ports)))};
    const Problem problem =
        index_problem(end.component, owner.component ? owner.component->count : "", end.component_index);
    return {port, problem ? problem : index_problem(end.port, port->count, end.port_index)};
}

bool same_index(const std::string& a, const std::string& b) { return Code(a).normal_text() == Code(b).normal_text(); }

bool same_end(const Endpoint& a, const Endpoint& b) {
    return a.component == b.component && a.port == b.port && same_index(a.component_index, b.component_index) &&
           same_index(a.port_index, b.port_index);
}

Problem pair_problem(const Endpoint& from, const Endpoint& to) {
    if (from.component != to.component) return std::nullopt;
    if (from.is_parent())
        return "An input of a coupled class cannot go straight to its output. Put a component between them.";
    if (!same_index(from.component_index, to.component_index)) return std::nullopt;
    return fmt::format("'{}' cannot be coupled to itself. Put another component between its ports.", from.component);
}

Problem continuity_problem(const Endpoint& from, const Port* source, const Endpoint& to, const Port* target) {
    if (!source || !target || source->continuous == target->continuous) return std::nullopt;
    return fmt::format("'{}' is continuous, but '{}' carries messages. A continuous wire needs two continuous ports.",
                       to_string(source->continuous ? from : to), to_string(source->continuous ? to : from));
}

std::string two_sources_problem(const Coupling& earlier) {
    return fmt::format("The continuous port '{}' already has its value from '{}', and can take only one.",
                       to_string(earlier.to), to_string(earlier.from));
}

std::string two_receivers_problem(const Coupling& earlier) {
    return fmt::format(
        "'{}' already feeds '{}', and both would get every entity. Put a router such as RoundRobin between them, or a "
        "Clone if you mean copies.",
        to_string(earlier.from), to_string(earlier.to));
}

// The ports of a class and of its components, and which of them have a coupling.
class Wiring {
public:
    Wiring(const Report& report, const CoupledClass& coupled) {
        add("parent", {nullptr, &coupled});
        for (const Component& component : coupled.components) {
            const ClassRef model = report.find_class(component.class_name);
            add(component.name, {&component, model ? model.operator->() : nullptr, model});
        }
    }

    EndOwner owner(std::string_view name) const {
        const auto found = nodes_.find(name);
        return found == nodes_.end() ? EndOwner() : found->second.owner;
    }

    void connect(std::string_view name, const Port* port) {
        if (port) nodes_.at(name).connected.push_back(port);
    }

    // Calls visit(key, index, port) for each port without a coupling.
    template <class Visit>
    void for_each_loose_port(std::string_view name, const Visit& visit) {
        Node& node = nodes_.at(name);
        if (!node.owner.model) return;
        std::ranges::sort(node.connected);
        for (const auto& [key, ports] :
             {std::pair("inputs", &node.owner.model->inputs), std::pair("outputs", &node.owner.model->outputs)})
            for (const Port& port : *ports)
                if (!port.optional && !std::ranges::binary_search(node.connected, &port) &&
                    !is_room_partner(node.owner.type, port, ports == &node.owner.model->outputs))
                    visit(key, &port - ports->data(), port);
    }

private:
    struct Node {
        EndOwner owner;
        std::vector<const Port*> connected;
    };

    void add(std::string_view name, EndOwner owner) { nodes_.emplace(name, Node{owner}); }

    std::unordered_map<std::string_view, Node> nodes_;
};

void warn_of_loose_ports(Report& report, const Place& owner, const CoupledClass& coupled, Wiring& wiring) {
    wiring.for_each_loose_port("parent", [&](std::string_view key, std::ptrdiff_t item, const Port& port) {
        report.warning(place_in(owner, key, item),
                       fmt::format("The {} '{}' is not connected inside.", key.substr(0, key.size() - 1), port.name));
    });
    for (int k = 0; k < std::ssize(coupled.components); ++k) {
        const std::string& name = coupled.components[k].name;
        wiring.for_each_loose_port(name, [&](std::string_view key, std::ptrdiff_t, const Port& port) {
            report.warning(
                place_in(owner, "components", k, fmt::format("{}.{}", key, port.name)),
                fmt::format("The {} '{}.{}' is not connected.", key.substr(0, key.size() - 1), name, port.name));
        });
    }
}

}  // namespace

void check_couplings(Report& report, const CoupledClass& coupled) {
    const Place owner{.section = Section::coupled, .owner = coupled.name};
    Wiring wiring(report, coupled);
    WireRules rules(report.workspace(), coupled);
    std::unordered_map<std::string, const Coupling*> blocking_wires;    // by source
    std::unordered_map<std::string, const Coupling*> continuous_wires;  // by target
    for (int k = 0; k < std::ssize(coupled.couplings); ++k) {
        const Coupling& coupling = coupled.couplings[k];
        const auto refuse = [&](std::string_view field, const Problem& problem) {
            if (problem) report.error(place_in(owner, "couplings", k, field), *problem);
            return problem.has_value();
        };
        bool refused = false;
        const Port* source = nullptr;
        const Port* target = nullptr;
        for (const Endpoint* end : {&coupling.from, &coupling.to}) {
            const bool is_source = end == &coupling.from;
            const ResolvedEnd resolved =
                resolve_end(coupled, *end, wiring.owner(end->component), is_source, report.wants_suggestions());
            wiring.connect(end->component, resolved.port);
            (is_source ? source : target) = resolved.port;
            refused |= refuse(is_source ? "from" : "to", resolved.problem);
        }
        refused = refused || refuse("", pair_problem(coupling.from, coupling.to)) ||
                  refuse("", continuity_problem(coupling.from, source, coupling.to, target)) ||
                  refuse("", rules.generic_type_problem(coupling.from, coupling.to));
        // Where a count may switch a wire off, only the built model can tell.
        if (!refused && coupling.count.empty() && rules.can_block(coupling.from, coupling.to)) {
            const auto [earlier, is_first] = blocking_wires.emplace(to_string(coupling.from), &coupling);
            if (!is_first) refuse("", two_receivers_problem(*earlier->second));
        }
        if (!refused && coupling.count.empty() && target && target->continuous) {
            const auto [earlier, is_first] = continuous_wires.emplace(to_string(coupling.to), &coupling);
            if (!is_first) refuse("", two_sources_problem(*earlier->second));
        }
        refuse("count", value_problem("int", coupling.count));
    }
    warn_of_loose_ports(report, owner, coupled, wiring);
}

WireRules::WireRules(const Workspace& workspace, const CoupledClass& coupled)
    : workspace_(workspace), coupled_(coupled), types_(workspace, coupled), rooms_(workspace) {}

bool WireRules::can_block(const Endpoint& from, const Endpoint& to) {
    return !rooms_.partner(coupled_, from, true).empty() && !rooms_.partner(coupled_, to, false).empty();
}

Problem WireRules::generic_type_problem(const Endpoint& from, const Endpoint& to) const {
    const std::optional<TypeClash> clash = types_.clash(from, to);
    if (!clash || !certainly_differ(workspace_, clash->sent, clash->taken)) return std::nullopt;
    return fmt::format("'{}' sends {}, but '{}' takes {}. A generic block carries the type of its other wires.",
                       to_string(from), clash->sent, to_string(to), clash->taken);
}

Problem WireRules::new_wire_problem(const Endpoint& from, const Endpoint& to) {
    const auto resolve = [&](const Endpoint& end, bool is_source) {
        EndOwner owner{nullptr, &coupled_};
        if (!end.is_parent()) {
            const Component* component = find_named(coupled_.components, end.component);
            const ClassRef model = component ? workspace_.find_class(component->class_name) : ClassRef();
            if (component && !model)
                return ResolvedEnd{.problem = "There is no class '" + component->class_name + "'."};
            owner = {component, model.operator->()};
        }
        return resolve_end(coupled_, end, owner, is_source, true);
    };
    const ResolvedEnd source = resolve(from, true);
    const ResolvedEnd target = resolve(to, false);
    if (source.problem) return source.problem;
    if (target.problem) return target.problem;
    if (Problem problem = pair_problem(from, to)) return problem;
    if (Problem problem = continuity_problem(from, source.port, to, target.port)) return problem;
    if (Problem problem = generic_type_problem(from, to)) return problem;
    if (!types_.is_generic(from, true) && !types_.is_generic(to, false) &&
        certainly_differ(workspace_, source.port->type, target.port->type))
        return fmt::format("'{}' sends {}, but '{}' takes {}.", to_string(from), source.port->type, to_string(to),
                           target.port->type);
    for (const Coupling& coupling : coupled_.couplings) {
        if (target.port->continuous && coupling.count.empty() && same_end(coupling.to, to) &&
            !same_end(coupling.from, from))
            return two_sources_problem(coupling);
        if (!same_end(coupling.from, from)) continue;
        if (same_end(coupling.to, to)) return "These ports are connected already.";
        if (coupling.count.empty() && can_block(from, to) && can_block(from, coupling.to))
            return two_receivers_problem(coupling);
    }
    return std::nullopt;
}

}  // namespace studio
