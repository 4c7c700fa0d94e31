// What the blocking protocol refuses.
#include <cmath>
#include <stdexcept>
#include <string>

#include "devs/blocks/inlet.hpp"
#include "devs/blocks/outlet.hpp"
#include "devs/text/number.hpp"

namespace devs {

void refuse_several_senders() {
    throw std::invalid_argument(
        "several blocks send to one of its inputs, which cannot tell them whose turn it is; join them with a Merge");
}

void refuse_several_receivers() {
    throw std::invalid_argument(
        "one of its outputs feeds several blocks, and each would get every entity; put a router such as RoundRobin "
        "between them, or a Clone if you mean copies");
}

void require_count(const char* sysparam, double value, double least) {
    if (value >= least && value == std::floor(value)) return;
    throw std::invalid_argument(std::string(sysparam) + " is " + number_text(value) + ", but must be a whole number, " +
                                number_text(least) + " or more");
}

}  // namespace devs
