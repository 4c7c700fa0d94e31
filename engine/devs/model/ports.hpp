#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

#include "devs/model/context.hpp"
#include "devs/model/counts.hpp"
#include "devs/model/route.hpp"
#include "devs/model/simulator.hpp"

namespace devs {

// Memory that lasts until the present step ends.
void* allocate_for_step(std::size_t bytes, std::size_t alignment);

[[noreturn]] void throw_bag_index(const char* function, std::size_t index, std::size_t size);
[[noreturn]] void throw_port_index(std::ptrdiff_t index, std::size_t size);
[[noreturn]] void throw_send_outside_lambda();
[[noreturn]] void refuse_index(const char* array, Whole index, int count);

// The message that goes against a wire between blocks: how many entities its sender may have sent since the start.
struct Room {
    double limit = 0;
    friend void devs_fields(const Room*, auto field) { field("limit", &Room::limit); }
};

// Only ports of Room know how many ports of other atomics they are coupled to.
struct Uncounted {};
template <class T>
using WireCount = std::conditional_t<std::is_same_v<T, Room>, int, Uncounted>;

// An atomic's input port: the bag of the present instant.
template <class T>
class Input {
public:
    using value_type = T;

    Input() { reset(); }
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;
    ~Input() { Access::clear(*this); }

    std::size_t size() const { return bag_.size; }
    bool empty() const { return bag_.size == 0; }
    const T* begin() const { return static_cast<const T*>(bag_.data); }
    const T* end() const { return begin() + size(); }
    const T& front() const { return checked("front()", 0); }
    const T& back() const { return checked("back()", size() - 1); }
    const T& operator[](std::size_t index) const { return checked("[]", index); }
    WireCount<T> wires() const { return wires_; }

    // The engine's operations, kept apart from those that model code may use.
    struct Access {
        static Bag& bag(Input& input) { return input.bag_; }
        static WireCount<T>& wires(Input& input) { return input.wires_; }

        template <class Message>
        [[gnu::always_inline]] static void deliver(Bag& bag, Message&& message, Simulator**& receivers_end) {
            const std::uint32_t size = bag.size;
            if (size == bag.capacity) [[unlikely]] {
                grow(bag);
            }
            new (static_cast<T*>(bag.data) + size) T(std::forward<Message>(message));
            bag.size = size + 1;

            // Without a branch, since it is hard to predict who has been reached already.
            Simulator* const owner = bag.owner;
            const std::uint8_t pending = owner->pending;
            *receivers_end = owner;
            receivers_end += pending == 0;
            owner->pending = pending | Simulator::receiving;
        }

        template <class Message>
        [[gnu::always_inline]] static void deliver(Route route, Message&& message) {
            if (route.is_bag()) {
                deliver(route.bag(), std::forward<Message>(message), context.receivers_end);
            } else if (!route.empty()) {
                context.receivers_end = deliver_to_all(route.list(), message, context.receivers_end);
            }
        }

        [[gnu::noinline]] static Simulator** deliver_to_all(RouteList& list, const T& message,
                                                            Simulator** receivers_end) {
            for (const Route route : list) {
                if (route.is_bag()) [[likely]] {
                    deliver(route.bag(), message, receivers_end);
                } else {
                    receivers_end = deliver_to_all(route.list(), message, receivers_end);
                }
            }
            return receivers_end;
        }

        static void clear(Input& input) {
            for (const T& message : input) message.~T();
            input.reset();
        }

        [[gnu::noinline]] static void grow(Bag& bag) {
            const std::uint32_t capacity = 2 * bag.capacity;
            T* const moved = static_cast<T*>(allocate_for_step(capacity * sizeof(T), alignof(T)));
            T* const old = static_cast<T*>(bag.data);
            std::uninitialized_move_n(old, bag.size, moved);
            std::destroy_n(old, bag.size);
            bag.data = moved;
            bag.capacity = capacity;
        }
    };

private:
    // Most bags hold a message or two, and those stay in the receiver's own cache lines.
    static constexpr std::uint32_t local_capacity = sizeof(T) < 16 ? 16 / sizeof(T) : 1;

    void reset() {
        bag_.data = local_;
        bag_.size = 0;
        bag_.capacity = local_capacity;
    }

    const T& checked(const char* function, std::size_t index) const {
        if (index >= size()) [[unlikely]] {
            throw_bag_index(function, index, size());
        }
        return begin()[index];
    }

    Bag bag_;
    alignas(T) std::byte local_[local_capacity * sizeof(T)];
    [[no_unique_address]] WireCount<T> wires_{};
};

// An atomic's output port. Sending copies the message straight into the receivers' bags.
template <class T>
class Output {
public:
    using value_type = T;

    Output() = default;
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;

    [[gnu::always_inline]] void send(const T& message) const { forward(message); }
    [[gnu::always_inline]] void send(T&& message) const { forward(std::move(message)); }
    WireCount<T> wires() const { return wires_; }

    struct Access {
        static Route& route(Output& output) { return output.route_; }
        static Route route(const Output& output) { return output.route_; }
        static WireCount<T>& wires(Output& output) { return output.wires_; }
    };

private:
    template <class Message>
    [[gnu::always_inline]] void forward(Message&& message) const {
        if (context.function != Function::lambda) [[unlikely]] {
            throw_send_outside_lambda();
        }
        Input<T>::Access::deliver(route_, std::forward<Message>(message));
    }

    Route route_;
    [[no_unique_address]] WireCount<T> wires_{};
};

// An input or output port of a coupled model.
template <class T>
struct CoupledPort : Junction {
    using value_type = T;
};

template <class Port>
class PortArray {
public:
    PortArray() = default;
    PortArray(const PortArray&) = delete;
    PortArray& operator=(const PortArray&) = delete;
    ~PortArray() { delete[] ports_; }

    // Called once, when the port's owner is constructed.
    void create(Whole count) {
        announce_parts(ModelPart::port, count);
        count_ = count.value > 0 ? count.value : 0;
        ports_ = new Port[size()]();
    }

    std::size_t size() const { return static_cast<std::size_t>(count_); }
    const Port* begin() const { return ports_; }
    const Port* end() const { return ports_ + count_; }
    Port* begin() { return ports_; }
    Port* end() { return ports_ + count_; }

    const Port& operator[](std::ptrdiff_t index) const {
        if (index < 0 || index >= count_) [[unlikely]] {
            throw_port_index(index, size());
        }
        return ports_[index];
    }

    // For couplings.
    Port& at(Whole index) {
        if (index.value < 0 || index.value >= count_) refuse_index("the port array", index, count_);
        return ports_[index.value];
    }

private:
    Port* ports_ = nullptr;
    int count_ = 0;
};

}  // namespace devs
