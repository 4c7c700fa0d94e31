// The two orders that imminent atomics are needed in.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "devs/kernel/node.hpp"

namespace devs {

// Parallel DEVS: senders go by their place in the model, which is what puts bags in order.
class IdSorter {
public:
    explicit IdSorter(std::span<Simulator* const> by_id) : by_id_(by_id), marks_(by_id.size() / 64 + 1) {}

    void sort(std::vector<Simulator*>& simulators);

private:
    std::span<Simulator* const> by_id_;
    std::vector<std::uint64_t> marks_;
};

// Classic DEVS: choosing by `select` at each level from the root down is the same as taking the first in one order of
// all atomics.
class SelectQueue {
public:
    SelectQueue(Node root, std::span<Simulator* const> by_id);

    void add(Simulator& simulator);
    // The first that still `awaits_select`, or null.
    Simulator* first();

private:
    void rank(Node node);

    std::vector<Simulator*> by_rank_;
    std::vector<std::uint32_t> rank_of_id_;
    std::vector<std::uint32_t> heap_;
};

}  // namespace devs
