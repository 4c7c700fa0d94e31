#pragma once

#include <cmath>
#include <limits>

namespace devs {

inline constexpr double inf = std::numeric_limits<double>::infinity();

// A finite time since the start of the run, kept as a sum and its rounding error so that adding never drifts.
struct Time {
    double sum = 0;
    double error = 0;

    // Kahan's sum. What it still loses is in proportion to the duration, not to the time, and so never adds up.
    friend Time operator+(Time time, double duration) {
        const double carried = duration + time.error;
        const double sum = time.sum + carried;
        return {sum, carried - (sum - time.sum)};
    }
    friend double operator-(Time later, Time earlier) {
        return (later.sum - earlier.sum) + (later.error - earlier.error);
    }
    friend bool operator<(Time a, Time b) { return a.sum < b.sum || (a.sum == b.sum && a.error < b.error); }
};

inline constexpr Time never{inf, 0};

// The relative error that a chain of durations, each rounded a few times, can have gathered.
inline constexpr double drift_tolerance = 0x1p-48;

// How far apart two times may be and still be one instant.
inline double instant_width(double since_start, double absolute) {
    return drift_tolerance * std::abs(since_start) + 0x1p-52 * std::abs(absolute);
}

}  // namespace devs
