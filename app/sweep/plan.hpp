#pragma once

#include <compare>

#include "app/protocol/messages.hpp"
#include "app/sweep/design.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {

// Runs are ordered by design point, then by replication.
struct RunId {
    std::uint64_t point = 0;
    std::uint64_t replication = 1;
    auto operator<=>(const RunId&) const = default;  // NOLINT(modernize-use-nullptr): clang-tidy 14 misreads <=>
};

// The first thing that is wrong with an experiment's sweep, as far as it shows without the model.
std::optional<Diagnostic> sweep_problem(const Experiment& experiment, const devs::RunSettings& run);

// All that decides a sweep's results, apart from the model.
struct SweepPlan {
    // The settings have no sweep_problem(). The request describes what all runs share.
    SweepPlan(Sweep sweep, LoadRequest shared, const Workspace& workspace);

    // What makes `devs run` or the debugger repeat that run.
    devs::ModelOptions options_of(RunId run) const;
    // "k=2, replication 7"
    std::string label_of(RunId run) const;
    std::uint64_t most_replications() const;

    Sweep settings;
    LoadRequest request;
    Design design;
    bool isolates_runs;  // in a process each, since a mutable global would carry over from one to the next
};

}  // namespace studio
