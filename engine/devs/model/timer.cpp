#include "devs/model/timer.hpp"

#include <stdexcept>

#include "devs/text/number.hpp"

namespace devs {

void throw_bad_duration(double duration) {
    throw std::domain_error("a Timer or a delay needs a duration of 0 or more, but got " + number_text(duration));
}

}  // namespace devs
