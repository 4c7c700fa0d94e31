#include "devs/kernel/crowds.hpp"

#include <algorithm>

namespace devs {

void Crowds::add_links() {
    const auto first = static_cast<std::uint32_t>(links_.size());
    links_.resize(links_.size() + 16);
    for (auto index = first; index + 1 < links_.size(); ++index) links_[index].next = index + 1;
    free_ = first;
}

// Merges what was added out of order into the sorted rest of the list.
std::size_t Crowds::put_in_order(std::uint32_t& head) {
    unsorted_.clear();
    for (; !links_[head].in_order; head = links_[head].next) unsorted_.push_back(head);
    const auto earlier = [this](std::uint32_t a, std::uint32_t b) {
        return links_[a].event.time < links_[b].event.time;
    };
    std::sort(unsorted_.begin(), unsorted_.end(), earlier);

    std::size_t steps = 0;
    std::uint32_t* place = &head;
    for (const std::uint32_t index : unsorted_) {
        for (; earlier(*place, index); place = &links_[*place].next) ++steps;
        links_[index].next = *place;
        links_[index].in_order = true;
        *place = index;
        place = &links_[index].next;
    }
    return steps;
}

}  // namespace devs
