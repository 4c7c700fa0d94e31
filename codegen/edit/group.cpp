#include <fmt/core.h>

#include "codegen/edit/diagram_parts.hpp"
#include "codegen/edit/globs.hpp"
#include "codegen/edit/grouping.hpp"
#include "codegen/edit/unique_names.hpp"
#include "codegen/project/cpp_code.hpp"
#include "codegen/project/endpoint.hpp"
#include "codegen/project/port_types.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

bool has_index(const Endpoint& end) { return !end.component_index.empty() || !end.port_index.empty(); }

class Grouping {
public:
    Grouping(const Workspace& workspace, const CoupledClass& old, const DiagramPart& part,
             const std::string& class_name)
        : workspace_(workspace), old_(old), part_(part), parent_(old), group_(extract_part(old, part)) {
        for (const Component& component : old.components) components_.emplace(component.name, &component);
        group_.name = class_name;
        name_ = unique_component_name(workspace, old, class_name);
    }

    // Fails for a cut wire whose type is not known.
    std::optional<std::string> cut_wires() {
        parent_.couplings.clear();
        const PortTypes types(workspace_, old_);
        for (const Coupling& coupling : old_.couplings) {
            const bool leaves = inside(coupling.from.component);
            if (leaves != inside(coupling.to.component)) {
                const Port* port = source_port(coupling.from);
                if (!port)
                    return fmt::format("There is no port '{}'. Mend or delete its wire first.",
                                       to_string(coupling.from));
                cut(coupling, {.type = types.type_of(coupling.from.component, *port), .continuous = port->continuous},
                    leaves);
            } else if (!leaves) {
                parent_.couplings.push_back(coupling);
            }
        }
        return std::nullopt;
    }

    void replace_components() {
        Component component{.name = name_, .class_name = group_.name, .stream = "", .position = diagram_corner(group_)};
        group_.sysparams = used_sysparams(group_, old_.sysparams);
        for (Variable& sysparam : group_.sysparams) {
            component.sysparams.push_back({sysparam.name, "p." + sysparam.name});
            sysparam.comments.clear();
            if (!Code(sysparam.value).outer_uses("p").empty()) sysparam.value.clear();
        }
        *find_named(parent_.components, group_.components.front().name) = component;
        std::erase_if(parent_.components, [&](const Component& other) { return inside(other.name); });
        parent_.notes.clear();
        for (int k = 0; k < std::ssize(old_.notes); ++k)
            if (!part_.notes.contains(k)) parent_.notes.push_back(old_.notes[k]);

        std::vector<std::string> order = priority_order(old_);
        *std::ranges::find_if(order, [&](const std::string& name) { return inside(name); }) = name_;
        std::erase_if(order, [&](const std::string& name) { return inside(name); });
        std::set<std::string> named(old_.select.begin(), old_.select.end());
        if (!group_.select.empty()) named.insert(name_);
        set_priority_order(parent_, order, named);
    }

    std::vector<std::string> notices() const {
        std::vector<std::string> found;
        if (auto notice = bag_order_notice()) found.push_back(*notice);
        const bool has_classic_run = std::ranges::any_of(
            workspace_.main.project.experiments, [](const Experiment& e) { return e.formalism == Formalism::classic; });
        if (const auto jump = first_jump(priority_order(old_)); jump && (has_classic_run || !old_.select.empty()))
            found.push_back(fmt::format("Under Classic DEVS, '{}' now goes before '{}' when both are imminent.",
                                        jump->second, jump->first));
        return found;
    }

    void store(Workspace& workspace) {
        const PathRule rule = [&](std::span<const Symbol> steps) {
            const Symbol& step = steps.front();
            const bool moves = step.kind == Symbol::Kind::component && step.owner == old_.name && inside(step.name);
            return moves ? PathChange{PathChange::Kind::replaced, name_ + "." + step.name} : PathChange();
        };
        Project& project = workspace.main.project;
        for (Experiment& experiment : project.experiments) follow_globs(workspace, experiment, rule);
        const auto place = project.coupleds.begin() + (&old_ - project.coupleds.data());
        *place = std::move(parent_);
        project.coupleds.insert(place, std::move(group_));
    }

    bool is_empty() const { return group_.components.empty(); }
    const std::string& name() const { return name_; }

private:
    using Jump = std::pair<std::string, std::string>;  // a component that stays, and a later one that moves before it

    bool inside(const std::string& name) const { return part_.components.contains(name); }

    ClassRef class_of(const Endpoint& end) const {
        const auto found = components_.find(end.component);
        return found == components_.end() ? ClassRef() : workspace_.find_class(found->second->class_name);
    }

    const Port* source_port(const Endpoint& from) const {
        if (from.is_parent()) return find_named(old_.inputs, from.port);
        const ClassRef model = class_of(from);
        return model ? find_named(model->outputs, from.port) : nullptr;
    }

    // Wires from one source share a port. A counted wire keeps its count on the side that has an index; with an index
    // on both, it goes through a port array.
    void cut(const Coupling& coupling, Port carrier, bool leaves) {
        const bool counted_source = !coupling.count.empty() && has_index(coupling.from);
        const bool is_array = counted_source && has_index(coupling.to);
        std::string& shared = shared_ports_[to_string(coupling.from)];
        std::string port = counted_source ? "" : shared;
        const bool is_new = port.empty();
        if (is_new) {
            port = leaves ? output_names_.take(coupling.from.port) : input_names_.take(coupling.to.port);
            carrier.name = port;
            if (is_array) carrier.count = coupling.count;
            (leaves ? group_.outputs : group_.inputs).push_back(std::move(carrier));
            if (!counted_source) shared = port;
        }
        const Endpoint outer{name_, "", port, is_array ? "i" : ""};
        const Endpoint inner{"parent", "", port, outer.port_index};
        if (is_new)
            (leaves ? group_ : parent_)
                .couplings.push_back({coupling.from, leaves ? inner : outer, counted_source ? coupling.count : ""});
        (leaves ? parent_ : group_)
            .couplings.push_back({.from = leaves ? outer : inner,
                                  .to = coupling.to,
                                  .count = counted_source && !is_array ? "" : coupling.count,
                                  .comments = coupling.comments});
    }

    // The group takes the place of its first member in an order.
    std::optional<Jump> first_jump(const std::vector<std::string>& order) const {
        const auto is_inside = [&](const std::string& name) { return inside(name); };
        const auto stays = std::find_if_not(std::ranges::find_if(order, is_inside), order.end(), is_inside);
        const auto moves = std::find_if(stays, order.end(), is_inside);
        return moves == order.end() ? std::nullopt : std::optional(Jump(*stays, *moves));
    }

    // Messages that enter a coupled class by different ports may still meet in one bag.
    std::optional<std::string> bag_order_notice() const {
        std::map<std::string, std::set<std::string>> senders;
        for (const Coupling& coupling : old_.couplings) {
            const Endpoint& to = coupling.to;
            senders[class_of(to).atomic ? to.component + "." + to.port : to.component].insert(coupling.from.component);
        }
        const std::string& first = group_.components.front().name;
        for (const auto& [receiver, names] : senders) {
            if (names.size() < 2) continue;
            std::map<const Component*, std::string> declared{{components_.at(first), first}};
            for (const std::string& name : names)
                if (const auto found = components_.find(name); found != components_.end())
                    declared[found->second] = name;
            std::vector<std::string> order;
            order.reserve(declared.size());
            for (const auto& [component, name] : declared) order.push_back(name);
            if (const auto jump = first_jump(order))
                return fmt::format("Messages from '{}' now come before those from '{}' when both reach '{}' at once.",
                                   jump->second, jump->first, receiver);
        }
        return std::nullopt;
    }

    const Workspace& workspace_;
    const CoupledClass& old_;
    const DiagramPart& part_;
    CoupledClass parent_;
    CoupledClass group_;
    std::string name_;
    std::unordered_map<std::string_view, const Component*> components_;
    NamePool input_names_;
    NamePool output_names_;
    std::map<std::string, std::string> shared_ports_;  // by source
};

}  // namespace

EditOutcome group_part(Workspace& workspace, const std::string& coupled, const DiagramPart& part,
                       const std::string& class_name) {
    const CoupledClass* old = find_named(workspace.main.project.coupleds, coupled);
    if (!old) return not_editable(coupled);
    if (auto problem = new_type_name_problem(workspace, class_name)) return refusal(*problem);
    Grouping grouping(workspace, *old, part, class_name);
    if (grouping.is_empty()) return refusal("Select the components to group first.");
    if (auto problem = grouping.cut_wires()) return refusal(*problem);
    grouping.replace_components();
    EditOutcome outcome{.notices = grouping.notices(), .added = {{grouping.name()}}};
    grouping.store(workspace);
    return outcome;
}

}  // namespace studio
