#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace devs {

// A list that is taken from the front. Unlike std::deque it stops allocating once it has been as long as it gets.
template <class T>
class Line {
public:
    using value_type = T;

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    auto begin() const { return items_.begin() + static_cast<std::ptrdiff_t>(first_); }
    auto end() const { return items_.end(); }
    decltype(auto) operator[](std::size_t index) const { return items_[first_ + index]; }

    // From an item, or from what one is constructed of.
    template <class... Parts>
    void add(Parts&&... parts) {
        items_.emplace_back(std::forward<Parts>(parts)...);
        ++size_;
    }
    void insert_at(std::size_t index, T item) {
        items_.insert(begin() + static_cast<std::ptrdiff_t>(index), std::move(item));
        ++size_;
    }

    T take_front() {
        T item = std::move(items_[first_]);
        drop_front(1);
        return item;
    }
    T take_back() {
        T item = std::move(items_.back());
        items_.pop_back();
        --size_;
        return item;
    }

    void drop_front(std::size_t count) {
        first_ += count;
        size_ -= count;
        if (size_ == 0) {
            items_.clear();
            first_ = 0;
        } else if (first_ > 2 * size_ + slack) [[unlikely]] {
            close_gap();
        }
    }

private:
    static constexpr std::size_t slack = 64;

    [[gnu::noinline]] void close_gap() {
        items_.erase(items_.begin(), begin());
        first_ = 0;
    }

    std::vector<T> items_;
    std::size_t first_ = 0;
    std::size_t size_ = 0;
};

}  // namespace devs
