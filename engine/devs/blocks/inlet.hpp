#pragma once

#include "devs/model/ports.hpp"
#include "devs/model/reflect.hpp"

namespace devs {

// These two are for `init`. This throws std::invalid_argument if a block shares the port's partner with any other
// sender.
void require_one_sender(const Output<Room>& port);
bool is_wired(const Input<double>& port);
// Throws std::invalid_argument unless the sysparam is a whole number from `least` on, or infinite.
void require_count(const char* sysparam, double value, double least);

// The receiving end of the blocking protocol. It keeps the sender informed of the block's limit: how many entities it
// may have received in all, since the start. A limit may fall again, so a block has to keep whatever arrives.
class Inlet {
public:
    // Call it in `init`. Senders count only their own entities, so several can share only a limit that stays infinite.
    void connect(const Output<Room>& port, bool never_blocks = false) {
        if (!never_blocks) require_one_sender(port);
        is_heard_ = port.wires() > 0;
    }

    // For `ta`, `lambda` and `delta_int`, in this order.
    double time_left(double limit) const { return is_news(limit) ? 0 : inf; }
    void send(const Output<Room>& port, double limit) const {
        if (is_news(limit)) port.send({limit});
    }
    void advance(double limit) { limit_ = limit; }

    friend void devs_fields(const Inlet*, auto field) { field("limit", &Inlet::limit_); }

private:
    bool is_news(double limit) const { return limit != limit_ && is_heard_; }

    double limit_ = 0;
    bool is_heard_ = false;
};

}  // namespace devs
