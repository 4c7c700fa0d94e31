#include <QEventLoop>
#include <QRegularExpression>
#include <QThread>

#include "app/cli/console.hpp"
#include "app/cli/interruption.hpp"
#include "app/cli/outputs.hpp"
#include "app/cli/requested_run.hpp"
#include "app/cli/sweep/cluster.hpp"
#include "app/cli/sweep/sweep_report.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

// 1,5,2,5 is more likely 1.5 and 2.5 than a sweep that has 5 twice, and so is 1,5, 2,5.
void refuse_decimal_commas(const devs::Setting& varied) {
    static const QRegularExpression pairs(R"(^-?\d+,\d+(,-?\d+,\d+)+$)");
    const QString text = QString::fromStdString(varied.value);
    static const QRegularExpression spaced_pairs(R"(^(?=.*\d,\d)-?\d+(,\d+)?([,;]? +-?\d+(,\d+)?)+$)");
    if (spaced_pairs.match(text).hasMatch())
        throw std::runtime_error("--vary " + varied.path + '=' + varied.value +
                                 " has a blank after only some commas. Write decimals with a point, as in 1.5,2.5; or "
                                 "else a blank after each comma");
    if (!pairs.match(text).hasMatch() || text.split(',').removeDuplicates() == 0) return;
    throw std::runtime_error("--vary " + varied.path + '=' + varied.value +
                             " has a value twice, since commas separate the values. Write decimals with a point, as in "
                             "1.5,2.5; or, if the repeat is meant, a blank after each comma");
}

// Flags replace the file's settings by kind: what is varied, what the results are, and how many runs there are.
Sweep requested_sweep(Sweep sweep, const SweepArguments& arguments, const std::vector<devs::Setting>& fixed) {
    if (!arguments.vary.empty()) sweep.vary.clear();
    for (const devs::Setting& setting : fixed)
        std::erase_if(sweep.vary, [&](const Assignment& varied) { return varied.name == setting.path; });
    for (const std::string& text : arguments.vary) {
        const devs::Setting varied = devs::parse_setting(text);
        if (std::ranges::find(fixed, varied.path, &devs::Setting::path) != fixed.end())
            throw std::runtime_error(varied.path + " is named by both --set and --vary");
        refuse_decimal_commas(varied);
        sweep.vary.push_back({varied.path, varied.value});
    }
    if (!arguments.run.finals.empty() || !arguments.means.empty()) {
        sweep.finals = arguments.run.finals;
        sweep.means = arguments.means;
    }
    sweep.replications = arguments.replications.value_or(sweep.replications);
    sweep.precision = arguments.precision.value_or(arguments.replications ? 0 : sweep.precision);
    sweep.max_replications = arguments.max_replications.value_or(std::max(sweep.max_replications, sweep.replications));
    sweep.confidence = arguments.confidence.value_or(sweep.confidence);
    sweep.independent = arguments.independent.value_or(sweep.independent);
    return sweep;
}

ExitStatus lead_sweep(const SweepArguments& arguments, Cluster* cluster) {
    const std::optional<Workspace> workspace = load_reporting(arguments.run.file);
    if (!workspace) return ExitStatus::refused;
    check_outputs(outputs_of(arguments), *workspace);
    if (arguments.resumes && (arguments.run.csv.empty() || arguments.run.csv == "-"))
        throw std::runtime_error("--resume needs the --csv FILE to go on with");
    LoadRequest request = requested_run(workspace->main.project, arguments.run);
    Experiment experiment = workspace->main.project.experiments[request.experiment];
    experiment.sweep = requested_sweep(experiment.sweep, arguments, request.settings.model.settings);
    if (const std::optional<Diagnostic> problem = sweep_problem(experiment, request.settings)) {
        report(*workspace, {*problem});
        return ExitStatus::refused;
    }
    const Plugin plugin = build_reporting(*workspace, arguments.run.sanitize);
    if (!plugin) return ExitStatus::refused;

    SweepReport output({experiment.sweep, std::move(request), *workspace}, plugin, *workspace, arguments);
    // mpirun starts a rank for each core.
    const int jobs = arguments.jobs.value_or(cluster ? 1 : QThread::idealThreadCount());
    QEventLoop loop;
    QObject::connect(&output.sweep(), &SweepRun::ended, &loop, &QEventLoop::quit);
    const Interruption interruption([&] { output.sweep().cancel(); });
    output.sweep().start(
        jobs, [&](const SweepRequest& asked) { return cluster ? cluster->enlist(plugin, asked, jobs) : Runners(); });
    loop.exec();
    return output.conclude();
}

}  // namespace

ExitStatus sweep_command(const SweepArguments& arguments) {
    if (!Cluster::is_launched()) return lead_sweep(arguments, nullptr);
    Cluster cluster;
    if (cluster.leads()) return lead_sweep(arguments, &cluster);
    cluster.follow();
    return ExitStatus::ok;
}

}  // namespace studio
