#pragma once

#include "devs/model/context.hpp"
#include "devs/model/reflect.hpp"

namespace devs {

// Throws std::domain_error.
[[noreturn]] void throw_bad_duration(double duration);

inline Time deadline_after(double duration) {
    if (!(duration >= 0 || duration >= -present_width())) throw_bad_duration(duration);
    return duration == inf ? never : context.time + duration;
}

// 0 from the deadline's instant on. The event queue gathers an instant by rounded sums, so a deadline at the very edge
// of the window needs a little more than its width to be due then.
inline double time_until(Time deadline) {
    const double left = deadline - context.time;
    return left > 1.25 * present_width() ? left : 0;
}

// A countdown that keeps the engine's ties, for atomics that wait for several things at once:
//
//     ta:         return std::min(s.service.remaining(), s.patience.remaining());
//     delta_int:  if (s.service.due()) { ...; s.service.start(p.time); }
class Timer {
public:
    // Starts anew. An infinite duration stops it.
    void start(double duration) { deadline_ = deadline_after(duration); }
    void cancel() { deadline_ = never; }

    bool running() const { return deadline_.sum != inf; }
    // It stays due until it is started again or cancelled.
    bool due() const { return remaining() == 0; }
    // Infinity when it is not running.
    double remaining() const { return time_until(deadline_); }

    friend void devs_fields(const Timer*, auto field) { field("remaining", computed<&Timer::remaining>); }

private:
    Time deadline_ = never;
};

}  // namespace devs
