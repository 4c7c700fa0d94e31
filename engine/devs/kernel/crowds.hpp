#pragma once

#include <cstdint>
#include <vector>

#include "devs/kernel/backlog.hpp"
#include "devs/model/time.hpp"

namespace devs {

// For each slot of the event queue, a list of the events that share it. A list is sorted only when it is read, so a
// million simultaneous events cost no more than a million pushes.
class Crowds {
public:
    explicit Crowds(std::size_t slot_count) : links_{{{inf, nullptr}, none, true}}, heads_(slot_count, none) {}

    std::size_t size() const { return size_; }
    bool has_any(std::size_t slot) const { return heads_[slot] != none; }

    const Event& any(std::size_t slot) const { return links_[heads_[slot]].event; }

    void add(std::size_t slot, Event event) {
        if (free_ == none) add_links();
        const std::uint32_t index = free_;
        Link& link = links_[index];
        free_ = link.next;
        const Link& head = links_[heads_[slot]];
        link = {event, heads_[slot], head.in_order && event.time <= head.event.time};
        heads_[slot] = index;
        ++size_;
    }

    // Adds the steps that sorting took to `work`.
    Event take_earliest(std::size_t slot, std::size_t& work) {
        if (!links_[heads_[slot]].in_order) work += put_in_order(heads_[slot]);
        return take_any(slot);
    }

    Event take_any(std::size_t slot) {
        const std::uint32_t index = heads_[slot];
        Link& link = links_[index];
        heads_[slot] = link.next;
        link.next = free_;
        free_ = index;
        --size_;
        return link.event;
    }

private:
    static constexpr std::uint32_t none = 0;

    struct Link {
        Event event;
        std::uint32_t next;
        bool in_order;  // the list is sorted from here on
    };

    void add_links();
    std::size_t put_in_order(std::uint32_t& head);

    std::vector<Link> links_;  // the first one ends every list
    std::vector<std::uint32_t> heads_;
    std::uint32_t free_ = none;
    std::size_t size_ = 0;
    std::vector<std::uint32_t> unsorted_;
};

}  // namespace devs
