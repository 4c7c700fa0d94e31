#include "devs/kernel/backlog.hpp"

#include <algorithm>

#include "devs/model/time.hpp"

namespace devs {

double Backlog::earliest() const {
    double time = inf;
    const auto bucket =
        std::find_if(buckets_.begin(), buckets_.end(), [](const auto& events) { return !events.empty(); });
    if (bucket == buckets_.end()) return time;
    for (const Event& event : *bucket) time = std::min(time, event.time);
    return time;
}

void Backlog::move_floor(double floor, std::vector<Event>& released) {
    // Buckets above the highest bit that changes stay right.
    const auto highest = static_cast<std::size_t>(std::bit_width(bits(floor) ^ floor_));
    const bool rises = bits(floor) > floor_;
    floor_ = bits(floor);
    if (highest == 0) return;

    // Those below it lie wholly under a risen floor, and all belong into that bit's bucket under a lowered one.
    std::vector<Event>& lower = rises ? released : buckets_[highest];
    for (std::size_t bit = 0; bit < highest; ++bit) {
        if (buckets_[bit].empty()) continue;
        lower.insert(lower.end(), buckets_[bit].begin(), buckets_[bit].end());
        buckets_[bit].clear();
    }
    if (!rises) return;

    // Its events all go to lower buckets, so it can be read in place.
    std::vector<Event>& split = buckets_[highest];
    for (const Event& event : split) {
        if (event.time < floor) {
            released.push_back(event);
        } else {
            push(event);
        }
    }
    split.clear();
    // Otherwise every bucket would keep the memory of its fullest moment.
    constexpr std::size_t most_events_kept = 1 << 16;
    if (split.capacity() > most_events_kept) split.shrink_to_fit();
}

}  // namespace devs
