#include <iostream>

#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/client/blocking_run.hpp"
#include "app/client/run_problems.hpp"
#include "app/client/run_request.hpp"

namespace studio {

ExitStatus check_command(const std::string& file) {
    const std::optional<Workspace> workspace = load_reporting(file);
    const Plugin plugin = workspace ? build_reporting(*workspace) : Plugin();
    if (!plugin) return ExitStatus::refused;

    const Project& project = workspace->main.project;
    Diagnostics problems;
    for (std::size_t index = 0; index < project.experiments.size(); ++index) {
        const RunEnd end = wait_for_worker(plugin, request_for(project, index), [](WorkerClient& client) {
            show_printed_text(client);
            client.dismiss();
        });
        const std::optional<Diagnostic> problem = problem_of(end, *workspace, plugin, index);
        if (problem && std::find(problems.begin(), problems.end(), *problem) == problems.end())
            problems.push_back(*problem);
    }
    if (!report(*workspace, problems)) return ExitStatus::refused;
    std::cout << file << ": ok\n";
    return ExitStatus::ok;
}

}  // namespace studio
