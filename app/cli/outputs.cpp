#include "app/cli/outputs.hpp"

#include <fmt/core.h>

#include <map>

namespace studio {
namespace {

void protect(const Outputs& outputs, const std::filesystem::path& input, const char* what) {
    for (const auto& [flag, path] : outputs) {
        if (std::error_code absent; std::filesystem::equivalent(input, path, absent))
            throw std::runtime_error(fmt::format("{} names the {} {}", flag, what, path));
    }
}

}  // namespace

Outputs outputs_of(const RunArguments& arguments) {
    return {{"--json", arguments.json ? "-" : ""},
            {"--csv", arguments.csv},
            {"--wide-csv", arguments.wide_csv},
            {"--vcd", arguments.vcd},
            {"--plot", arguments.plot},
            {"--trace", arguments.trace}};
}

Outputs outputs_of(const SweepArguments& arguments) {
    return {{"--csv", arguments.run.csv}, {"--summary", arguments.summary}};
}

bool check_outputs(const Outputs& outputs, const Workspace& workspace) {
    for (const ModelFile* file : workspace.files()) protect(outputs, file->path, "model file");
    std::map<std::filesystem::path, std::string> flags;
    for (const auto& [flag, path] : outputs) {
        if (path.empty()) continue;
        const std::filesystem::path whole = path == "-" ? "-" : std::filesystem::absolute(path).lexically_normal();
        if (const auto [other, is_new] = flags.emplace(whole, flag); !is_new) {
            throw std::runtime_error(
                fmt::format("{} and {} both need {}", other->second, flag, path == "-" ? "standard output" : path));
        }
    }
    return flags.contains("-");
}

void protect_data_file(const Outputs& outputs, const std::string& data_file) {
    protect(outputs, data_file, "model's data file");
}

}  // namespace studio
