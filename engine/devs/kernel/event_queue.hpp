#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "devs/kernel/backlog.hpp"
#include "devs/kernel/crowds.hpp"
#include "devs/model/prefetch.hpp"

namespace devs {

// A priority queue of events with constant cost at any size and for any spread of times.
//
// The near future is a window of time, cut into a ring of many slots, most of them empty; a bitmap finds the next full
// one. A slot holds its earliest event itself and any others in a crowd. What lies beyond the window waits in the
// backlog. Now and then the window moves on, and its slots are resized if they no longer suit the events just seen. The
// earliest event is held outside all this: whether a new event precedes it is easy to predict, which lets the processor
// start on the next event while it is still filing the last. For the same reason the latest push waits as a spare,
// and is filed by the next.
//
// The moment to move the window shows as a marker, an event without `who`, which is popped like any other. An empty
// queue has a marker at infinity. Events with equal times come in no particular order.
class EventQueue {
public:
    // `population` is about the most events that it will hold.
    explicit EventQueue(std::size_t population);

    const Event& top() const { return top_; }

    void push(double time, Simulator* who) {
        if (spare_.time < horizon_) [[likely]] {
            file(spare_.time, spare_.who);
        } else if (spare_.time != inf) {
            postpone(spare_);
        }
        spare_.time = time;
        spare_.who = who;
        if (time < top_.time) [[unlikely]] {
            put_spare_on_top();
        }
    }

    void pop() {
        ++popped_;
        if (top_.who == nullptr) return move_window();
        take_earliest(top_.time);
    }

    void clear();

    // For prefetching: called once an event, it shows most events some twenty events before they come up. It shows one
    // a call wherever it can, since a burst of requests would stall the processor.
    template <class Visit>
    void scout(const Visit& visit) {
        constexpr std::size_t least_lead = 3 * word_size;
        const std::size_t here = slot_of(top_.time);
        const std::size_t lead = (scouted_ - here) & slot_mask_;
        if (lead > 4 * least_lead) scouted_ = here;
        if (lead > 3 * least_lead) return;
        prefetch_lines<4>(&slots_[(scouted_ + 2 * word_size) & slot_mask_]);
        do {
            std::size_t word = scouted_ / word_size;
            std::uint64_t full = full_[word] & ~std::uint64_t{1} << (scouted_ % word_size);
            const bool leaves_word = full == 0;
            word = (word + static_cast<std::size_t>(leaves_word)) & word_mask_;
            full |= full_[word] & -static_cast<std::uint64_t>(leaves_word);
            scouted_ = word * word_size + (full == 0 ? word_size - 1 : static_cast<unsigned>(__builtin_ctzll(full)));
            if (full == 0) continue;
            const Slot& slot = slots_[scouted_];
            if (slot.who() != nullptr) visit(*slot.who());
            if ((slot.word & Slot::has_crowd) != 0) [[unlikely]] {
                if (const Simulator* who = crowds_.any(scouted_).who) visit(*who);
            }
        } while (((scouted_ - here) & slot_mask_) < least_lead);
    }

private:
    static constexpr std::size_t word_size = 64;
    static constexpr std::size_t most_slots = 1 << 16;

    struct Slot {
        static constexpr std::uintptr_t has_crowd = 1;
        Simulator* who() const { return reinterpret_cast<Simulator*>(word & ~has_crowd); }

        double time;
        std::uintptr_t word;
    };

    // For times from `base_` to `horizon_`.
    std::size_t slot_of(double time) const {
        return static_cast<std::size_t>(static_cast<std::int64_t>(time * slots_per_time_)) & slot_mask_;
    }

    void file(double time, Simulator* who) {
        ++filed_;
        const std::size_t slot = slot_of(time);
        const std::uint64_t full = full_[slot / word_size];
        const std::uint64_t filled = full | std::uint64_t{1} << (slot % word_size);
        if (filled == full) [[unlikely]] {
            return add_to_crowd(slot, {time, who});
        }
        full_[slot / word_size] = filled;
        slots_[slot] = {time, reinterpret_cast<std::uintptr_t>(who)};
    }

    // No event lies before `time`. There always is one, since the marker is filed like an event.
    void take_earliest(double time) {
        // With only the marker filed, which is usually far, the spare saves the search for it.
        if (filed_ <= 1 && (filed_ == 0 || spare_.time < marker_time_)) [[unlikely]] {
            top_ = std::exchange(spare_, {inf, nullptr});
            return;
        }
        --filed_;
        std::size_t word = slot_of(time) / word_size;
        word = (word + static_cast<std::size_t>(full_[word] == 0)) & word_mask_;  // too frequent for a branch
        while (full_[word] == 0) word = (word + 1) & word_mask_;
        const std::uint64_t full = full_[word];
        const std::size_t index = word * word_size + static_cast<unsigned>(__builtin_ctzll(full));
        const Slot slot = slots_[index];
        if ((slot.word & Slot::has_crowd) != 0) [[unlikely]] {
            return take_from_crowd(index);
        }
        full_[word] = full & (full - 1);
        compete(slot.time, slot.word);
    }

    // The earlier of an event and the spare becomes the top, the other the spare. A branch would be mispredicted.
    void compete(double time, std::uintptr_t who) {
        const auto spare_who = reinterpret_cast<std::uintptr_t>(spare_.who);
        const auto bits = std::bit_cast<std::uint64_t>(time);
        const auto spare_bits = std::bit_cast<std::uint64_t>(spare_.time);
        const std::uint64_t swaps = -static_cast<std::uint64_t>(spare_bits < bits);
        const std::uintptr_t who_change = (who ^ spare_who) & swaps;
        const std::uint64_t time_change = (bits ^ spare_bits) & swaps;
        top_.time = std::bit_cast<double>(bits ^ time_change);
        top_.who = reinterpret_cast<Simulator*>(who ^ who_change);
        spare_.time = std::bit_cast<double>(spare_bits ^ time_change);
        spare_.who = reinterpret_cast<Simulator*>(spare_who ^ who_change);
    }

    void put_spare_on_top() {
        std::swap(top_.time, spare_.time);
        std::swap(top_.who, spare_.who);
        if (top_.time < base_ || spare_.time == inf) [[unlikely]] {
            move_window_back();
        }
    }

    void move_window_back();
    void postpone(Event event);
    void add_to_crowd(std::size_t slot, Event event);
    void take_from_crowd(std::size_t slot);
    void move_window();
    void empty_slots();
    void open_window(double base, double width);
    double fitting_width() const;

    Event top_{0, nullptr};
    double base_ = 0;
    double horizon_ = 0;
    double marker_time_ = 0;
    double slots_per_time_ = 0;
    Event spare_{inf, nullptr};  // any event that is not before the top
    std::size_t filed_ = 0;
    std::size_t popped_ = 0;  // since the window moved, like the next two
    const std::size_t slot_mask_;
    const std::size_t word_mask_;
    std::unique_ptr<Slot[]> slots_;
    std::size_t ties_ = 0;
    std::size_t crowding_ = 0;
    std::size_t credit_ = 0;
    std::size_t scouted_ = 0;
    double width_ = 0;  // of a slot

    Crowds crowds_;
    Backlog backlog_;
    std::vector<Event> moving_;
    std::array<std::uint64_t, most_slots / word_size> full_{};
};

}  // namespace devs
