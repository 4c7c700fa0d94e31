#include "devs/hybrid/system.hpp"

#include <stdexcept>

#include "devs/text/number.hpp"

namespace devs {
namespace {

[[noreturn]] void throw_not_finite(const std::string& what, double value) {
    throw std::domain_error(what + " is " + (std::isnan(value) ? "NaN" : number_text(value)));
}

}  // namespace

double System::crossing(std::size_t event) const {
    blame_event(event);
    const double value = events[event].expression(events[event].model, 0);
    if (!std::isfinite(value)) throw_not_finite(std::string("the crossing of '") + events[event].name + "'", value);
    return value;
}

void System::require_finite(const double* values, const double* result) const {
    for (std::size_t index = 0; index < states.size(); ++index) {
        if (std::isfinite(values[index]) && std::isfinite(result[index])) continue;
        blame_state(index);
        const std::string name = states[index].name;
        if (!std::isfinite(result[index])) throw_not_finite("der." + name, result[index]);
        throw_not_finite("s." + name, values[index]);
    }
}

void System::require_ordered_outputs() const {
    for (const Output& output : outputs) {
        for (double* port : output.ports) *port = std::nan("");
    }
    evaluate_outputs();
    for (const Output& output : outputs) {
        context.current = output.simulator;
        const double first = *output.ports.front();
        const double second = output.expression(output.model, output.index);
        if (first == second || std::isnan(second)) continue;
        throw std::logic_error(
            "an output's value reads another output through a method; let it call what that one calls");
    }
}

void System::blame_state(std::size_t state) const {
    context.current = states[state].simulator;
    enter(Function::derivative);
}

void System::blame_event(std::size_t event) const {
    context.current = events[event].simulator;
    enter(Function::events);
}

}  // namespace devs
