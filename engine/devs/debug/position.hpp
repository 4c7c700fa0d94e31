#pragma once

#include <compare>
#include <cstdint>

namespace devs {

// The parts of a step, in their order. `finish` follows the last step of a run.
enum class Phase : std::uint8_t { imminents, output, route, transitions, finish };

// A point in a run: just after one phase of one step. Step 0 is the initialisation.
struct Position {
    std::uint64_t step = 0;
    Phase phase = Phase::transitions;

    auto operator<=>(const Position&) const = default;  // NOLINT(modernize-use-nullptr): it takes the 0 in <=> for one
    bool is_within_step() const { return phase < Phase::transitions; }
    std::uint64_t complete_steps() const { return is_within_step() ? step - 1 : step; }
};

}  // namespace devs
