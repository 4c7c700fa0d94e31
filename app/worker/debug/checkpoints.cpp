#include "app/worker/debug/checkpoints.hpp"

#include <algorithm>
#include <system_error>

#include "app/worker/linux.hpp"

namespace studio {
namespace {

constexpr std::size_t most_checkpoints = 64;
constexpr std::size_t fewest_checkpoints = 3;

// After a fork, each page that a model writes to is copied. This spacing keeps that near a tenth of the run's time.
double seconds_between_checkpoints(std::uint64_t resident_bytes) {
    constexpr double megabytes_of_empty_runner = 8;
    return std::max(0.015, (static_cast<double>(resident_bytes) / 1e6 - megabytes_of_empty_runner) * 0.005);
}

}  // namespace

Checkpoints::Checkpoints() : memory_budget_(available_memory() / 4), most_(most_checkpoints) {}

void Checkpoints::add(Replica& replica) {
    replica.seconds_since_checkpoint = 0;
    if (by_step_.contains(replica.step())) return;
    try {
        by_step_.emplace(replica.step(), replica.fork());
    } catch (const std::system_error&) {
        if (by_step_.empty()) throw;
        halve(replica.step());
    }
    // In time a checkpoint shares no page with the others.
    const std::size_t affordable = memory_budget_ / std::max<std::uint64_t>(replica.report().resident_bytes, 1);
    while (by_step_.size() > std::max(std::min(most_, affordable), fewest_checkpoints)) thin(replica.step());
}

void Checkpoints::halve(std::uint64_t newest) {
    most_ = std::max(by_step_.size() / 2, fewest_checkpoints);
    while (by_step_.size() > most_) thin(newest);
}

void Checkpoints::offer(Replica& replica) {
    if (replica.seconds_since_checkpoint >= seconds_between_checkpoints(replica.report().resident_bytes)) add(replica);
}

// Drops the one that leaves the smallest gap, measured by its distance from the newest.
void Checkpoints::thin(std::uint64_t newest) {
    auto victim = by_step_.end();
    double smallest = devs::inf;
    for (auto middle = std::next(by_step_.begin()); std::next(middle) != by_step_.end(); ++middle) {
        const auto gap = static_cast<double>(std::next(middle)->first - std::prev(middle)->first);
        const auto distance = static_cast<double>(std::max(newest, middle->first) - std::min(newest, middle->first));
        if (gap / distance >= smallest) continue;
        smallest = gap / distance;
        victim = middle;
    }
    by_step_.erase(victim);
}

void Checkpoints::drop_after(std::uint64_t step) { by_step_.erase(by_step_.upper_bound(step), by_step_.end()); }

std::uint64_t Checkpoints::step_before(std::uint64_t step) const {
    return std::prev(by_step_.upper_bound(step))->first;
}

std::uint64_t Checkpoints::step_before_time(double time) const {
    std::uint64_t found = 0;
    for (const auto& [step, replica] : by_step_) {
        if (replica.report().time <= time) found = step;
    }
    return found;
}

Replica Checkpoints::fork_before(std::uint64_t step) {
    for (;;) {
        const std::uint64_t found = step_before(step);
        try {
            return by_step_.at(found).fork();
        } catch (const Failure&) {
            // The system ends processes when it runs out of memory.
            if (found == 0) throw devs::Refusal("the debugger's processes were ended from outside");
            by_step_.erase(found);
        }
    }
}

}  // namespace studio
