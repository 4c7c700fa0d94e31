#include "codegen/check/check.hpp"

#include <fmt/core.h>

#include <utility>

#include "codegen/check/report.hpp"

namespace studio {
namespace {

// It bounds how deep classes and messages can lie in each other, which the checks and the generator follow.
constexpr int most_definitions = 5000;

bool check_size(Report& report) {
    int definitions = 0;
    for (const ModelFile* file : report.workspace().files()) {
        if (file->built_in) continue;
        report.enter(*file);
        const auto fits = [&](Section section, const auto& list) {
            const int room = most_definitions - std::exchange(definitions, definitions + static_cast<int>(list.size()));
            if (std::ssize(list) <= room) return true;
            report.error({.section = section, .owner = list[room].name},
                         fmt::format("A project and its imports may have at most {} classes, messages and enums.",
                                     most_definitions));
            return false;
        };
        const Project& project = file->project;
        if (!fits(Section::enumeration, project.enums) || !fits(Section::message, project.messages) ||
            !fits(Section::atomic, project.atomics) || !fits(Section::coupled, project.coupleds))
            return false;
    }
    return true;
}

}  // namespace

Diagnostics check(const Workspace& workspace) {
    Report report(workspace);
    if (!check_size(report)) return report.take();
    check_declarations(report);
    for (const ModelFile* file : workspace.files()) {
        if (file->built_in) continue;
        report.enter(*file);
        check_snippets(report, file->project);
        for (const CoupledClass& coupled : file->project.coupleds) {
            check_components(report, coupled);
            check_couplings(report, coupled);
        }
    }
    // An import brings no experiments.
    report.enter(workspace.main);
    for (const Experiment& experiment : workspace.main.project.experiments) check_experiment(report, experiment);
    check_nesting(report);
    return report.take();
}

}  // namespace studio
