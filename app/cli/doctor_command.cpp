#include <QDateTime>
#include <iostream>

#include "app/cli/commands.hpp"
#include "app/client/blocking_run.hpp"
#include "app/client/run_problems.hpp"
#include "app/client/run_request.hpp"
#include "codegen/build/cache.hpp"
#include "codegen/build/toolchain.hpp"
#include "codegen/file/reader.hpp"

namespace studio {
namespace {

// The time in its text keeps the cache from answering for the compiler.
Workspace probe_model() {
    const std::string text =
        "format = 1\n[[experiment]]\nname = 'probe'\nmodel = 'Probe'\nuntil = 3\n"
        "[[atomic]]\nname = 'Probe'\nta = 'return 1;  // " +
        std::to_string(QDateTime::currentMSecsSinceEpoch()) + "'\n";
    return {.main = {"probe.devs", read_project(text).project}};
}

Plugin build_probe(const Workspace& probe, bool sanitize) {
    const BuildResult built = build_plugin(probe, {.sanitize = sanitize});
    if (!built.plugin) throw std::runtime_error(built.diagnostics.at(0).message);
    return built.plugin;
}

void run_probe(const Workspace& probe, const Plugin& plugin) {
    const RunEnd end = wait_for_worker(plugin, request_for(probe.main.project, 0), run_to_end);
    if (const auto problem = problem_of(end, probe, plugin, 0)) throw std::runtime_error(problem->message);
}

// `look` returns what it found, or throws what is wrong.
bool examine(const char* part, const char* advice, const std::function<std::string()>& look) {
    std::cout << part << ": " << std::flush;
    try {
        const std::string found = look();
        std::cout << found << '\n';
        return true;
    } catch (const std::runtime_error& problem) {
        std::cout << "FAILED\n  " << problem.what() << '\n' << advice;
        return false;
    }
}

}  // namespace

ExitStatus doctor_command() {
    const Workspace probe = probe_model();
    Plugin plugin;
    const auto compiler = [] {
        const std::string identity = Toolchain(false).identity();
        return identity.substr(0, identity.find('\n'));
    };
    const auto cache = [] { return Cache().scratch().parent_path().string(); };
    const auto building = [&] {
        plugin = build_probe(probe, false);
        return "ok";
    };
    const auto running = [&] {
        run_probe(probe, plugin);
        return "ok";
    };
    const bool works =
        examine("Compiler", "", compiler) && examine("Cache", "", cache) &&
        examine("Building a model",
                "  Models need g++ 12 or clang++ 14 or newer, with libstdc++'s headers and a linker (sudo apt install "
                "g++).\n  The environment variable CXX chooses the compiler.\n",
                building) &&
        examine("Running it",
                "  devs-worker must lie beside devs, the cache must be on a file system that allows running programs,\n"
                "  and the compiler must use this system's libstdc++.\n",
                running);
    if (!works) return ExitStatus::refused;

    examine("Sanitizers",
            "  Models run, but the line of a crash cannot be found. Install the compiler's sanitizer libraries\n"
            "  (libasan and libubsan, or libclang-rt-dev).\n",
            [&] {
                run_probe(probe, build_probe(probe, true));
                return "ok";
            });
    return ExitStatus::ok;
}

}  // namespace studio
