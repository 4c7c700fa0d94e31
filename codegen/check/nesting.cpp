// A class that contains itself whatever its sysparams say.
#include <fmt/core.h>

#include "codegen/check/report.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

bool always_exists(const Component& component) {
    const std::string_view count = trimmed(component.count);
    return count.empty() || count == "true" ||
           (count.front() != '0' && count.find_first_not_of("0123456789") == std::string_view::npos);
}

struct NestingStep {
    ClassRef model;
    int next_component = 0;
};

void report_cycle(Report& report, const std::vector<NestingStep>& path, const std::string& repeated) {
    std::string cycle;
    for (const NestingStep& step : path)
        if (!cycle.empty() || step.model->name == repeated) cycle += step.model->name + " contains ";
    const NestingStep& last = path.back();
    report.enter(*last.model.file);
    report.error({"", Section::coupled, last.model->name, "components", last.next_component - 1, "class"},
                 fmt::format("Endless nesting: {}{}. Give a component a count that becomes 0, such as 'p.depth > 1'.",
                             cycle, repeated));
}

}  // namespace

void check_nesting(Report& report) {
    std::unordered_map<const CoupledClass*, bool> on_path;  // of the classes visited so far
    for (const ModelFile* file : report.workspace().files()) {
        for (const CoupledClass& root : file->project.coupleds) {
            if (!on_path.emplace(&root, true).second) continue;
            for (std::vector<NestingStep> path{{{file, nullptr, &root}}}; !path.empty();) {
                const CoupledClass& current = *path.back().model.coupled;
                if (path.back().next_component == std::ssize(current.components)) {
                    on_path[&current] = false;
                    path.pop_back();
                    continue;
                }
                const Component& component = current.components[path.back().next_component++];
                const ClassRef child = report.find_class(component.class_name);
                if (!child.coupled || !always_exists(component)) continue;
                if (const auto [visited, is_new] = on_path.emplace(child.coupled, true); is_new) {
                    path.push_back({child});
                } else if (visited->second) {
                    report_cycle(report, path, child->name);
                }
            }
        }
    }
}

}  // namespace studio
