#pragma once

#include <functional>

#include "app/protocol/sweep_messages.hpp"
#include "app/sweep/plan.hpp"

namespace studio {

// Hands out each run once. Results wait in memory for those before them, so it stays within a window of the ledger.
// Under a precision it also hands out runs that may turn out not to be needed, rather than leave a core idle.
class Schedule {
public:
    // The plan must outlive it.
    Schedule(const SweepPlan& plan, std::uint64_t window) : plan_(plan), window_(window) {}

    // `awaited` is the ledger's next run. `size_at` gives the most runs for a batch of a design point.
    std::optional<Batch> take(RunId awaited, const std::function<std::uint64_t(std::uint64_t point)>& size_at);

private:
    const SweepPlan& plan_;
    std::uint64_t window_;
    RunId needed_;         // the next of the replications that every point gets
    RunId further_{0, 0};  // the next of those beyond, for the awaited point
};

}  // namespace studio
