#include "devs/kernel/event_queue.hpp"

#include <limits>
#include <utility>

#include "devs/model/time.hpp"

namespace devs {
namespace {

// Fewer would crowd the slots, more would shorten the window and send more events through the backlog.
constexpr double slots_per_distinct_time = 12;
constexpr std::size_t fewest_slots = 1 << 13;
constexpr double latest_time = std::numeric_limits<double>::max();

// Slots must be wider than rounding, and their numbers must stay exact.
double possible_width(double width, double base) { return std::clamp(std::max(width, base * 0x1p-46), 1e-290, 1e300); }

}  // namespace

EventQueue::EventQueue(std::size_t population)
    : slot_mask_(std::clamp(std::bit_ceil(64 * population), fewest_slots, most_slots) - 1),
      word_mask_(slot_mask_ / word_size),
      slots_(new Slot[slot_mask_ + 1]),
      crowds_(slot_mask_ + 1) {}

void EventQueue::clear() {
    empty_slots();
    moving_.clear();
    backlog_ = {};
    top_ = {0, nullptr};
    base_ = horizon_ = 0;
}

void EventQueue::postpone(Event event) { backlog_.push(event); }

// The window had jumped ahead, or the queue was empty.
void EventQueue::move_window_back() {
    empty_slots();
    open_window(top_.time, width_);
}

void EventQueue::add_to_crowd(std::size_t slot, Event event) {
    Slot& first = slots_[slot];
    if (event.time < first.time) {
        const Event later{first.time, first.who()};
        first = {event.time, reinterpret_cast<std::uintptr_t>(event.who)};
        event = later;
    }
    first.word |= Slot::has_crowd;
    crowds_.add(slot, event);
}

void EventQueue::take_from_crowd(std::size_t slot) {
    Slot& first = slots_[slot];
    const double time = first.time;
    compete(time, reinterpret_cast<std::uintptr_t>(first.who()));
    const Event next = crowds_.take_earliest(slot, crowding_);
    first = {next.time, reinterpret_cast<std::uintptr_t>(next.who) | (crowds_.has_any(slot) ? Slot::has_crowd : 0)};
    ++(next.time == time ? ties_ : crowding_);

    // By now the crowds have cost as much as narrowing the slots will.
    if (crowding_ > slot_mask_ / 8 + crowds_.size() / 8 && top_.who != nullptr &&
        possible_width(0, top_.time) < width_ / 2) {
        empty_slots();
        open_window(top_.time, std::clamp(fitting_width(), width_ / 1024, width_ / 4));
    }
}

// The width of slots that would have suited the events since the window last moved.
double EventQueue::fitting_width() const {
    const std::size_t times = popped_ > ties_ ? popped_ - ties_ : 1;
    return (top_.time - base_) / (slots_per_distinct_time * static_cast<double>(times));
}

void EventQueue::move_window() {
    double base = top_.time;
    double width = std::min(fitting_width(), 16 * width_);
    if (spare_.who != nullptr) push(inf, nullptr);
    if (filed_ == 0) {
        base = backlog_.earliest();
        if (base == inf) {
            top_.time = inf;
            return;
        }
    } else {
        // Filing everything anew must be worth it, and paid for by the work since the last time.
        credit_ += popped_ + word_mask_ / 4;
        const bool suits = width < 1.6 * width_ && width_ < 1.6 * width;
        if (suits || credit_ < crowds_.size()) width = width_;
        if (possible_width(width, base) != width_) empty_slots();
    }
    open_window(base, width);
    take_earliest(base);
}

// Moves all but the marker to `moving_`.
void EventQueue::empty_slots() {
    for (std::size_t word = 0; word <= word_mask_; ++word) {
        for (; full_[word] != 0; full_[word] &= full_[word] - 1) {
            const std::size_t slot = word * word_size + static_cast<std::size_t>(std::countr_zero(full_[word]));
            moving_.push_back({slots_[slot].time, slots_[slot].who()});
            while (crowds_.has_any(slot)) moving_.push_back(crowds_.take_any(slot));
        }
    }
    moving_.push_back(std::exchange(spare_, {inf, nullptr}));
    std::erase_if(moving_, [](const Event& event) { return event.who == nullptr; });
    filed_ = credit_ = 0;
}

// Files the next marker, the events in `moving_`, and those that the new horizon releases from the backlog.
void EventQueue::open_window(double base, double width) {
    base_ = base;
    width_ = possible_width(width, base);
    slots_per_time_ = 1 / width_;
    // Two words short of the whole ring, so that its end never reaches the word of its beginning.
    horizon_ = base + width_ * static_cast<double>(slot_mask_ + 1 - 2 * word_size);
    popped_ = ties_ = crowding_ = 0;

    backlog_.move_floor(horizon_, moving_);
    for (const Event& event : moving_) {
        if (event.time < horizon_) {
            file(event.time, event.who);
        } else {
            backlog_.push(event);
        }
    }
    moving_.clear();
    // Last, so that it follows events at the latest time instead of coming before them for ever.
    marker_time_ = std::min(base + width_ * static_cast<double>(slot_mask_ + 1) / 4, latest_time);
    file(marker_time_, nullptr);
}

}  // namespace devs
