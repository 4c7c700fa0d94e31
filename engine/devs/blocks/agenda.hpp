#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "devs/model/timer.hpp"

namespace devs {

template <class T>
struct Appointment {
    Appointment(const T& what, Time when, std::uint64_t place) : entity(what), time(when), number(place) {}

    T entity;
    Time time;
    std::uint64_t number;

    double remaining() const { return time_until(time); }
    // Reversed, since the standard heap has its greatest on top.
    friend bool operator<(const Appointment& a, const Appointment& b) {
        return b.time < a.time || (!(a.time < b.time) && b.number < a.number);
    }
    friend void devs_fields(const Appointment*, auto field) {
        field("entity", &Appointment::entity);
        field("remaining", computed<&Appointment::remaining>);
    }
};

// Entities that each become due after their own delay; at equal times in the order in which they were added.
template <class T>
class Agenda {
public:
    using value_type = Appointment<T>;

    std::size_t size() const { return heap_.size(); }
    bool empty() const { return heap_.empty(); }
    auto begin() const { return heap_.begin(); }
    auto end() const { return heap_.end(); }

    void add(const T& entity, double delay) {
        heap_.emplace_back(entity, deadline_after(delay), added_++);
        if (size() > 1) std::push_heap(heap_.begin(), heap_.end());
    }

    double time_left() const { return empty() || is_paused_ ? inf : heap_.front().remaining(); }
    std::size_t due() const { return time_left() > 0 ? 0 : size() == 1 ? 1 : sorted_due().size(); }

    // Visits the first `count` of those that are due.
    void visit_first(std::size_t count, const auto& visit) const {
        if (count == 1) return visit(heap_.front().entity);
        const auto& due = sorted_due();
        for (std::size_t index = 0; index < count; ++index) visit(due[index]->entity);
    }

    T take() {
        if (size() > 1) std::pop_heap(heap_.begin(), heap_.end());
        T entity = std::move(heap_.back().entity);
        heap_.pop_back();
        return entity;
    }

    // While it is paused, time stands still for all in it, and none may be added.
    [[gnu::noinline]] void pause(bool paused) {
        if (paused == is_paused_) return;
        is_paused_ = paused;
        if (paused) {
            paused_at_ = context.time;
            return;
        }
        for (Appointment<T>& appointment : heap_) {
            if (appointment.time.sum != inf) appointment.time = context.time + (appointment.time - paused_at_);
        }
        std::make_heap(heap_.begin(), heap_.end());
    }

private:
    // They form a subtree at the top of the heap. The list is valid until the next call.
    [[gnu::noinline]] const std::vector<const Appointment<T>*>& sorted_due() const {
        due_.assign(1, heap_.data());
        for (std::size_t next = 0; next < due_.size(); ++next) {
            const auto first_child = 2 * static_cast<std::size_t>(due_[next] - heap_.data()) + 1;
            for (std::size_t child = first_child; child < std::min(first_child + 2, size()); ++child) {
                if (heap_[child].remaining() == 0) due_.push_back(&heap_[child]);
            }
        }
        if (due_.size() > 1) std::sort(due_.begin(), due_.end(), [](auto* a, auto* b) { return *b < *a; });
        return due_;
    }

    std::vector<Appointment<T>> heap_;
    std::uint64_t added_ = 0;
    bool is_paused_ = false;
    Time paused_at_;
    mutable std::vector<const Appointment<T>*> due_;
};

}  // namespace devs
