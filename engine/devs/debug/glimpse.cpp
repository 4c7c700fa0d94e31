#include "devs/debug/glimpse.hpp"

#include <algorithm>
#include <utility>

#include "devs/kernel/simulation.hpp"

namespace devs {

Glimpse::Glimpse(const Simulation& simulation, const Condition& condition, bool holds)
    : simulation_(simulation),
      condition_(condition),
      followed_{simulation.now() - simulation.options().start},
      held_(holds) {
    for (const Node atomic : condition.atomics) {
        if (atomic.type().is_hybrid()) endings_.emplace_back(cluster_of(atomic), *this);
    }
}

void Glimpse::follow() {
    constexpr double most_samples = 1000;
    const Context present = context;
    const Time from = std::exchange(followed_, present.time);
    const double length = present.time - from;
    const double samples = std::min(std::ceil(length / simulation_.options().solver.crossing_width), most_samples);
    for (int sample = 1; sample < samples; ++sample) {
        context.time = from + length * sample / samples;
        context.now = simulation_.absolute(context.time);
        for (const Ending& ending : endings_) ending.observed().show(context.time);
        const bool holds = condition_.holds();
        has_risen_ |= holds && !held_;
        held_ = holds;
    }
    context = present;
}

bool Glimpse::take_rise(bool holds) {
    const bool held = std::exchange(held_, holds);
    return std::exchange(has_risen_, false) || (holds && !held);
}

}  // namespace devs
