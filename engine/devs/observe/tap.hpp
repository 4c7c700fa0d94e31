#pragma once

#include "devs/kernel/routing.hpp"
#include "devs/model/class.hpp"

namespace devs {

// Calls `visit(const void*)` for each message in a bag.
template <class Visit>
void for_each_message(const Bag& bag, const MessageType& type, const Visit& visit) {
    for (std::uint32_t index = 0; index < bag.size; ++index) {
        visit(static_cast<const std::byte*>(bag.data) + index * type.size);
    }
}

// Receives a copy of what an atomic's output port sends, for as long as it exists. Its owner reads and clears it in
// Listener::after_output.
class Tap {
public:
    Tap(Routing& routing, const PortInfo& output);
    Tap(const Tap&) = delete;
    Tap& operator=(const Tap&) = delete;
    ~Tap();

    const Bag& bag() const { return *bag_; }
    void clear() { message_.clear_bag(*bag_); }

private:
    Routing& routing_;
    Route& route_;
    const MessageType& message_;
    Bag* bag_;
};

}  // namespace devs
