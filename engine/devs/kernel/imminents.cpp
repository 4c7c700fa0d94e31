#include "devs/kernel/imminents.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

namespace devs {

void IdSorter::sort(std::vector<Simulator*>& simulators) {
    const auto by_id = [](const Simulator* a, const Simulator* b) { return a->id < b->id; };
    if (std::is_sorted(simulators.begin(), simulators.end(), by_id)) return;
    // Scanning a bitmap of all atomics costs less than comparing, unless very few are imminent.
    if (marks_.size() > 16 * simulators.size()) return std::sort(simulators.begin(), simulators.end(), by_id);

    for (const Simulator* simulator : simulators)
        marks_[simulator->id / 64] |= std::uint64_t{1} << (simulator->id % 64);
    auto next = simulators.begin();
    for (std::size_t word = 0; next != simulators.end(); ++word) {
        for (std::uint64_t marks = std::exchange(marks_[word], 0); marks != 0; marks &= marks - 1) {
            *next++ = by_id_[word * 64 + static_cast<std::size_t>(std::countr_zero(marks))];
        }
    }
}

SelectQueue::SelectQueue(Node root, std::span<Simulator* const> by_id) : rank_of_id_(by_id.size()) {
    by_rank_.reserve(by_id.size());
    rank(root);
}

void SelectQueue::rank(Node node) {
    if (node.is_atomic()) {
        rank_of_id_[node.simulator().id] = static_cast<std::uint32_t>(by_rank_.size());
        by_rank_.push_back(&node.simulator());
        return;
    }
    std::vector<const Member*> members = node.members().listed();
    std::stable_sort(members.begin(), members.end(),
                     [](const Member* a, const Member* b) { return a->select_rank < b->select_rank; });
    for (const Member* member : members) {
        for (int index = 0; index < member->count; ++index) rank({member, index});
    }
}

void SelectQueue::add(Simulator& simulator) {
    simulator.awaits_select = true;
    heap_.push_back(rank_of_id_[simulator.id]);
    std::push_heap(heap_.begin(), heap_.end(), std::greater<>());
}

Simulator* SelectQueue::first() {
    while (!heap_.empty() && !by_rank_[heap_.front()]->awaits_select) {
        std::pop_heap(heap_.begin(), heap_.end(), std::greater<>());
        heap_.pop_back();
    }
    return heap_.empty() ? nullptr : by_rank_[heap_.front()];
}

}  // namespace devs
