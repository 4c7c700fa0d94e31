#include "devs/blocks/quantiser.hpp"

#include <algorithm>
#include <stdexcept>

namespace devs {

Quantiser::Quantiser(Qss method, double quantum, double relative_quantum)
    : least_quantum_(quantum), relative_quantum_(relative_quantum), method_(method) {
    require_quantum(quantum);
    if (!(relative_quantum >= 0 && relative_quantum < 1)) {
        throw std::invalid_argument("the relative quantum must be from 0 to below 1");
    }
}

// A quantum near the rounding error of the value would not move it.
double Quantiser::quantum_at(double value) const {
    return std::max(least_quantum_, std::max(relative_quantum_, 0x1p-40) * std::abs(value));
}

double Quantiser::time_to_step(double value) const {
    if (!std::isfinite(value)) throw std::domain_error("the integral is no longer finite");
    if (is_due_) return 0;
    const double gap = value - output_.value;
    double highest = quantum_;
    double lowest = -quantum_;
    if (method_ == Qss::liqss1) {
        highest = gap < 0 ? 0 : 2 * quantum_;
        lowest = gap > 0 ? 0 : -2 * quantum_;
    }
    const double first = input_.value - output_.slope;
    const double second = input_.slope / 2 - output_.curve;
    const double third = input_.curve / 3;
    return std::min(time_to_rise({gap - highest, first, second, third}),
                    time_to_rise({lowest - gap, -first, -second, -third}));
}

double Quantiser::implicit_output(double value) const {
    const double quantum = quantum_at(value);
    const double rate = input_.value + feedback_ * (value - output_.value);  // if the output were the value
    if (feedback_ < 0) return value + std::clamp(-rate / feedback_, -quantum, quantum);
    return rate == 0 ? value : value + std::copysign(quantum, rate);
}

Segment Quantiser::next_output(double value) const {
    switch (method_) {
    case Qss::qss1: return {value};
    case Qss::qss2: return {value, input_.value};
    case Qss::qss3: return {value, input_.value, input_.slope / 2};
    default: return {implicit_output(value)};
    }
}

Segment Quantiser::output_after(double value, double time) const {
    Quantiser later = *this;
    later.advance(value, time);
    return later.next_output(value);
}

void Quantiser::advance(double& value, double time) {
    if (time == 0) return;
    value += time * (input_.value + time * (input_.slope / 2 + time * input_.curve / 3));
    input_ = input_.after(time);
    output_ = output_.after(time);
    output_change_ = 0;
}

void Quantiser::step(double value) {
    const Segment next = next_output(value);
    // What arrives after the start or a reset need not be an answer to it.
    output_change_ = is_due_ ? 0 : next.value - output_.value;
    if (output_change_ != 0) feedback_ = 0;  // unless an answer comes
    input_before_ = input_.value;
    output_ = next;
    quantum_ = quantum_at(value);
    is_due_ = false;
}

void Quantiser::set_input(Segment input) {
    if (!std::isfinite(input.value + input.slope + input.curve)) throw std::domain_error("the input is not finite");
    input_ = input;
    if (output_change_ != 0) feedback_ = (input.value - input_before_) / output_change_;
}

}  // namespace devs
