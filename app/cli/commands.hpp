#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace studio {

enum class ExitStatus { ok = 0, model_failed = 1, refused = 2 };

struct RunArguments {
    std::string file;
    std::optional<std::string> experiment;
    std::optional<double> until;
    std::optional<double> warmup;
    std::optional<std::uint64_t> seed;
    std::uint64_t replication = 1;
    std::vector<std::string> settings;
    std::optional<std::uint64_t> most_steps_per_instant;
    bool fingerprint = false;
    std::vector<std::string> observe;
    std::string csv;
    std::string wide_csv;
    std::string vcd;
    std::string plot;
    std::optional<int> debug;
    std::string trace;
    std::vector<std::string> finals;
    bool json = false;
    bool sanitize = false;
    bool replays_crash = true;
};

struct SweepArguments {
    RunArguments run;
    std::vector<std::string> vary;
    std::vector<std::string> means;
    std::optional<std::uint64_t> replications;
    std::optional<double> precision;
    std::optional<std::uint64_t> max_replications;
    std::optional<double> confidence;
    std::optional<bool> independent;
    std::optional<int> jobs;
    std::string summary;
    bool resumes = false;
};

// They throw std::runtime_error for what is wrong outside the model file.
ExitStatus check_command(const std::string& file);
ExitStatus doctor_command();
ExitStatus generate_command(const std::string& file, const std::string& folder);
ExitStatus run_command(const RunArguments& arguments);
ExitStatus sweep_command(const SweepArguments& arguments);

}  // namespace studio
