#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace devs {

class Simulator;

struct Event {
    double time;
    Simulator* who;
};

// Events at or after a floor, in a radix heap: bucket k holds those whose time first differs from the floor in bit k.
// It needs no tuning, and moving the floor streams through memory instead of chasing pointers.
class Backlog {
public:
    // Times are never negative, so their bits sort as they do.
    void push(Event event) { buckets_[std::bit_width(bits(event.time) ^ floor_)].push_back(event); }

    // Infinity when it is empty.
    double earliest() const;
    // Moves the floor either way, and appends the events that are now below it to `released`.
    void move_floor(double floor, std::vector<Event>& released);

private:
    static std::uint64_t bits(double time) { return std::bit_cast<std::uint64_t>(time); }

    std::uint64_t floor_ = 0;
    std::array<std::vector<Event>, 64> buckets_;
};

}  // namespace devs
