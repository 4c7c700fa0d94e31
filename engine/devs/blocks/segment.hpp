// The signals of QSS blocks, which are polynomials from one message to the next.
#pragma once

#include <array>
#include <functional>

#include "devs/model/reflect.hpp"
#include "devs/model/time.hpp"

namespace devs {

// value + slope t + curve t², where t is the time since the message.
struct Segment {
    double value = 0;
    double slope = 0;
    double curve = 0;

    double at(double time) const { return value + time * (slope + time * curve); }
    // The same signal, counted from a later time.
    Segment after(double time) const { return {at(time), slope + 2 * curve * time, curve}; }
    // Moves on by `e`, or takes the last message of a bag.
    void follow(double e, const auto& bag) { *this = bag.empty() ? after(e) : bag.back(); }

    friend Segment operator+(Segment a, Segment b) { return {a.value + b.value, a.slope + b.slope, a.curve + b.curve}; }
    friend Segment operator*(double k, Segment a) { return {k * a.value, k * a.slope, k * a.curve}; }
    bool operator==(const Segment&) const = default;

    friend void devs_fields(const Segment*, auto field) {
        field("value", &Segment::value);
        field("slope", &Segment::slope);
        field("curve", &Segment::curve);
    }
};

// Coefficients from the constant one up.
using Cubic = std::array<double, 4>;

// The first time, 0 or later, from which it is above zero. Infinity if there is none.
double time_to_rise(const Cubic& polynomial);
// The first time at which a signal is beyond a level: above it, or else below.
double time_to_pass(Segment signal, double level, bool upwards);

// A segment, and for how long it stays within a quantum of what it stands for.
struct Approximation {
    Segment segment;
    double lifetime = inf;
};

// These throw std::invalid_argument unless the quantum is above 0.
Approximation approximate_product(Segment a, Segment b, double quantum);
// It looks at the function again before the input has moved by `input_step`, which must be above 0 too.
Approximation approximate_function(const std::function<double(double)>& function, Segment input, double quantum,
                                   double input_step);
// Of amplitude sin(angle + speed t).
Approximation approximate_sine(double amplitude, double speed, double angle, double quantum);

void require_quantum(double quantum);
// Whether it gives a finite number, and does not throw.
bool is_defined_at(const std::function<double(double)>& function, double value);

}  // namespace devs
