#include "devs/kernel/backlog.hpp"

#include <algorithm>
#include <new>
#include <span>
#include <utility>

#include "devs/model/prefetch.hpp"
#include "devs/model/time.hpp"

namespace devs {

void Backlog::add_chunk(Bucket& bucket) {
    Chunk* const chunk =
        free_ ? std::exchange(free_, free_->older) : new (memory_.allocate(sizeof(Chunk), alignof(Chunk))) Chunk;
    chunk->older = bucket.newest;
    bucket = {chunk, 0};
    lowest_ = std::min(lowest_, static_cast<std::size_t>(&bucket - buckets_.data()));
}

double Backlog::earliest() const {
    double time = inf;
    for (const Bucket& bucket : std::span(buckets_).subspan(lowest_)) {
        std::size_t used = bucket.used;
        for (const Chunk* chunk = bucket.newest; chunk != nullptr; chunk = chunk->older, used = Chunk::size) {
            for (const Event& event : std::span(chunk->events, used)) time = std::min(time, event.time);
        }
        if (time != inf) break;
    }
    return time;
}

void Backlog::move_floor(double floor, std::vector<Event>& released) {
    // Buckets after the new floor's stay right.
    const std::size_t last = bucket_of(bits(floor));
    const std::size_t end = bits(floor) < floor_ ? last / radix * radix : last + 1;
    floor_ = bits(floor);
    for (std::size_t index = std::exchange(lowest_, std::max(lowest_, end)); index < end; ++index) {
        if (buckets_[index].newest == nullptr) continue;
        for (Bucket rest = std::exchange(buckets_[index], {}); rest.newest != nullptr;) {
            Chunk* const chunk = rest.newest;
            const Event* next = chunk->older == nullptr ? chunk->events : chunk->older->events;
            for (const Event& event : std::span(chunk->events, rest.used)) {
                prefetch_lines<1>(next++);
                if (event.time < floor) {
                    released.push_back(event);
                } else {
                    push(event);
                }
            }
            rest = {std::exchange(chunk->older, free_)};
            free_ = chunk;
        }
    }
}

}  // namespace devs
