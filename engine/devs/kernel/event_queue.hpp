#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "devs/kernel/backlog.hpp"

namespace devs {

// A priority queue of events with constant cost at any size and for any spread of times.
//
// The near future is a window of time cut into many slots, most of them empty; a bitmap finds the next full one. The
// rest waits in the backlog. When the window is used up, the next one is sized from the events just seen, so that few
// slots hold two. The earliest event is held outside both: whether a new event precedes it is easy to predict, which
// lets the processor start on the next event while it is still filing the last.
//
// The end of the window shows as a marker, an event without `who`. It is popped like any other. An empty queue has a
// marker at infinity. Events with equal times come in no particular order.
class EventQueue {
public:
    EventQueue();

    const Event& top() const { return top_; }

    void push(Event event) {
        if (event.time < top_.time) [[unlikely]] {
            std::swap(event, top_);
            cursor_ = top_.time < horizon_ ? slot_of(top_.time) / word_size : 0;
            if (event.who == nullptr) return;
        }
        if (event.time < horizon_) [[likely]] {
            file(event);
        } else {
            postpone(event);
        }
    }

    void pop() {
        ++popped_;
        if (filed_ == 0) [[unlikely]] {
            if (top_.who == nullptr) return open_next_window();
            top_ = {horizon_, nullptr};
            return;
        }
        take_earliest();
    }

    // For prefetching: the window is passed in stretches of a few events, and these look ahead in it.
    std::size_t stretch() const { return cursor_; }
    template <class Visit>
    void visit_stretch(std::size_t word, const Visit& visit) const {
        if (word >= word_count) return;
        for (std::uint64_t full = full_[word]; full != 0; full &= full - 1) {
            visit(*links_[heads_[word * word_size + static_cast<std::size_t>(std::countr_zero(full))]].event.who);
        }
    }

private:
    static constexpr std::size_t word_size = 64;
    static constexpr std::size_t slot_count = 1 << 15;
    static constexpr std::size_t word_count = slot_count / word_size + 1;  // one more for rounding at the horizon
    static constexpr std::uint32_t none = 0;

    struct Link {
        Event event;
        std::uint32_t next;
        bool in_order;  // the list is sorted from here on
    };

    std::size_t slot_of(double time) const {
        return static_cast<std::size_t>(static_cast<std::int64_t>(std::max(0.0, (time - base_) * slots_per_time_)));
    }

    void file(Event event) {
        if (free_ == none) [[unlikely]] {
            add_links();
        }
        const std::size_t slot = slot_of(event.time);
        const std::uint32_t index = free_;
        Link& link = links_[index];
        free_ = link.next;
        link = {event, heads_[slot], false};
        heads_[slot] = index;
        full_[slot / word_size] |= std::uint64_t{1} << (slot % word_size);
        ++filed_;
    }

    void take_earliest() {
        std::size_t word = cursor_;
        word += static_cast<std::size_t>(full_[word] == 0);  // too frequent for a branch
        while (full_[word] == 0) [[unlikely]] {
                ++word;
            }
        cursor_ = word;
        const std::uint64_t full = full_[word];
        std::uint32_t& head = heads_[word * word_size + static_cast<std::size_t>(std::countr_zero(full))];
        if (links_[head].next != none) [[unlikely]] {
            return take_from_crowd(head);
        }
        full_[word] = full & (full - 1);
        take_head(head);
    }

    void take_head(std::uint32_t& head) {
        const std::uint32_t index = head;
        Link& link = links_[index];
        top_ = link.event;
        head = link.next;
        link.next = free_;
        free_ = index;
        --filed_;
    }

    void postpone(Event event);
    void add_links();
    void take_from_crowd(std::uint32_t& head);
    void put_in_order(std::uint32_t& head);
    void open_next_window();
    void narrow_window();
    void open_window(double base, double span);
    double fitting_span() const;

    Event top_;
    double base_ = 0;
    double horizon_ = 0;
    double slots_per_time_ = 0;
    std::size_t cursor_ = 0;  // no word before it is full
    std::size_t filed_ = 0;
    std::uint32_t free_ = none;
    std::vector<Link> links_;
    std::vector<std::uint32_t> heads_;
    std::vector<std::uint64_t> full_;

    // Since the window opened.
    std::size_t popped_ = 0;
    std::size_t ties_ = 0;
    std::size_t sorting_work_ = 0;

    Backlog backlog_;
    std::vector<Event> moving_;
    std::vector<std::uint32_t> unsorted_;
};

}  // namespace devs
