#include "app/modeler/canvas/edits/trail.hpp"

#include <deque>

#include "codegen/project/text.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {
namespace {

Trail search_from(const Workspace& workspace, const std::string& root, const std::string& class_name) {
    std::set<std::string> seen{root};
    for (std::deque<Trail> open{Trail{{"", root}}}; !open.empty(); open.pop_front()) {
        const Trail& trail = open.front();
        if (trail.back().class_name == class_name) return trail;
        const CoupledClass* coupled = workspace.find_class(trail.back().class_name).coupled;
        if (!coupled) continue;
        for (const Component& component : coupled->components) {
            if (!seen.insert(component.class_name).second) continue;
            open.push_back(trail);
            open.back().push_back({component.name, component.class_name});
        }
    }
    return {};
}

}  // namespace

Trail trail_to(const Workspace& workspace, const std::string& class_name, const Trail& present) {
    const Project& project = workspace.main.project;
    std::set<std::string_view> contained;
    for (const CoupledClass& coupled : project.coupleds) {
        for (const Component& component : coupled.components) contained.insert(component.class_name);
    }
    std::vector<std::string> roots;
    if (!present.empty()) roots.push_back(present.front().class_name);
    for (const Experiment& experiment : project.experiments) roots.push_back(experiment.model);
    for (const CoupledClass& coupled : project.coupleds) {
        if (!contained.contains(coupled.name)) roots.push_back(coupled.name);
    }
    for (const std::string& root : roots) {
        if (Trail trail = search_from(workspace, root, class_name); !trail.empty()) return trail;
    }
    return {{"", class_name}};
}

bool is_intact(const Workspace& workspace, const Trail& trail) {
    for (std::size_t i = 1; i < trail.size(); ++i) {
        const CoupledClass* outer = workspace.find_class(trail[i - 1].class_name).coupled;
        const Component* component = outer ? find_named(outer->components, trail[i].component) : nullptr;
        if (!component || component->class_name != trail[i].class_name) return false;
    }
    return true;
}

}  // namespace studio
