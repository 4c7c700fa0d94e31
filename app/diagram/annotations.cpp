#include "app/diagram/annotations.hpp"

#include <algorithm>

namespace studio {

Selection items_at(const Diagram& diagram, const Place& place) {
    if (place.key == "couplings") {
        const std::optional<int> wire = diagram.find_wire(place.item);
        return wire ? Selection{.wires = {*wire}} : Selection{};
    }
    if (place.key == "notes" && place.item >= 0 && place.item < std::ssize(diagram.notes))
        return {.notes = {place.item}};
    const auto list_of = [](const Node& node) -> std::string_view {
        return node.is_block() ? "components" : node.kind == NodeKind::input ? "inputs" : "outputs";
    };
    // The three lists stand in alphabetical order.
    const auto key = [&](const Node& node) { return std::pair(list_of(node), node.item); };
    const std::pair<std::string_view, int> wanted(place.key, place.item);
    const auto found = std::ranges::lower_bound(diagram.nodes, wanted, {}, key);
    if (found == diagram.nodes.end() || key(*found) != wanted) return {};
    return {.nodes = {static_cast<int>(found - diagram.nodes.begin())}};
}

Problems locate_problems(const Diagram& diagram, const Diagnostics& diagnostics) {
    Problems problems;
    for (const Diagnostic& diagnostic : diagnostics) {
        const auto add = [&](Problem& problem) {
            problem.severity = std::max(problem.severity, diagnostic.severity);
            problem.messages << QString::fromStdString(diagnostic.message);
        };
        const Selection items = items_at(diagram, diagnostic.place);
        for (const int node : items.nodes) add(problems.nodes[node]);
        for (const int wire : items.wires) add(problems.wires[wire]);
    }
    return problems;
}

}  // namespace studio
