#include "codegen/edit/diagram_parts.hpp"

#include <algorithm>

#include "codegen/project/cpp_code.hpp"
#include "codegen/project/snippets.hpp"

namespace studio {

CoupledClass extract_part(const CoupledClass& coupled, const DiagramPart& part) {
    const auto inside = [&](const std::string& name) { return part.components.contains(name); };
    CoupledClass extract;
    for (const Component& component : coupled.components)
        if (inside(component.name)) extract.components.push_back(component);
    for (const Coupling& coupling : coupled.couplings)
        if (inside(coupling.from.component) && inside(coupling.to.component)) extract.couplings.push_back(coupling);
    std::ranges::copy_if(coupled.select, std::back_inserter(extract.select), inside);
    for (int k = 0; k < std::ssize(coupled.notes); ++k)
        if (part.notes.contains(k)) extract.notes.push_back(coupled.notes[k]);
    return extract;
}

std::vector<Variable> used_sysparams(const CoupledClass& user, const std::vector<Variable>& sysparams) {
    std::set<std::string_view> names;
    bool all = false;  // as in `size_of(p)`
    for_each_snippet_of(user, [&](SnippetKind, const Place&, const std::string& text) {
        const Code code(text);
        for (const int k : code.outer_uses("p")) {
            all |= code[k + 1] != ".";
            names.insert(code[k + 2]);
        }
    });
    std::vector<Variable> used = sysparams;
    std::erase_if(used, [&](const Variable& sysparam) { return !all && !names.contains(sysparam.name); });
    return used;
}

void move_diagram(CoupledClass& coupled, Point offset) {
    const auto move = [&](Point& point) { point = {point.x + offset.x, point.y + offset.y}; };
    for (Component& component : coupled.components)
        if (component.position) move(*component.position);
    for (Coupling& coupling : coupled.couplings) std::ranges::for_each(coupling.route, move);
    for (Note& note : coupled.notes) move(note.position);
}

std::optional<Point> diagram_corner(const CoupledClass& coupled) {
    std::optional<Point> corner;
    for (const Component& component : coupled.components) {
        if (!component.position) continue;
        const Point other = corner.value_or(*component.position);
        corner = {std::min(other.x, component.position->x), std::min(other.y, component.position->y)};
    }
    return corner;
}

void rename_components(CoupledClass& coupled, const std::map<std::string, std::string>& names) {
    const auto rename = [&](std::string& name) {
        if (const auto found = names.find(name); found != names.end()) name = found->second;
    };
    for (Component& component : coupled.components) rename(component.name);
    for (Coupling& coupling : coupled.couplings) {
        rename(coupling.from.component);
        rename(coupling.to.component);
    }
    std::ranges::for_each(coupled.select, rename);
}

std::vector<std::string> priority_order(const CoupledClass& coupled) {
    std::vector<std::string> order = coupled.select;
    const std::set<std::string> named(order.begin(), order.end());
    for (const Component& component : coupled.components)
        if (!named.contains(component.name)) order.push_back(component.name);
    return order;
}

void set_priority_order(CoupledClass& coupled, std::vector<std::string> order, const std::set<std::string>& named) {
    auto later = coupled.components.rbegin();
    while (!order.empty() && !named.contains(order.back())) {
        later = std::ranges::find(later, coupled.components.rend(), order.back(), &Component::name);
        if (later == coupled.components.rend()) break;
        order.pop_back();
    }
    coupled.select = std::move(order);
}

EditOutcome refusal(std::string problem) { return {.problem = std::move(problem)}; }

EditOutcome not_editable(const std::string& coupled) {
    return refusal("'" + coupled + "' is not a coupled class of this file, so it cannot be changed here.");
}

}  // namespace studio
