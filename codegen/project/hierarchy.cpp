#include "codegen/project/hierarchy.hpp"

#include "codegen/project/text.hpp"

namespace studio {
namespace {

void add_classes_within(const Workspace& workspace, const std::string& name, std::set<std::string>& found) {
    if (!found.insert(name).second) return;
    if (const CoupledClass* coupled = workspace.find_class(name).coupled)
        for (const Component& component : coupled->components)
            add_classes_within(workspace, component.class_name, found);
}

std::string_view leading_name(std::string_view path) { return path.substr(0, path.find_first_of(".[")); }

bool ends_in_state(const PathEnd& end) {
    return end.owner.atomic && find_named(end.owner.atomic->states, leading_name(end.rest));
}

bool ends_in_declared_port(const PathEnd& end) {
    const bool is_input = end.rest.starts_with("x.");
    return end.owner && (is_input || end.rest.starts_with("y.")) &&
           find_named(is_input ? end.owner->inputs : end.owner->outputs, leading_name(end.rest.substr(2)));
}

}  // namespace

std::set<std::string> classes_within(const Workspace& workspace, const std::string& class_name) {
    std::set<std::string> found;
    add_classes_within(workspace, class_name, found);
    return found;
}

PathEnd follow_path(const Workspace& workspace, const std::string& class_name, std::string_view path) {
    PathEnd end{workspace.find_class(class_name), path};
    while (end.owner.coupled && !end.rest.empty()) {
        const Component* inner = find_named(end.owner.coupled->components, leading_name(end.rest));
        if (!inner) break;
        const std::size_t dot = end.rest.find('.');
        end = {workspace.find_class(inner->class_name),
               end.rest.substr(dot == std::string_view::npos ? end.rest.size() : dot + 1)};
    }
    return end;
}

bool leads_somewhere(const PathEnd& end) {
    return end.owner && (end.rest.empty() || ends_in_state(end) || ends_in_declared_port(end));
}

bool leads_to_port(const PathEnd& end) {
    return (end.rest.starts_with("x.") || end.rest.starts_with("y.")) &&
           (ends_in_declared_port(end) || !ends_in_state(end));
}

}  // namespace studio
