#include "devs/kernel/event_queue.hpp"

#include "devs/model/time.hpp"

namespace devs {
namespace {

// Distinct times that a window should hold. More would crowd the slots, fewer would send more through the backlog.
constexpr std::size_t times_per_window = 4096;

}  // namespace

EventQueue::EventQueue() : top_{0, nullptr}, links_(1), heads_(word_count * word_size, none), full_(word_count) {}

void EventQueue::postpone(Event event) { backlog_.push(event); }

void EventQueue::add_links() {
    const auto first = static_cast<std::uint32_t>(links_.size());
    links_.resize(links_.size() + 16);
    for (auto index = first; index + 1 < links_.size(); ++index) links_[index].next = index + 1;
    free_ = first;
}

void EventQueue::take_from_crowd(std::uint32_t& head) {
    const Link& first = links_[head];
    const Link& second = links_[first.next];
    if (second.next == none) {
        // A pair, by far the most common crowd.
        const bool reversed = second.event.time < first.event.time;
        const Event earlier = reversed ? second.event : first.event;
        links_[first.next].event = reversed ? first.event : second.event;
        links_[head].event = earlier;
    } else if (!first.in_order) {
        put_in_order(head);
    }
    take_head(head);
    ties_ += static_cast<std::size_t>(links_[head].event.time == top_.time);

    // Either way, what narrowing costs has been spent already.
    const bool too_many_times = popped_ > ties_ + 4 * times_per_window;
    const bool too_much_sorting = sorting_work_ > 8 * popped_ + 2 * filed_ + word_count;
    if (too_many_times || too_much_sorting) narrow_window();
}

// Merges what was filed since the last call into the sorted rest of the list.
void EventQueue::put_in_order(std::uint32_t& head) {
    unsorted_.clear();
    for (; head != none && !links_[head].in_order; head = links_[head].next) unsorted_.push_back(head);
    const auto earlier = [this](std::uint32_t a, std::uint32_t b) {
        return links_[a].event.time < links_[b].event.time;
    };
    if (!std::is_sorted(unsorted_.begin(), unsorted_.end(), earlier)) {
        std::sort(unsorted_.begin(), unsorted_.end(), earlier);
    }
    std::uint32_t* place = &head;
    for (const std::uint32_t index : unsorted_) {
        for (; *place != none && earlier(*place, index); place = &links_[*place].next) ++sorting_work_;
        links_[index].next = *place;
        links_[index].in_order = true;
        *place = index;
        place = &links_[index].next;
    }
}

// The span that would have held the right number of times, at the rate seen in this window.
double EventQueue::fitting_span() const {
    const std::size_t times = popped_ > ties_ ? popped_ - ties_ : 1;
    return (top_.time - base_) * (static_cast<double>(times_per_window) / static_cast<double>(times));
}

void EventQueue::open_next_window() {
    const double earliest = backlog_.earliest();
    if (earliest == inf) {
        top_ = {inf, nullptr};
        return;
    }
    open_window(earliest, std::min(fitting_span(), 16 * (horizon_ - base_)));
    take_earliest();
}

void EventQueue::narrow_window() {
    const Event held = top_;
    for (std::size_t word = cursor_; word < word_count; ++word) {
        for (; full_[word] != 0; full_[word] &= full_[word] - 1) {
            std::uint32_t& head = heads_[word * word_size + static_cast<std::size_t>(std::countr_zero(full_[word]))];
            while (head != none) {
                take_head(head);
                moving_.push_back(top_);
            }
        }
    }
    top_ = held;
    const double span = horizon_ - base_;
    open_window(top_.time, std::clamp(fitting_span(), span / 1024, span / 4));
}

// Files the events in `moving_` and those that the new horizon releases from the backlog.
void EventQueue::open_window(double base, double span) {
    // The lower limits keep rounding at the horizon within a few slots, and the upper one keeps the scale finite.
    span = std::clamp(std::max(span, base * 0x1p-40), 1e-290, 1e290 + base * 0x1p-40);
    base_ = base;
    horizon_ = base + span;
    slots_per_time_ = static_cast<double>(slot_count) / span;
    cursor_ = popped_ = ties_ = sorting_work_ = 0;

    backlog_.move_floor(horizon_, moving_);
    for (const Event& event : moving_) {
        if (event.time < horizon_) {
            file(event);
        } else {
            backlog_.push(event);
        }
    }
    moving_.clear();
}

}  // namespace devs
