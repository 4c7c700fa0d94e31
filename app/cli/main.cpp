#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <clocale>
#include <iostream>

#include "app/cli/commands.hpp"
#include "devs/model/reflect.hpp"
#include "devs/text/value_text.hpp"

namespace {

// Numbers are read as `--set` reads them. CLI11 would take 010 as octal and -1 as a huge seed.
template <class Number, class Target>
CLI::Option* add_number(CLI::App& command, const std::string& flag, Target& target, Number lowest,
                        const std::string& help) {
    const auto read = [&target, flag, lowest](const std::string& text) {
        Number number{};
        try {
            devs::parse_value(&number, devs::type_of<Number>, text);
        } catch (const std::invalid_argument& problem) {
            throw CLI::ValidationError(flag, problem.what());
        }
        if (number < lowest) throw CLI::ValidationError(flag, "it counts from 1");
        target = number;
    };
    return command.add_option_function<std::string>(flag, read, help)
        ->type_name(std::is_integral_v<Number> ? "N" : "T");
}

void add_run_options(CLI::App& run, studio::RunArguments& arguments) {
    const auto add_list = [&](const char* flag, std::vector<std::string>& list, const char* type, const char* help) {
        run.add_option(flag, list, help)->type_name(type)->allow_extra_args(false);
    };
    run.add_option("--experiment", arguments.experiment, "The experiment to run; the file's first by default")
        ->type_name("NAME");
    add_number(run, "--until", arguments.until, -std::numeric_limits<double>::infinity(), "The end time");
    add_number(run, "--seed", arguments.seed, std::uint64_t{0}, "The seed of all random streams");
    add_number(run, "--replication", arguments.replication, std::uint64_t{1},
               "Other random numbers for the same seed; counts from 1");
    add_list("--set", arguments.settings, "PATH=VALUE", "Set a sysparam, such as line.station[2].mean=0.4");
    add_list("--observe", arguments.observe, "GLOB", "States or ports to export, such as 'queue.*' or server.y.out");
    run.add_option("--csv", arguments.csv,
                   "Write the observed variables (all states if none are named); - is standard output")
        ->type_name("FILE");
    run.add_option("--wide-csv", arguments.wide_csv, "Write them with a column for each variable")->type_name("FILE");
    run.add_option("--vcd", arguments.vcd, "Write them as a value change dump, for a waveform viewer")
        ->type_name("FILE");
    run.add_option("--debug", arguments.debug,
                   "0 is silent, 1 traces to standard error, 2 also waits for a key, 3 also lists x, y and s")
        ->check(CLI::Range(0, 3).description(""))
        ->type_name("0..3");
    run.add_option("--trace", arguments.trace, "Write the trace here instead; at level 1 if none is set")
        ->type_name("FILE");
    add_list("--final", arguments.finals, "GLOB", "Print the final values of these states");
    run.add_flag("--fingerprint", arguments.fingerprint, "Print a hash over all transitions and the final states");
    run.add_flag("--json", arguments.json, "Print the result as one JSON object");
    add_number(run, "--max-steps-per-instant", arguments.most_steps_per_instant, std::uint64_t{1},
               "More steps at one instant count as a zero-time loop; 10000000 by default");
    run.add_flag("--sanitize", arguments.sanitize, "Build the model with AddressSanitizer and UBSan");
    run.add_flag("!--no-replay", arguments.replays_crash, "Do not replay a crash under the sanitizer to find its line");
}

studio::ExitStatus run_program(int argc, char** argv) {
    CLI::App app("Checks, compiles and runs DEVS models.", "devs");
    app.set_version_flag("--version", "devs " DEVS_VERSION);
    app.require_subcommand(1);
    studio::RunArguments arguments;
    const auto add_command = [&](const char* name, const char* help) {
        CLI::App* command = app.add_subcommand(name, help);
        command->add_option("FILE", arguments.file, "A .devs model file")->required()->type_name("");
        return command;
    };
    const CLI::App* check = add_command("check", "Compile a model and build the structure of each experiment");
    CLI::App* generate = add_command("generate", "Write C++ classes and a CMakeLists.txt that build on their own");
    std::string folder;
    generate->add_option("--out", folder, "The folder to write to")->required()->type_name("DIR");
    add_run_options(*add_command("run", "Run an experiment"), arguments);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& problem) {
        return app.exit(problem) == 0 ? studio::ExitStatus::ok : studio::ExitStatus::refused;
    }
    if (check->parsed()) return studio::check_command(arguments.file);
    return generate->parsed() ? studio::generate_command(arguments.file, folder) : studio::run_command(arguments);
}

}  // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    // Qt has just taken the user's locale, in which the C library may read 0.5 as 0.
    std::setlocale(LC_NUMERIC, "C");
    try {
        const studio::ExitStatus status = run_program(argc, argv);
        if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
        return static_cast<int>(status);
    } catch (const std::exception& problem) {
        std::cerr << "devs: " << problem.what() << '\n';
        return static_cast<int>(studio::ExitStatus::refused);
    }
}
