#pragma once

#include <map>

#include "app/worker/debug/replica.hpp"

namespace studio {

// Replicas that stand still at earlier steps. There are only so many, and they lie the closer together the nearer they
// are to the newest. The one at step 0 always stays.
class Checkpoints {
public:
    Checkpoints();

    void add(Replica& replica);
    // Adds one if the replica has worked long enough since its last to be worth a fork.
    void offer(Replica& replica);
    // For when the system gives no more processes.
    void halve(std::uint64_t newest);
    void drop_after(std::uint64_t step);
    void clear() { by_step_.clear(); }
    bool empty() const { return by_step_.empty(); }

    // The step of the last one at or before a step or a time.
    std::uint64_t step_before(std::uint64_t step) const;
    std::uint64_t step_before_time(double time) const;
    // A fork of the last one at or before a step.
    Replica fork_before(std::uint64_t step);

private:
    void thin(std::uint64_t newest);

    std::map<std::uint64_t, Replica> by_step_;
    const std::uint64_t memory_budget_;
    std::size_t most_;
};

}  // namespace studio
