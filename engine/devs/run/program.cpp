#include "devs/run/program.hpp"

#include <getopt.h>

#include <algorithm>
#include <iostream>
#include <map>

#include "devs/model/reflect.hpp"
#include "devs/observe/csv_writer.hpp"
#include "devs/run/run.hpp"
#include "devs/text/value_text.hpp"

namespace devs {
namespace {

constexpr const char* program_usage =
    "Options: [--experiment NAME] [--until T] [--seed N] [--replication N] [--set PATH=VALUE]...\n"
    "         [--fingerprint] [--observe GLOB]... [--csv FILE] [--final GLOB]...";

using Flags = std::map<std::string, std::vector<std::string>>;

Flags read_flags(int argc, char** argv) {
    std::vector<option> options{{"fingerprint", no_argument, nullptr, 0}, {"help", no_argument, nullptr, 0}};
    for (const char* name : {"experiment", "until", "seed", "replication", "set", "observe", "csv", "final"}) {
        options.push_back({name, required_argument, nullptr, 0});
    }
    options.emplace_back();

    Flags flags;
    for (int index = 0, found = 0; (found = getopt_long(argc, argv, "", options.data(), &index)) != -1;) {
        if (found != 0) throw Refusal(program_usage);
        flags[options[static_cast<std::size_t>(index)].name].emplace_back(optarg ? optarg : "");
    }
    if (optind < argc) throw Refusal(program_usage);
    return flags;
}

const Experiment& chosen(const std::vector<Experiment>& experiments, const std::vector<std::string>& names) {
    const auto found = std::find_if(experiments.begin(), experiments.end(), [&](const Experiment& experiment) {
        return names.empty() || experiment.name == names.back();
    });
    if (found == experiments.end()) throw Refusal("there is no such experiment");
    return *found;
}

RunSettings overridden(RunSettings settings, Flags& flags) {
    for (const std::string& text : flags["until"]) parse_value(&settings.until, type_of<double>, text);
    for (const std::string& text : flags["seed"]) parse_value(&settings.model.seed, type_of<std::uint64_t>, text);
    for (const std::string& text : flags["replication"]) {
        parse_value(&settings.model.replication, type_of<std::uint64_t>, text);
    }
    for (const std::string& text : flags["set"]) settings.model.settings.push_back(parse_setting(text));
    if (!flags["observe"].empty()) settings.observe = flags["observe"];
    if (!flags["csv"].empty() && settings.observe.empty()) settings.observe = {"*"};
    settings.finals = flags["final"];
    settings.fingerprint = !flags["fingerprint"].empty();
    return settings;
}

}  // namespace

int run_program(int argc, char** argv, const std::vector<Experiment>& experiments) {
    try {
        Flags flags = read_flags(argc, argv);
        if (flags.contains("help")) {
            std::cout << program_usage << "\nExperiments:\n";
            for (const Experiment& experiment : experiments) std::cout << "  " << experiment.name << '\n';
            return 0;
        }
        const Experiment& experiment = chosen(experiments, flags["experiment"]);
        std::optional<CsvWriter> csv;
        RowSink sink;
        if (!flags["csv"].empty()) sink = [&csv](std::span<const char> rows) { csv->write(rows); };
        Run run(experiment.root, overridden(experiment.settings, flags), sink);
        if (sink) csv.emplace(flags["csv"].back());

        const Outcome outcome = run.complete();
        if (csv) csv->close();
        std::cout << outcome_text(outcome);
        if (outcome.fault) std::cerr << fault_text(*outcome.fault) << '\n';
        return outcome.fault ? 1 : 0;
    } catch (const std::exception& problem) {
        std::cerr << problem.what() << '\n';
        return 2;
    }
}

}  // namespace devs
