#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <clocale>
#include <iostream>

#include "app/cli/commands.hpp"
#include "codegen/project/text.hpp"
#include "devs/model/reflect.hpp"
#include "devs/text/value_text.hpp"

namespace {

constexpr double any_number = -std::numeric_limits<double>::infinity();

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
        if (number < lowest)
            throw CLI::ValidationError(flag, lowest == 1 ? "it counts from 1" : "it cannot be negative");
        target = number;
    };
    return command.add_option_function<std::string>(flag, read, help)
        ->type_name(std::is_integral_v<Number> ? "N" : "T");
}

void add_list(CLI::App& command, const char* flag, std::vector<std::string>& list, const char* type, const char* help) {
    command.add_option(flag, list, help)->type_name(type)->allow_extra_args(false);
}

void add_shared_options(CLI::App& command, studio::RunArguments& arguments) {
    command.add_option("--experiment", arguments.experiment, "The experiment to run; the file's first by default")
        ->type_name("NAME");
    add_number(command, "--until", arguments.until, any_number, "The end time");
    add_number(command, "--warmup", arguments.warmup, 0.0, "How long after the start statistics begin");
    add_number(command, "--seed", arguments.seed, std::uint64_t{0}, "The seed of all random streams");
    add_list(command, "--set", arguments.settings, "PATH=VALUE", "Set a sysparam, such as line.station[2].mean=0.4");
    add_number(command, "--max-steps-per-instant", arguments.most_steps_per_instant, std::uint64_t{1},
               "More steps at one instant count as a zero-time loop; 10000000 by default");
    command.footer("A flag with ... takes one value, and may be repeated.");
    command.add_flag("--sanitize", arguments.sanitize, "Build the model with AddressSanitizer and UBSan");
}

void add_sweep_options(CLI::App& sweep, studio::SweepArguments& arguments) {
    add_list(sweep, "--vary", arguments.vary, "PATH=VALUES",
             "Vary a sysparam over a,b,c or from:step:to; every combination is run");
    add_number(sweep, "--replications", arguments.replications, std::uint64_t{1},
               "Runs of each combination; 10 by default");
    add_list(sweep, "--final", arguments.run.finals, "GLOB", "States whose final values are results");
    add_list(sweep, "--mean", arguments.means, "GLOB", "States whose time-weighted means are results");
    sweep.add_option("--csv", arguments.run.csv, "Write a row for each run; - is standard output")->type_name("FILE");
    sweep.add_option("--summary", arguments.summary, "Write means, intervals and paired differences as CSV")
        ->type_name("FILE");
    add_number(sweep, "--precision", arguments.precision, 0.0,
               "Replicate until each half-width is at most this part of its mean, such as 0.02")
        ->type_name("P");
    add_number(sweep, "--max-replications", arguments.max_replications, std::uint64_t{1},
               "The limit for --precision; 1000 by default");
    add_number(sweep, "--confidence", arguments.confidence, any_number, "The level of the intervals; 0.95 by default")
        ->type_name("P");
    CLI::Option* const independent = sweep.add_flag_callback(
        "--independent", [&] { arguments.independent = true; }, "Give each combination its own random numbers");
    sweep
        .add_flag_callback(
            "--common", [&] { arguments.independent = false; },
            "Give all combinations the same random numbers; the default")
        ->excludes(independent);
    add_number(sweep, "--jobs", arguments.jobs, 1,
               "Runs at a time; all cores by default, or 1 for each rank of mpirun");
    sweep.add_flag("--resume", arguments.resumes, "Go on from the rows that this sweep has in the --csv file");
    add_shared_options(sweep, arguments.run);
}

void add_run_options(CLI::App& run, studio::RunArguments& arguments) {
    add_shared_options(run, arguments);
    add_number(run, "--replication", arguments.replication, std::uint64_t{1},
               "Other random numbers for the same seed; counts from 1");
    add_list(run, "--observe", arguments.observe, "GLOB",
             "States or ports to export, such as 'queue.*' or server.y.out");
    run.add_option("--csv", arguments.csv,
                   "Write the observed variables (all states if none are named); - is standard output")
        ->type_name("FILE");
    run.add_option("--wide-csv", arguments.wide_csv, "Write them with a column for each variable")->type_name("FILE");
    run.add_option("--vcd", arguments.vcd, "Write them as a value change dump, for a waveform viewer")
        ->type_name("FILE");
    run.add_option("--plot", arguments.plot, "Draw them as the Simulator does, into an SVG, PDF or PNG file")
        ->type_name("FILE");
    run.add_option("--debug", arguments.debug,
                   "0 is silent, 1 traces to standard error, 2 also waits for a key, 3 also lists x, y and s")
        ->check(CLI::Range(0, 3).description(""))
        ->type_name("0..3");
    run.add_option("--trace", arguments.trace, "Write the trace here instead; at level 1 if none is set")
        ->type_name("FILE");
    add_list(run, "--final", arguments.finals, "GLOB", "Print the final values of these states");
    run.add_flag("--fingerprint", arguments.fingerprint, "Print a hash over all transitions and the final states");
    run.add_flag("--json", arguments.json, "Print the result as one JSON object");
    run.add_flag_callback(
        "--no-replay", [&] { arguments.replays_crash = false; },
        "Do not replay a crash under the sanitizer to find its line");
}

// With a suggestion for a misspelt command or flag.
std::string usage_message(const CLI::App* app, const CLI::Error& problem) {
    const std::vector<CLI::App*> given = app->get_subcommands();
    const CLI::App* command = given.empty() ? app : given.front();
    std::vector<std::string> names;
    for (const CLI::App* inner : command->get_subcommands({})) names.push_back(inner->get_name());
    for (const CLI::Option* option : command->get_options())
        if (option->nonpositional()) names.push_back(option->get_name());
    for (const std::string& word : command->remaining()) {
        const std::string name = word.substr(0, word.find('='));
        const std::string hint = studio::suggestion(name, {names.begin(), names.end()});
        if (!hint.empty() && !hint.ends_with('\'' + name + "'?"))
            return fmt::format("devs: '{}' is not known.{}\n", name, hint);
        if (given.empty() && !word.starts_with('-'))
            return fmt::format("devs: '{}' is no command. The commands are check, generate, run, sweep and doctor.\n",
                               word);
    }
    return CLI::FailureMessage::simple(app, problem);
}

studio::ExitStatus run_program(int argc, char** argv) {
    CLI::App app("Checks, compiles and runs DEVS models.", "devs");
    app.set_version_flag("--version", "devs " DEVS_VERSION);
    app.require_subcommand(1);
    app.failure_message(usage_message);
    studio::SweepArguments sweep_arguments;
    studio::RunArguments& arguments = sweep_arguments.run;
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
    CLI::App* sweep = add_command("sweep", "Run replications over varied sysparams, and give confidence intervals");
    add_sweep_options(*sweep, sweep_arguments);

    const CLI::App* doctor =
        app.add_subcommand("doctor", "Try the compiler, the cache and the worker, and say what to mend");
    app.footer(
        "The exit status is 0; 1 when the model fails while running; 2 for bad usage or a bad file.\n"
        "CXX names the compiler for models, and XDG_CACHE_HOME the folder for what it has compiled.");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& problem) {
        return app.exit(problem) == 0 ? studio::ExitStatus::ok : studio::ExitStatus::refused;
    }
    if (sweep->parsed()) return studio::sweep_command(sweep_arguments);
    if (doctor->parsed()) return studio::doctor_command();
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
