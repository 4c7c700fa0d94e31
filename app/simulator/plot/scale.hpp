// An axis: its range and the round numbers on it.
#pragma once

#include <QString>
#include <vector>

namespace studio {

struct Range {
    double from = 0;
    double to = 1;

    // Halved first, so that the widest range of doubles does not overflow.
    double share_of(double value) const { return (value / 2 - from / 2) / (to / 2 - from / 2); }
    double at(double share) const { return from * (1 - share) + to * share; }
    double length() const { return to - from; }
    bool operator==(const Range&) const = default;
};

struct Tick {
    double share = 0;  // of the way along the axis
    QString label;
    bool operator==(const Tick&) const = default;
};

struct Scale {
    Range range;
    std::vector<Tick> ticks;
};

// The smallest of 1, 2 or 5 times a power of ten that is not below `length`.
double round_step(double length);

// Exactly this range, with at most about `most_ticks` ticks.
Scale exact_scale(Range range, int most_ticks, bool whole = false);
// Holds the values with some air around them. There are none if `low` is above `high`.
Scale value_scale(double low, double high, int most_ticks, bool whole);
Scale lane_scale(const std::vector<std::string>& lanes, int most_ticks);

// Whether doubles can still tell the pixels of such a range apart.
bool is_resolvable(Range range);

}  // namespace studio
