#pragma once

#include <optional>

#include "devs/hybrid/system.hpp"

namespace devs {

// Notices a sliding mode: a derivative jumps at some states, and from both sides the flow leads back to them. The
// solver would go on for ever in tiny steps. Steps that are short for any other reason are left alone.
class SlideDetector {
public:
    SlideDetector(const System& system, double width) : system_(system), width_(width) {}

    // After each step, with the states at the system's origin. Throws once the slide has lasted.
    void note_step(const double* states) {
        if (++steps_ == steps_between_looks) look(states);
    }

private:
    static constexpr int steps_between_looks = 10'000;

    void look(const double* states);
    std::optional<std::size_t> state_whose_rate_jumps(const double* states, double step) const;

    const System& system_;
    const double width_;
    Time last_look_;
    int steps_ = 0;
    int evidence_ = 0;
};

}  // namespace devs
