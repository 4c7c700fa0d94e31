#include <fmt/core.h>

#include "codegen/edit/code_uses.hpp"
#include "codegen/edit/diagram_parts.hpp"
#include "codegen/edit/globs.hpp"
#include "codegen/edit/grouping.hpp"
#include "codegen/edit/unique_names.hpp"
#include "codegen/project/endpoint.hpp"
#include "codegen/project/snippets.hpp"
#include "codegen/project/streams.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

std::string normal(std::string_view expression) { return Code(expression).normal_text(); }

bool is_whole_number(const std::string& text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

Endpoint with_index(Endpoint end, const std::string& value) {
    for (std::string* index : {&end.component_index, &end.port_index}) {
        const Code code(*index);
        std::vector<int> uses;
        for (int k = 0; k < code.size(); ++k)
            if (code[k] == "i" && code.is_free_name(k)) uses.push_back(k);
        const bool is_plain = code.size() == 1 || Code(value).size() == 1;
        *index =
            replace_tokens(*index, code, uses, [&](std::string_view) { return is_plain ? value : "(" + value + ")"; });
    }
    return end;
}

// Adds the wire that a way into a port and a way out of it make together, if they meet. Fails where that cannot be
// told, or written as one wire, without evaluating their indices.
bool join_wires(const Coupling& in, const Coupling& out, const std::string& port_count, std::vector<Coupling>& wires) {
    const std::string in_index = normal(in.to.port_index);
    const std::string out_index = normal(out.from.port_index);
    Coupling wire{.from = in.from, .to = out.to, .comments = out.comments.empty() ? in.comments : out.comments};
    if (in_index == "i" && normal(in.count) == normal(port_count)) {
        wire.from = with_index(in.from, out.from.port_index);
        wire.count = out.count;
    } else if (out_index == "i" && normal(out.count) == normal(port_count)) {
        wire.to = with_index(out.to, in.to.port_index);
        wire.count = in.count;
    } else if (in_index == out_index && (in.count.empty() || out.count.empty())) {
        wire.count = in.count + out.count;
    } else {
        return in_index != out_index && is_whole_number(in_index) && is_whole_number(out_index);
    }
    wires.push_back(std::move(wire));
    return true;
}

class Ungrouping {
public:
    Ungrouping(const CoupledClass& old, const Component& component, CoupledClass content)
        : old_(old), component_(component), parent_(old), content_(std::move(content)) {}

    // The content's expressions move into the parent's scope.
    std::optional<std::string> lift_expressions() {
        const std::vector<Variable> sysparams = std::move(content_.sysparams);
        content_.sysparams.clear();
        for_each_snippet_of(content_,
                            [&](SnippetKind, const Place&, std::string& text) { text = lifted(text, sysparams); });
        if (!passes_p_whole_) return std::nullopt;
        return fmt::format("{} uses p as a whole, which would be another p in {}.", content_.name, old_.name);
    }

    void lift_components() {
        std::set<std::string> outer;
        for (const Component& other : old_.components)
            if (&other != &component_) outer.insert(other.name);
        NamePool pool;
        for (const std::string& name : outer) pool.reserve(name);
        for (const Component& child : content_.components) pool.reserve(child.name);
        for (Component& child : content_.components) {
            const std::string& name = names_[child.name] =
                outer.contains(child.name) ? pool.take(child.name) : child.name;
            const std::string above = stream_of(component_);
            const std::string below = stream_of(child);
            child.stream = fmt::format("{}{}{}", above, above.empty() || below.empty() ? "" : ".", below);
            if (child.stream == name) child.stream.reset();
        }
        rename_components(content_, names_);
        const std::optional<Point> corner = diagram_corner(content_);
        if (corner && component_.position)
            move_diagram(content_, {component_.position->x - corner->x, component_.position->y - corner->y});

        const auto place =
            parent_.components.erase(parent_.components.begin() + (&component_ - old_.components.data()));
        parent_.components.insert(place, content_.components.begin(), content_.components.end());
        parent_.notes.insert(parent_.notes.end(), content_.notes.begin(), content_.notes.end());

        std::vector<std::string> order = priority_order(old_);
        const std::vector<std::string> inner = priority_order(content_);
        order.insert(order.erase(std::ranges::find(order, component_.name)), inner.begin(), inner.end());
        std::set<std::string> named(old_.select.begin(), old_.select.end());
        named.insert(content_.select.begin(), content_.select.end());
        set_priority_order(parent_, order, named);
    }

    std::optional<std::string> lift_couplings() {
        for (const Coupling& inner : content_.couplings) {
            if (inner.from.is_parent()) from_input_[inner.from.port].push_back(&inner);
            if (inner.to.is_parent()) to_output_[inner.to.port].push_back(&inner);
        }
        parent_.couplings.clear();
        for (const Coupling& outer : old_.couplings) {
            const bool enters = outer.to.component == component_.name;
            const bool leaves = outer.from.component == component_.name;
            if (!enters && !leaves) {
                parent_.couplings.push_back(outer);
            } else if (enters == leaves || !join_at_border(outer, enters)) {
                return fmt::format(
                    "The wire from '{}' to '{}' cannot be joined with those inside {}: that would take "
                    "the values of counts or indices on both sides of the port.",
                    to_string(outer.from), to_string(outer.to), content_.name);
            }
        }
        for (const Coupling& inner : content_.couplings)
            if (!inner.from.is_parent() && !inner.to.is_parent()) parent_.couplings.push_back(inner);
        return std::nullopt;
    }

    EditOutcome store(Workspace& workspace) {
        EditOutcome outcome;
        for (const auto& [before, name] : names_) outcome.added.components.insert(name);
        for (auto k = old_.notes.size(); k < parent_.notes.size(); ++k) outcome.added.notes.insert(static_cast<int>(k));
        for (auto k = old_.sysparams.size(); k < parent_.sysparams.size(); ++k)
            outcome.notices.push_back(fmt::format("{} has a new sysparam '{}'.", old_.name, parent_.sysparams[k].name));
        const PathRule rule = [&](std::span<const Symbol> steps) {
            if (steps[0] != Symbol{Symbol::Kind::component, old_.name, component_.name}) return PathChange();
            if (steps.size() < 2 || steps[1].kind != Symbol::Kind::component)
                return PathChange{PathChange::Kind::removed};
            return PathChange{PathChange::Kind::replaced, names_.at(steps[1].name), 2};
        };
        for (Experiment& experiment : workspace.main.project.experiments)
            for (const std::string& glob : follow_globs(workspace, experiment, rule))
                outcome.notices.push_back(
                    fmt::format("'{}' has nothing left to match and was taken out of '{}'.", glob, experiment.name));
        *find_named(workspace.main.project.coupleds, old_.name) = std::move(parent_);
        return outcome;
    }

private:
    std::string lifted(const std::string& text, std::span<const Variable> sysparams) {
        const Code code(text);
        const std::vector<int> members = code.members_of("p");
        passes_p_whole_ |= code.outer_uses("p").size() != members.size();
        return replace_tokens(text, code, members, [&](std::string_view name) {
            const Variable* sysparam = find_named(sysparams, name);
            return sysparam ? lifted_name(*sysparam, sysparams.first(sysparam - sysparams.data())) : std::string(name);
        });
    }

    // A sysparam that the parent only passes down is the parent's own again. Any other becomes a new sysparam of the
    // parent, because writing its value into the expressions would lose its type.
    std::string lifted_name(const Variable& sysparam, std::span<const Variable> earlier) {
        if (const auto found = sysparam_names_.find(sysparam.name); found != sysparam_names_.end())
            return found->second;
        const Assignment* passed = find_named(component_.sysparams, sysparam.name);
        for (const Variable& own : old_.sysparams)
            if (passed && normal(passed->value) == "p." + own.name && normal(own.type) == normal(sysparam.type))
                return sysparam_names_[sysparam.name] = own.name;
        Variable added = sysparam;
        added.value = passed ? passed->value : lifted(sysparam.value, earlier);
        added.name = unique_name(sysparam.name, names_of(parent_.sysparams));
        parent_.sysparams.push_back(added);
        return sysparam_names_[sysparam.name] = added.name;
    }

    bool join_at_border(const Coupling& outer, bool enters) {
        const std::string& name = enters ? outer.to.port : outer.from.port;
        const Port* port = find_named(enters ? content_.inputs : content_.outputs, name);
        const std::string count = port ? port->count : "";
        return std::ranges::all_of((enters ? from_input_ : to_output_)[name], [&](const Coupling* inner) {
            return join_wires(enters ? outer : *inner, enters ? *inner : outer, count, parent_.couplings);
        });
    }

    const CoupledClass& old_;
    const Component& component_;
    CoupledClass parent_;
    CoupledClass content_;
    std::map<std::string, std::string> names_;  // of the children, from old to new
    std::map<std::string, std::string> sysparam_names_;
    std::map<std::string, std::vector<const Coupling*>> from_input_;  // the content's couplings, by its ports
    std::map<std::string, std::vector<const Coupling*>> to_output_;
    bool passes_p_whole_ = false;
};

}  // namespace

EditOutcome ungroup_component(Workspace& workspace, const std::string& coupled, const std::string& component) {
    const CoupledClass* old = find_named(workspace.main.project.coupleds, coupled);
    if (!old) return not_editable(coupled);
    const Component* group = find_named(old->components, component);
    const CoupledClass* content = group ? workspace.find_class(group->class_name).coupled : nullptr;
    if (!content)
        return refusal(fmt::format("'{}' is not a coupled component, so it has nothing to ungroup.", component));
    if (!group->count.empty()) return refusal(fmt::format("'{}' is an array, which cannot be ungrouped.", component));

    Ungrouping ungrouping(*old, *group, *content);
    if (auto problem = ungrouping.lift_expressions()) return refusal(*problem);
    ungrouping.lift_components();
    if (auto problem = ungrouping.lift_couplings()) return refusal(*problem);
    return ungrouping.store(workspace);
}

}  // namespace studio
