#pragma once

#include <algorithm>
#include <vector>

#include "devs/blocks/agenda.hpp"
#include "devs/blocks/line.hpp"
#include "devs/model/ports.hpp"

namespace devs {

// Throws std::invalid_argument.
[[noreturn]] void refuse_several_receivers();

// The sending end of the blocking protocol. It holds the entities that are bound for one output until their delay is
// over and the receiver's limit lets them go. Counts are doubles so that a limit can be infinite.
//
// `noinline`, here and in the other containers, keeps a block's code small and quick to compile.
template <class T>
class Outlet {
public:
    // Call it in `init`. A receiver that takes no part in the protocol has no limit.
    void connect(const Input<Room>& port) {
        if (port.wires() > 1) refuse_several_receivers();
        limit_ = port.wires() == 0 ? inf : 0;
    }

    // In transitions.
    [[gnu::noinline]] void add(const T& entity) { ready_.add(entity); }
    [[gnu::noinline]] void add(const T& entity, double delay) { delayed_.add(entity, delay); }
    // Stops the delays, or lets them go on. Entities whose delay is over can still leave.
    void pause(bool paused) {
        end_delays();
        delayed_.pause(paused);
    }

    // For `ta`, `lambda`, `delta_int` and `delta_ext`, in this order.
    double time_left() const { return !ready_.empty() && sent_ < limit_ ? 0 : delayed_.time_left(); }
    void send(const Output<T>& port) const {
        if (size() > 0) send_leaving(port);
    }
    // Returns how many left.
    std::size_t advance() { return size() > 0 ? drop_leaving() : 0; }
    void hear(const Input<Room>& port) {
        if (!port.empty()) limit_ = port.back().limit;
    }

    std::size_t size() const { return ready_.size() + delayed_.size(); }
    std::size_t delayed() const { return delayed_.size(); }
    // Those whose delay is over.
    std::size_t ready() const { return ready_.size(); }
    // How many the next `send` sends, if it is at this instant.
    std::size_t leaving() const {
        if (size() == 0 || sent_ >= limit_) return 0;
        const std::size_t waiting = ready_.size() + delayed_.due();
        return sent_ + as_count(waiting) <= limit_ ? waiting : static_cast<std::size_t>(limit_ - sent_);
    }

    // The receiver's limit, and how much of it is left for entities that have yet to be added.
    double limit() const { return limit_; }
    double room() const { return std::max(limit_ - added(), 0.0); }
    // Since the start: all that were added, and those that have left or are leaving.
    double added() const { return sent_ + as_count(size()); }
    double cleared() const { return sent_ + as_count(leaving()); }

    friend void devs_fields(const Outlet*, auto field) {
        field("delayed", &Outlet::delayed_);
        field("ready", &Outlet::ready_);
        field("sent", &Outlet::sent_);
        field("limit", &Outlet::limit_);
    }

private:
    // By way of a signed number, which converts in one instruction.
    static double as_count(std::size_t count) { return static_cast<double>(static_cast<std::ptrdiff_t>(count)); }

    [[gnu::noinline]] void send_leaving(const Output<T>& port) const {
        const std::size_t count = leaving();
        for (std::size_t index = 0; index < std::min(count, ready_.size()); ++index) port.send(ready_[index]);
        if (count > ready_.size())
            delayed_.visit_first(count - ready_.size(), [&](const T& entity) { port.send(entity); });
    }

    [[gnu::noinline]] std::size_t drop_leaving() {
        const std::size_t count = leaving();
        const std::size_t were_ready = std::min(count, ready_.size());
        if (were_ready > 0) ready_.drop_front(were_ready);
        for (std::size_t left = count - were_ready; left > 0; --left) delayed_.take();
        sent_ += as_count(count);
        if (!delayed_.empty()) end_delays();
        return count;
    }

    [[gnu::noinline]] void end_delays() {
        while (delayed_.time_left() == 0) ready_.add(delayed_.take());
    }

    double sent_ = 0;
    double limit_ = 0;
    Line<T> ready_;
    Agenda<T> delayed_;
};

// An Outlet for each output of a port array.
template <class T>
class Outlets {
public:
    using value_type = Outlet<T>;

    void connect(const PortArray<Input<Room>>& ports) {
        all_.resize(ports.size());
        each([&](int k) { all_[k].connect(ports[k]); });
    }
    double time_left() const {
        double least = inf;
        for (const Outlet<T>& outlet : all_) least = std::min(least, outlet.time_left());
        return least;
    }
    void send(const PortArray<Output<T>>& ports) const {
        each([&](int k) { all_[k].send(ports[k]); });
    }
    void advance() {
        for (Outlet<T>& outlet : all_) outlet.advance();
    }
    void hear(const PortArray<Input<Room>>& ports) {
        each([&](int k) { all_[k].hear(ports[k]); });
    }

    std::size_t size() const { return all_.size(); }
    auto begin() const { return all_.begin(); }
    auto end() const { return all_.end(); }
    auto begin() { return all_.begin(); }
    auto end() { return all_.end(); }
    Outlet<T>& operator[](std::size_t index) { return all_[index]; }
    const Outlet<T>& operator[](std::size_t index) const { return all_[index]; }

    // The limit of a block that may send an entity to any output with room.
    double limit_for_any() const {
        double limit = 0;
        for (const Outlet<T>& outlet : all_) limit += std::max(outlet.limit(), outlet.added());
        return limit;
    }

    // The limit of a block that learns an entity's output only when it has the entity. It takes one at a time while
    // some output has room, or as many as every output could take.
    double limit_for_unknown() const {
        double added = 0;
        double least = inf;
        bool has_room = false;
        bool is_blocked = false;
        for (const Outlet<T>& outlet : all_) {
            added += outlet.added();
            least = std::min(least, outlet.room());
            has_room |= outlet.room() > 0;
            is_blocked |= outlet.added() > outlet.cleared();
        }
        return added + (is_blocked || !has_room ? 0 : std::max(least, 1.0));
    }

private:
    void each(const auto& visit) const {
        for (int k = 0; k < static_cast<int>(all_.size()); ++k) visit(k);
    }

    std::vector<Outlet<T>> all_;
};

}  // namespace devs
