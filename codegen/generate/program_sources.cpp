#include "codegen/generate/program_sources.hpp"

#include <fmt/format.h>

#include <cmath>

#include "codegen/generate/generators.hpp"
#include "codegen/project/hybrid.hpp"

namespace studio {
namespace {

namespace fs = std::filesystem;

std::string time_literal(double time) {
    return std::isinf(time) ? (time < 0 ? "-devs::inf" : "devs::inf") : fmt::format("{}", time);
}

// It gives each experiment the settings that request_for() in app/client does.
SourceFile generate_main(const Project& project) {
    FieldList experiments;
    for (const Experiment& experiment : project.experiments) {
        Fields fields("name", string_literal(experiment.name));
        fields.set("index", std::to_string(experiments.size()));
        fields.set("start", time_literal(experiment.start));
        fields.set("until", time_literal(experiment.until));
        fields.set("warmup", time_literal(experiment.warmup));
        fields.set("seed", std::to_string(experiment.seed));
        fields.set("formalism", experiment.formalism == Formalism::classic ? "classic" : "parallel");
        const SolverSettings& solver = experiment.solver;
        fields.set(
            "solver",
            fmt::format("{{.is_stiff = {}, .relative_tolerance = {}, .absolute_tolerance = {}, .crossing_width = {}}}",
                        solver.kind == SolverKind::stiff, solver.relative_tolerance, solver.absolute_tolerance,
                        crossing_width_of(experiment)));
        FieldList globs;
        for (const std::string& glob : experiment.observe) globs.emplace_back("glob", string_literal(glob));
        fields.set("observe", globs);
        experiments.push_back(std::move(fields));
    }
    return SourceWriter().render("main.cpp", "main.cpp", Fields("experiments", experiments), {});
}

// In a bracket argument, CMake takes nothing as special.
std::string cmake_argument(const std::string& text) {
    std::string signs = "=";
    while (text.find(']' + signs) != std::string::npos) signs += '=';
    return fmt::format("[{0}[{1}]{0}]", signs, text);
}

SourceFile generate_cmake_lists(const Workspace& workspace, const UserIncludes& includes,
                                const std::vector<SourceFile>& model, const fs::path& folder) {
    FieldList units;
    for (const SourceFile& file : model) {
        if (file.is_unit()) units.emplace_back("unit", file.name);
    }
    const fs::path model_folder = workspace.data_folder();
    FieldList folders;
    for (const fs::path& headers : includes.folders)
        folders.emplace_back("folder", cmake_argument(fs::relative(headers, model_folder)));
    const bool has_data = reads_files(workspace, classes_to_generate(workspace));
    Fields fields("units", units);
    fields.set("include_folders", folders);
    fields.set("reads_files", has_data);
    if (has_data || !folders.empty()) {
        fields.set("model_folder", cmake_argument(fs::relative(model_folder, fs::absolute(folder))));
        fields.set("first_model_folder", cmake_argument(fs::weakly_canonical(model_folder)));
        fields.set("model_file", cmake_argument(workspace.main.path.filename()));
    }
    return SourceWriter().render("CMakeLists.txt", "CMakeLists.txt", std::move(fields), {});
}

}  // namespace

std::vector<SourceFile> program_sources(const Workspace& workspace, const fs::path& folder) {
    const UserIncludes includes = user_includes(workspace);
    std::vector<SourceFile> files = model_sources(workspace, includes, std::nullopt);
    files.push_back(generate_cmake_lists(workspace, includes, files, folder));
    files.push_back(generate_main(workspace.main.project));
    for (SourceFile& file : engine_sources()) {
        file.name.insert(0, "engine/");
        files.push_back(std::move(file));
    }
    return files;
}

}  // namespace studio
