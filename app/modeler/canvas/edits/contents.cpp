#include "app/modeler/canvas/edits/contents.hpp"

#include "app/diagram/build_diagram.hpp"
#include "app/diagram/layout.hpp"
#include "app/modeler/canvas/edits/arranging.hpp"
#include "codegen/edit/globs.hpp"
#include "codegen/edit/unique_names.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

std::string name_of_new_class(const Workspace& workspace, const LibraryEntry& entry) {
    return entry.is_named && is_free_type_name(workspace, entry.name) ? entry.name
                                                                      : unique_type_name(workspace, entry.name);
}

// Adds the class if the entry asks for a new one, and returns the class's name.
std::string define_class(Workspace& workspace, const LibraryEntry& entry) {
    if (entry.kind == LibraryEntry::Kind::model_class) return entry.name;
    std::string name = name_of_new_class(workspace, entry);
    if (entry.kind == LibraryEntry::Kind::new_atomic) {
        workspace.main.project.atomics.push_back(make_atomic(entry.atomic_template, name));
    } else {
        workspace.main.project.coupleds.emplace_back().name = name;
    }
    return name;
}

// Of the selected components, less any name that another component has too.
std::set<std::string> vanishing_names(const Diagram& diagram, const Selection& selection) {
    std::set<std::string> names = part_of(diagram, selection).components;
    for (int index = 0; index < std::ssize(diagram.nodes); ++index) {
        if (diagram.nodes[index].is_block() && !selection.nodes.contains(index)) names.erase(diagram.nodes[index].name);
    }
    names.erase("parent");
    return names;
}

}  // namespace

Node preview_of(const Workspace& workspace, const CoupledClass& coupled, const LibraryEntry& entry) {
    if (entry.kind == LibraryEntry::Kind::model_class) {
        return build_block(workspace,
                           {.name = unique_component_name(workspace, coupled, entry.name), .class_name = entry.name});
    }
    if (!entry.is_component()) {
        return {.kind = NodeKind::input, .title = QString::fromStdString(entry.name), .box = {0, 0, 60, 20}};
    }
    Workspace scratch;
    LibraryEntry named = entry;
    named.name = name_of_new_class(workspace, entry);
    const std::string name = define_class(scratch, named);
    return build_block(scratch, {.name = unique_component_name(workspace, coupled, name), .class_name = name});
}

std::string add_component(Workspace& workspace, const std::string& coupled, const Diagram& diagram,
                          const LibraryEntry& entry, QPoint corner) {
    const std::string class_name = define_class(workspace, entry);
    CoupledClass& owner = *find_named(workspace.main.project.coupleds, coupled);
    Component component{.name = unique_component_name(workspace, owner, class_name), .class_name = class_name};
    component.position = to_point(free_spot(diagram, build_block(workspace, component).box.moved(corner)).corner());
    owner.components.push_back(component);
    return component.name;
}

Port& add_port(CoupledClass& coupled, const Diagram& diagram, NodeKind side, std::string_view wish, int y) {
    const bool input = side == NodeKind::input;
    const int x = input ? diagram.frame.left + grid_step : diagram.frame.right - grid_step;
    std::vector<Box> taken;
    for (const Node& node : diagram.nodes) {
        if (node.kind == side) taken.push_back(node.box);
    }
    const Box spot = slide_down(taken, Box::at({x, y}, 0, 0).grown(grid_step), 0);
    std::string name = unique_name(wish, [&](const std::string& candidate) {
        return find_named(coupled.inputs, candidate) || find_named(coupled.outputs, candidate);
    });
    return (input ? coupled.inputs : coupled.outputs)
        .emplace_back(Port{.name = std::move(name), .type = "int", .position = Point{x, spot.top + grid_step}});
}

Symbol symbol_of(const std::string& coupled, const Node& node) {
    using enum Symbol::Kind;
    return {node.is_block() ? component : node.kind == NodeKind::input ? input : output, coupled, node.name};
}

std::vector<Place> outside_uses(const Workspace& workspace, const std::string& coupled, const Diagram& diagram,
                                const Selection& selection) {
    std::set<Place> places;
    for (const int node : selection.nodes) {
        if (diagram.nodes[node].is_block()) continue;
        for (const Place& place : uses_of(workspace, symbol_of(coupled, diagram.nodes[node]))) {
            if (place.section != Section::coupled || place.owner != coupled) places.insert(place);
        }
    }
    const std::set<std::string> names = vanishing_names(diagram, selection);
    for (Experiment experiment : workspace.main.project.experiments) {
        if (follow_globs(workspace, experiment, removal_rule(coupled, names)).empty()) continue;
        places.insert({.section = Section::experiment, .owner = experiment.name, .key = "observe"});
    }
    return {places.begin(), places.end()};
}

void remove_items(Workspace& workspace, const std::string& coupled, const Diagram& diagram,
                  const Selection& selection) {
    CoupledClass& owner = *find_named(workspace.main.project.coupleds, coupled);
    std::set<int> couplings;
    for (const int wire : selection.wires) couplings.insert(diagram.wires[wire].coupling);
    erase_indices(owner.couplings, couplings);
    remove_references_to_components(workspace, owner, vanishing_names(diagram, selection));
    erase_indices(owner.components, selection.nodes);
    erase_indices(owner.notes, selection.notes);
    for (const int node : selection.nodes) {
        if (!diagram.nodes[node].is_block()) remove_symbol(workspace, symbol_of(coupled, diagram.nodes[node]));
    }
}

void set_override(std::vector<Assignment>& overrides, const std::string& name, const std::string& value) {
    if (value.empty()) {
        std::erase_if(overrides, [&](const Assignment& given) { return given.name == name; });
    } else if (Assignment* given = find_named(overrides, name)) {
        given->value = value;
    } else {
        overrides.push_back({name, value});
    }
}

}  // namespace studio
