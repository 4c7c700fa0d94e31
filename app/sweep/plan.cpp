#include "app/sweep/plan.hpp"

#include <fmt/format.h>

#include "codegen/check/check.hpp"
#include "devs/kernel/hash.hpp"

namespace studio {

std::optional<Diagnostic> sweep_problem(const Experiment& experiment, const devs::RunSettings& run) {
    constexpr std::uint64_t most_replications = 1'000'000'000;
    const Sweep& sweep = experiment.sweep;
    const auto at = [&](const char* key, std::string message) {
        return Diagnostic{.place = {.section = Section::experiment, .owner = experiment.name, .key = key},
                          .message = std::move(message)};
    };
    try {
        [[maybe_unused]] const Design design(sweep.vary);
    } catch (const std::invalid_argument& problem) {
        return at("vary", problem.what());
    }
    if (sweep.replications < 1 || sweep.replications > most_replications)
        return at("replications", fmt::format("The replications must be from 1 to {}.", most_replications));
    if (!(sweep.confidence >= 0.5 && sweep.confidence < 1))
        return at("confidence", "The confidence must be at least 0.5 and below 1; 95 % is 0.95.");
    if (!(sweep.precision >= 0 && sweep.precision < 1))
        return at("precision", "The precision must be a part of the mean, below 1; 5 % is 0.05.");
    if (sweep.precision > 0 && sweep.replications < 2)
        return at("replications", "A precision needs at least 2 replications to start from.");
    if (sweep.precision > 0 && sweep.max_replications < sweep.replications)
        return at("max_replications", fmt::format("The limit of {} replications is below the {} to start from.",
                                                  sweep.max_replications, sweep.replications));
    if (run.run.warmup > 0 && run.run.start + run.run.warmup >= run.until)
        return at("warmup", fmt::format("The warm-up of {} leaves nothing to measure before the end, {}.",
                                        run.run.warmup, run.until));
    if (sweep.finals.empty() && sweep.means.empty())
        return at("finals", "A sweep needs a result: name a state for its final value or its time-weighted mean.");
    return std::nullopt;
}

SweepPlan::SweepPlan(Sweep sweep, LoadRequest shared, const Workspace& workspace)
    : settings(std::move(sweep)),
      request(std::move(shared)),
      design(settings.vary),
      isolates_runs(may_have_mutable_globals(workspace)) {
    request.settings.finals = settings.finals;
    request.settings.observe.clear();
    request.levels.clear();
}

devs::ModelOptions SweepPlan::options_of(RunId run) const {
    devs::ModelOptions options = request.settings.model;
    options.replication = run.replication;
    if (settings.independent && run.point > 0) options.seed = devs::combine(options.seed, run.point);
    for (devs::Setting& setting : design.settings_at(run.point)) options.settings.push_back(std::move(setting));
    return options;
}

std::string SweepPlan::label_of(RunId run) const {
    return fmt::format("{}{}replication {}", design.label_of(run.point), design.factors().empty() ? "" : ", ",
                       run.replication);
}

std::uint64_t SweepPlan::most_replications() const {
    return settings.precision > 0 ? settings.max_replications : settings.replications;
}

}  // namespace studio
