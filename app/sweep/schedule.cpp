#include "app/sweep/schedule.hpp"

#include <algorithm>

namespace studio {

std::optional<Batch> Schedule::take(RunId awaited, const std::function<std::uint64_t(std::uint64_t)>& size_at) {
    const std::uint64_t least = plan_.settings.replications;
    const auto index_of = [least](RunId run) { return run.point * least + std::min(run.replication - 1, least); };
    needed_ = std::max(needed_, awaited);
    if (needed_.replication > least) needed_ = {needed_.point + 1, 1};
    further_ = std::max({further_, awaited, RunId{awaited.point, least + 1}});

    const bool has_needed = needed_.point < plan_.design.size() && index_of(needed_) - index_of(awaited) < window_;
    const bool has_further = needed_.point > awaited.point && further_.replication <= plan_.most_replications() &&
                             further_.replication - awaited.replication < window_;
    if (!has_needed && !has_further) return std::nullopt;

    const bool goes_further = has_further && (awaited.replication > least || !has_needed);
    RunId& run = goes_further ? further_ : needed_;
    const std::uint64_t last = goes_further ? plan_.most_replications() : least;
    Batch batch{run.point, plan_.options_of(run), std::min(size_at(run.point), last - run.replication + 1)};
    run.replication += batch.count;
    return batch;
}

}  // namespace studio
