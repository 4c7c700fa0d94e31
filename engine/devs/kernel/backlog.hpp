#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "devs/kernel/arena.hpp"
#include "devs/model/prefetch.hpp"

namespace devs {

class Simulator;

struct Event {
    double time;
    Simulator* who;
};

// Events at or after a floor, in a radix heap: a bucket holds those whose time first differs from the floor in one
// hexadecimal digit, and has one value there. It needs no tuning, and moving the floor streams through memory instead
// of chasing pointers.
class Backlog {
public:
    void push(Event event) {
        Bucket& bucket = buckets_[bucket_of(bits(event.time))];
        if (bucket.used == Chunk::size) [[unlikely]] {
            add_chunk(bucket);
        }
        Event* const place = &bucket.newest->events[bucket.used++];
        *place = event;
        prefetch_lines<1>(place + 1);
    }

    // Infinity when it is empty.
    double earliest() const;
    // Moves the floor either way, and appends the events that are now below it to `released`.
    void move_floor(double floor, std::vector<Event>& released);

private:
    static constexpr std::size_t digit_bits = 4;
    static constexpr std::size_t radix = 1 << digit_bits;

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
    // Later times are in later buckets.
    std::size_t bucket_of(std::uint64_t time) const {
        const auto place = static_cast<std::size_t>(std::bit_width((time ^ floor_) | 1) - 1) / digit_bits;
        return place * radix + (time >> place * digit_bits) % radix;
    }
    void add_chunk(Bucket& bucket);

    std::uint64_t floor_ = 0;
    std::array<Bucket, 64 / digit_bits * radix> buckets_;
    std::size_t lowest_ = buckets_.size();  // no bucket before it has events
    Chunk* free_ = nullptr;
    Arena memory_;
};

}  // namespace devs
