#pragma once

#include <cstdint>

#include "devs/blocks/segment.hpp"

namespace devs {

enum class Qss : std::uint8_t { qss1, qss2, qss3, liqss1 };
template <>
inline constexpr const char* enum_names<Qss>[] = {"qss1", "qss2", "qss3", "liqss1", nullptr};

// One state of a quantised state system. It integrates its input exactly, and its output follows the integral with a
// polynomial of degree 0, 1 or 2 that is renewed when the two are a quantum apart.
//
// LIQSS1 puts its output a quantum ahead, where the integral is going, or on the equilibrium if that is nearer, which
// it estimates from how the input answered the last change. So a stiff system does not oscillate around it.
class Quantiser {
public:
    Quantiser() = default;
    // Throws std::invalid_argument for an impossible quantum.
    Quantiser(Qss method, double quantum, double relative_quantum);

    // `value` is the integral, which its owner keeps.
    double time_to_step(double value) const;
    // What a step would send after this time.
    Segment output_after(double value, double time) const;

    void advance(double& value, double time);
    void step(double value);
    // Throws std::domain_error unless it is finite.
    void set_input(Segment input);
    // After the integral has been set. A step is then due.
    void restart() { is_due_ = true; }

    friend void devs_fields(const Quantiser*, auto field) {
        field("input", &Quantiser::input_);
        field("output", &Quantiser::output_);
    }

private:
    double quantum_at(double value) const;
    Segment next_output(double value) const;
    double implicit_output(double value) const;

    Segment input_;
    Segment output_;
    double quantum_ = 0;  // since the last step
    double least_quantum_ = 0;
    double relative_quantum_ = 0;
    Qss method_ = Qss::qss1;
    bool is_due_ = true;

    // LIQSS1 only.
    double feedback_ = 0;       // by how much the input changes with the output
    double output_change_ = 0;  // of the last step, until time goes on
    double input_before_ = 0;
};

}  // namespace devs
