#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "devs/model/time.hpp"

namespace devs {

// A time for each of a fixed number of items, at first infinity. Of equal times, the lowest item comes first.
class TimeHeap {
public:
    explicit TimeHeap(std::size_t size) {
        while (leaves_ < size) leaves_ *= 2;
        tree_.resize(2 * leaves_);
    }

    double first_time() const { return tree_[1].time; }
    std::size_t first() const { return tree_[1].item; }

    // The earliest of the other items.
    double second_time() const {
        double time = inf;
        for (std::size_t node = leaves_ + first(); node > 1; node /= 2) time = std::min(time, tree_[node ^ 1].time);
        return time;
    }

    // A tournament: each node holds the winner of its two children.
    void set(std::size_t item, double time) {
        std::size_t node = leaves_ + item;
        tree_[node] = {time, item};
        while ((node /= 2) > 0) {
            tree_[node] = tree_[2 * node + static_cast<std::size_t>(tree_[2 * node + 1].time < tree_[2 * node].time)];
        }
    }

private:
    struct Entry {
        double time = inf;
        std::size_t item = 0;
    };

    std::size_t leaves_ = 1;
    std::vector<Entry> tree_;
};

}  // namespace devs
