#include "devs/blocks/segment.hpp"

#include <algorithm>
#include <boost/math/tools/toms748_solve.hpp>
#include <stdexcept>

#include "devs/text/number.hpp"

namespace devs {
namespace {

// Where a quadratic changes its sign, in order; infinity stands for none.
std::array<double, 2> sign_changes(double c, double b, double a) {
    if (a == 0) return {b == 0 ? inf : -c / b, inf};
    const double discriminant = b * b - 4 * a * c;
    if (discriminant <= 0) return {inf, inf};
    const double half_sum = -(b + std::copysign(std::sqrt(discriminant), b)) / 2;
    const auto [first, second] = std::minmax({half_sum / a, c / half_sum});
    return {first, second};
}

// It starts below zero, and is monotonic between its turning points.
double first_root_of_cubic(const Cubic& c) {
    const auto value_at = [&](double time) { return c[0] + time * (c[1] + time * (c[2] + time * c[3])); };
    const double scale =
        std::min({std::abs(c[0] / c[1]), std::sqrt(std::abs(c[0] / c[2])), std::cbrt(std::abs(c[0] / c[3]))});
    const auto [first_turn, second_turn] = sign_changes(c[1], 2 * c[2], 3 * c[3]);
    double from = 0;
    for (const double end : {first_turn, second_turn, inf}) {
        if (end <= from) continue;
        if (end == inf ? c[3] < 0 : value_at(end) <= 0) {
            from = end;
            continue;
        }
        // A turning point can be very far away, so the bracket grows from the near side.
        double to = from;
        for (double step = std::max(scale, 1e-300); value_at(to) <= 0; step *= 4) {
            from = to;
            to = std::min(to + step, end);
            if (to == inf) return inf;
        }
        std::uintmax_t most_iterations = 100;
        const auto is_close = [](double a, double b) { return b - a <= 0x1p-48 * b; };
        return boost::math::tools::toms748_solve(value_at, from, to, is_close, most_iterations).second;
    }
    return inf;
}

// Until its slope or its curve alone has moved it that far.
double time_to_move(Segment signal, double distance) {
    return std::min(distance / std::abs(signal.slope), std::sqrt(distance / std::abs(signal.curve)));
}

}  // namespace

double time_to_rise(const Cubic& polynomial) {
    Cubic c = polynomial;
    for (int shifts = 0; shifts < 3 && c[0] == 0; ++shifts) c = {c[1], c[2], c[3], 0};
    if (c[0] >= 0) return c[0] > 0 ? 0 : inf;
    if (c[3] == 0) {
        const auto [first, second] = sign_changes(c[0], c[1], c[2]);
        return first >= 0 ? first : second >= 0 ? second : inf;
    }
    if (c[1] == 0 && c[2] == 0) return c[3] > 0 ? std::cbrt(-c[0] / c[3]) : inf;
    return first_root_of_cubic(c);
}

double time_to_pass(Segment signal, double level, bool upwards) {
    const double sign = upwards ? 1 : -1;
    return time_to_rise({sign * (signal.value - level), sign * signal.slope, sign * signal.curve, 0});
}

void require_quantum(double quantum) {
    if (quantum > 0 && quantum < inf) return;
    throw std::invalid_argument("the quantum must be finite and above 0, but is " + number_text(quantum));
}

// Each of the two terms that are left out may use up half of the quantum.
Approximation approximate_product(Segment a, Segment b, double quantum) {
    require_quantum(quantum);
    const double third = std::abs(a.slope * b.curve + a.curve * b.slope);
    const double fourth = std::abs(a.curve * b.curve);
    return {{a.value * b.value, a.value * b.slope + a.slope * b.value,
             a.value * b.curve + a.slope * b.slope + a.curve * b.value},
            std::min(std::cbrt(quantum / 2 / third), std::sqrt(std::sqrt(quantum / 2 / fourth)))};
}

bool is_defined_at(const std::function<double(double)>& function, double value) {
    try {
        return std::isfinite(function(value));
    } catch (const std::exception&) {
        return false;
    }
}

Approximation approximate_function(const std::function<double(double)>& function, Segment input, double quantum,
                                   double input_step) {
    require_quantum(quantum);
    if (!(input_step > 0)) throw std::invalid_argument("the input step must be above 0");
    const double value = function(input.value);
    if (!std::isfinite(value)) {
        throw std::domain_error("the function gives no finite number for " + number_text(input.value));
    }
    if (input.slope == 0 && input.curve == 0) return {{value}};

    const double nudge = std::max(1e-4 * std::abs(input.value), std::min(quantum, 1e-4));
    const double above = function(input.value + nudge);
    const double below = function(input.value - nudge);
    const double first = (above - below) / (2 * nudge);
    const double second = (above - 2 * value + below) / (nudge * nudge);
    Segment output{value, first * input.slope, first * input.curve + second * input.slope * input.slope / 2};
    if (!std::isfinite(output.curve)) output = {value};

    // Trying it out also covers kinks, and the errors of the differences.
    const auto fits = [&](double time) { return std::abs(function(input.at(time)) - output.at(time)) <= quantum; };
    const double change = std::max(1e-6 * std::min(nudge, quantum), 1e-12 * std::abs(input.value));
    double lifetime = time_to_move(input, change);
    constexpr int longest_search = 80;
    for (int count = 0; count < longest_search; ++count) {
        const double next = lifetime + std::min(lifetime, time_to_move(input.after(lifetime), input_step / 2));
        if (!fits(next)) break;
        lifetime = next;
    }
    return {output, lifetime};
}

Approximation approximate_sine(double amplitude, double speed, double angle, double quantum) {
    require_quantum(quantum);
    const double value = amplitude * std::sin(angle);
    return {{value, amplitude * speed * std::cos(angle), -value * speed * speed / 2},
            std::cbrt(6 * quantum / std::abs(amplitude)) / std::abs(speed)};
}

}  // namespace devs
