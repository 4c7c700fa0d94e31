#pragma once

#include <algorithm>
#include <cstdint>

#include "devs/blocks/line.hpp"
#include "devs/blocks/statistics.hpp"
#include "devs/model/timer.hpp"

namespace devs {

enum class Discipline : std::uint8_t { fifo, lifo, priority };
template <>
inline constexpr const char* enum_names<Discipline>[] = {"fifo", "lifo", "priority", nullptr};

template <class T>
struct Waiting {
    Waiting(const T& who, double rank, Timer timer) : entity(who), priority(rank), patience(timer) {}

    T entity;
    double since = now();
    double priority;
    Timer patience;

    friend void devs_fields(const Waiting*, auto field) {
        field("entity", &Waiting::entity);
        field("since", &Waiting::since);
    }
};

// Entities that wait for their turn, or until their patience ends.
template <class T>
class WaitingLine {
public:
    using value_type = Waiting<T>;

    WaitingLine(Discipline discipline = Discipline::fifo) : discipline_(discipline) {}

    std::size_t size() const { return line_.size(); }
    bool empty() const { return line_.empty(); }
    auto begin() const { return line_.begin(); }
    auto end() const { return line_.end(); }

    // Under Discipline::priority the highest goes first, and equals in their order of arrival.
    [[gnu::noinline]] void add(const T& entity, double priority = 0, double patience = inf) {
        Timer timer;
        if (patience != inf) {
            timer.start(patience);
            note_patience(timer);
        }
        if (discipline_ != Discipline::priority) return line_.add(entity, priority, timer);
        const auto place =
            std::partition_point(begin(), end(), [&](const auto& other) { return other.priority >= priority; });
        line_.insert_at(static_cast<std::size_t>(place - begin()), {entity, priority, timer});
    }

    // Takes out the one whose turn it is, and notes how long it waited.
    T take(Tally& waits) {
        Waiting<T> next = discipline_ == Discipline::lifo ? line_.take_back() : line_.take_front();
        waits.add(now() - next.since);
        return std::move(next.entity);
    }

    // Until `take_impatient` has to be called. It may then find nobody, since those who are taken are not looked up.
    double time_left() const { return earliest_.running() && !empty() ? earliest_.remaining() : inf; }

    // Takes out all whose patience has ended, and calls `leave(entity)` for each.
    void take_impatient(const auto& leave) {
        if (time_left() == 0) sort_out(leave);
    }

private:
    [[gnu::noinline]] void sort_out(const auto& leave) {
        earliest_.cancel();
        for (std::size_t left = size(); left > 0; --left) {
            Waiting<T> waiting = line_.take_front();
            if (waiting.patience.due()) {
                leave(waiting.entity);
            } else {
                note_patience(waiting.patience);
                line_.add(std::move(waiting));
            }
        }
    }

    void note_patience(const Timer& patience) {
        if (empty() || patience.remaining() < earliest_.remaining()) earliest_ = patience;
    }

    Line<Waiting<T>> line_;
    Timer earliest_;
    Discipline discipline_;
};

}  // namespace devs
