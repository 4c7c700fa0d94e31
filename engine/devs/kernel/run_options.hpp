#pragma once

#include <cstdint>

#include "devs/hybrid/solver_options.hpp"

namespace devs {

enum class Formalism : std::uint8_t { parallel, classic };

struct RunOptions {
    double start = 0;
    Formalism formalism = Formalism::parallel;
    std::uint64_t most_steps_per_instant = 10'000'000;  // more count as a zero-time loop
    double warmup = 0;                                  // how long after the start statistics begin
    SolverOptions solver;
};

// Why a run returned or ended.
enum class Reason : std::uint8_t { passive, until, stop, interrupted, steps, error };

constexpr const char* reason_name(Reason reason) {
    constexpr const char* names[] = {"passive", "until", "stop", "interrupted", "steps", "error"};
    return names[static_cast<int>(reason)];
}

struct TransitionCounts {
    std::uint64_t internal = 0;
    std::uint64_t external = 0;
    std::uint64_t confluent = 0;

    std::uint64_t total() const { return internal + external + confluent; }
    bool operator==(const TransitionCounts&) const = default;
};

}  // namespace devs
