#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "devs/kernel/arena.hpp"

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
    void push(Event event) {
        Bucket& bucket = buckets_[std::bit_width(bits(event.time) ^ floor_)];
        if (bucket.used == Chunk::size) [[unlikely]] {
            add_chunk(bucket);
        }
        bucket.newest->events[bucket.used++] = event;
    }

    // Infinity when it is empty.
    double earliest() const;
    // Moves the floor either way, and appends the events that are now below it to `released`.
    void move_floor(double floor, std::vector<Event>& released);

private:
    // Buckets share chunks, so that memory follows the number of events and not each bucket's fullest moment.
    struct Chunk {
        static constexpr std::size_t size = 255;
        Chunk* older;
        Event events[size];
    };
    struct Bucket {
        Chunk* newest = nullptr;
        std::size_t used = Chunk::size;  // of the newest chunk; the older ones are full
    };

    // Times are never negative, so their bits sort as they do.
    static std::uint64_t bits(double time) { return std::bit_cast<std::uint64_t>(time); }
    void add_chunk(Bucket& bucket);

    std::uint64_t floor_ = 0;
    std::array<Bucket, 64> buckets_;
    Chunk* free_ = nullptr;
    Arena memory_;
};

}  // namespace devs
