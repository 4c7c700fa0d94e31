// What the blocking protocol checks.
#include <cmath>
#include <stdexcept>
#include <string>

#include "devs/blocks/deadlock.hpp"
#include "devs/blocks/inlet.hpp"
#include "devs/blocks/outlet.hpp"
#include "devs/kernel/wiring.hpp"
#include "devs/text/number.hpp"

namespace devs {

// The ports give out their engine's side only to be changed, which is not done here.
bool is_wired(const Input<double>& port) {
    return Wiring::present().senders_to(Input<double>::Access::bag(const_cast<Input<double>&>(port))) > 0;
}

void report_blocked(std::size_t entities) {
    if (entities > 0) note_blocked();
}

void require_one_sender(const Output<Room>& port) {
    if (port.wires() == 0) return;
    const Route& room = Output<Room>::Access::route(const_cast<Output<Room>&>(port));
    if (port.wires() == 1 && Wiring::present().senders_to_partner_of(room) <= 1) return;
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
