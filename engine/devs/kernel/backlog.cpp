#include "devs/kernel/backlog.hpp"

#include <algorithm>
#include <new>
#include <span>
#include <utility>

#include "devs/model/time.hpp"

namespace devs {

void Backlog::add_chunk(Bucket& bucket) {
    Chunk* const chunk =
        free_ ? std::exchange(free_, free_->older) : new (memory_.allocate(sizeof(Chunk), alignof(Chunk))) Chunk;
    chunk->older = bucket.newest;
    bucket = {chunk, 0};
}

double Backlog::earliest() const {
    double time = inf;
    for (const Bucket& bucket : buckets_) {
        std::size_t used = bucket.used;
        for (const Chunk* chunk = bucket.newest; chunk != nullptr; chunk = chunk->older, used = Chunk::size) {
            for (const Event& event : std::span(chunk->events, used)) time = std::min(time, event.time);
        }
        if (time != inf) break;
    }
    return time;
}

void Backlog::move_floor(double floor, std::vector<Event>& released) {
    // Buckets above the highest bit that changes stay right.
    const auto highest = static_cast<std::size_t>(std::bit_width(bits(floor) ^ floor_));
    floor_ = bits(floor);
    for (std::size_t bit = 0; bit <= highest; ++bit) {
        if (buckets_[bit].newest == nullptr) continue;
        for (Bucket rest = std::exchange(buckets_[bit], {}); rest.newest != nullptr;) {
            Chunk* const chunk = rest.newest;
            for (const Event& event : std::span(chunk->events, rest.used)) {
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
