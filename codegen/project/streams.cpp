#include "codegen/project/streams.hpp"

#include <algorithm>
#include <set>

#include "codegen/project/functions.hpp"
#include "codegen/project/hidden_code.hpp"

namespace studio {
namespace {

void collect_streams(const Workspace& workspace, const Component& component, std::set<std::string>& seen,
                     std::vector<StreamUse>& uses) {
    const CoupledClass* group = component.stream == "" ? workspace.find_class(component.class_name).coupled : nullptr;
    if (!group) return uses.push_back({stream_of(component), component.class_name});
    if (!seen.insert(group->name).second) return;
    for (const Component& child : group->components) collect_streams(workspace, child, seen, uses);
}

}  // namespace

bool may_draw(const Workspace& workspace, const AtomicClass& atomic) {
    const auto mentions_rng = [&](const AtomicFunction& function) {
        return (atomic.*function.code).find("rng") != std::string::npos;
    };
    return std::ranges::any_of(atomic_functions, mentions_rng) || HiddenCode(workspace, atomic).may_hold("rng");
}

bool may_draw(const Workspace& workspace, std::string_view class_name) {
    std::set<std::string_view> seen{class_name};
    for (std::vector<std::string_view> pending{class_name}; !pending.empty();) {
        const ClassRef model = workspace.find_class(pending.back());
        pending.pop_back();
        if (!model) return true;
        if (model.coupled) {
            for (const Component& component : model.coupled->components)
                if (seen.insert(component.class_name).second) pending.emplace_back(component.class_name);
        } else if (may_draw(workspace, *model.atomic)) {
            return true;
        }
    }
    return false;
}

std::vector<StreamUse> streams_of(const Workspace& workspace, const Component& component) {
    std::set<std::string> seen;
    std::vector<StreamUse> uses;
    collect_streams(workspace, component, seen, uses);
    return uses;
}

std::vector<std::string> taken_component_names(const Workspace& workspace, const CoupledClass& coupled) {
    std::vector<std::string> names;
    for (const Component& component : coupled.components) {
        names.push_back(component.name);
        if (!component.stream) continue;
        for (const StreamUse& use : streams_of(workspace, component))
            names.push_back(use.stream.substr(0, use.stream.find_first_of(".[")));
    }
    return names;
}

}  // namespace studio
