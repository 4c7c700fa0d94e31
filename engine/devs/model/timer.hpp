#pragma once

#include "devs/model/context.hpp"
#include "devs/model/reflect.hpp"

namespace devs {

// A countdown that keeps the engine's ties, for atomics that wait for several things at once:
//
//     ta:         return std::min(s.service.remaining(), s.patience.remaining());
//     delta_int:  if (s.service.due()) { ...; s.service.start(p.time); }
class Timer {
public:
    // Starts anew. An infinite duration stops it.
    void start(double duration);
    void cancel() { deadline_ = never; }

    bool running() const { return deadline_.sum != inf; }
    // It stays due until it is started again or cancelled.
    bool due() const { return remaining() == 0; }
    // Infinity when it is not running.
    double remaining() const {
        const double left = deadline_ - context.time;
        return left > present_width() ? left : 0;
    }

    friend void devs_fields(const Timer*, auto field) { field("remaining", computed<&Timer::remaining>); }

private:
    Time deadline_ = never;
};

}  // namespace devs
