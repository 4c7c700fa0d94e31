#include "devs/model/timer.hpp"

#include <stdexcept>

#include "devs/text/number.hpp"

namespace devs {

void Timer::start(double duration) {
    if (!(duration >= -present_width())) {
        throw std::domain_error("Timer::start needs a duration of 0 or more, but got " + number_text(duration));
    }
    deadline_ = duration == inf ? never : context.time + duration;
}

}  // namespace devs
