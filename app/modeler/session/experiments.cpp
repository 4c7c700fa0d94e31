#include "app/modeler/session/experiments.hpp"

#include <map>
#include <set>

#include "codegen/project/hierarchy.hpp"

namespace studio {
namespace {

constexpr std::size_t most_paths = 300;
constexpr std::size_t most_first_plots = 12;

// What tells most about a block of the model base: the first of its states that is named here.
const std::map<std::string_view, std::string_view> telling_states{{"length", "length.value"},
                                                                  {"utilisation", "utilisation.mean"},
                                                                  {"content", "content.value"},
                                                                  {"in_system", "in_system.value"},
                                                                  {"count", "count"},
                                                                  {"broken", "broken"},
                                                                  {"open", "open"},
                                                                  {"out", "out"},
                                                                  {"value", "value"}};

std::optional<std::string> telling_state(const AtomicClass& block) {
    for (const Variable& state : block.states)
        if (telling_states.contains(state.name) && state.type != "devs::Segment")
            return std::string(telling_states.at(state.name));
    return std::nullopt;
}

void collect_paths(const Workspace& workspace, const std::string& name, const std::string& prefix,
                   std::set<std::string>& around, ModelPaths& paths) {
    const ClassRef model = workspace.find_class(name);
    if (!model) return;
    std::string first_prefix = prefix;
    std::ranges::replace(first_prefix, '*', '0');
    for (const Variable& sysparam : model->sysparams)
        paths.sysparams.push_back({first_prefix + sysparam.name, sysparam.value});
    if (model.atomic) {
        for (const Variable& state : model.atomic->states) paths.states.push_back(prefix + state.name);
        paths.has_blocks |= model.file->built_in;
        const std::optional<std::string> telling = model.file->built_in ? telling_state(*model.atomic) : "*";
        if (telling && !model.atomic->states.empty()) paths.telling.push_back(prefix + *telling);
    }
    if (!model.coupled || !around.insert(name).second) return;
    for (const Component& component : model.coupled->components) {
        if (paths.components.size() >= most_paths) break;
        const std::string path = prefix + component.name + (component.count.empty() ? "" : "[*]");
        paths.components.push_back(path);
        collect_paths(workspace, component.class_name, path + ".", around, paths);
    }
    around.erase(name);
}

}  // namespace

std::string likely_root(const Workspace& workspace, const std::string& shown) {
    const Project& project = workspace.main.project;
    std::string best;
    std::pair<bool, std::size_t> best_rank;
    for (const CoupledClass& coupled : project.coupleds) {
        const std::set<std::string> inside = classes_within(workspace, coupled.name);
        const std::pair rank(inside.contains(shown), inside.size());
        if (coupled.components.empty() || rank <= best_rank) continue;
        best = coupled.name;
        best_rank = rank;
    }
    if (!best.empty()) return best;
    if (workspace.find_class(shown).atomic) return shown;
    if (!project.atomics.empty()) return project.atomics.front().name;
    return project.coupleds.empty() ? "" : project.coupleds.front().name;
}

Experiment make_experiment(const Workspace& workspace, std::string name, const std::string& model) {
    Experiment experiment{.name = std::move(name), .model = model, .until = 100};
    ModelPaths paths = paths_below(workspace, model);
    paths.telling.resize(std::min(paths.telling.size(), most_first_plots));
    if (paths.has_blocks && !paths.telling.empty())
        experiment.observe = std::move(paths.telling);
    else if (!paths.states.empty())  // a glob that matches nothing would be refused
        experiment.observe = {"*"};
    return experiment;
}

ModelPaths paths_below(const Workspace& workspace, const std::string& model) {
    ModelPaths paths;
    std::set<std::string> around;
    collect_paths(workspace, model, "", around, paths);
    return paths;
}

}  // namespace studio
