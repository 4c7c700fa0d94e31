#include "codegen/check/check.hpp"

#include "codegen/check/report.hpp"

namespace studio {

Diagnostics check(const Workspace& workspace) {
    Report report(workspace);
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
