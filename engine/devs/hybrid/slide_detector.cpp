#include "devs/hybrid/slide_detector.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace devs {

void SlideDetector::look(const double* states) {
    constexpr int enough_evidence = 20;
    constexpr int weight_of_miss = 3;
    const double covered = system_.origin - last_look_;
    last_look_ = system_.origin;
    steps_ = 0;
    const auto state = covered < width_ ? state_whose_rate_jumps(states, covered / steps_between_looks) : std::nullopt;
    evidence_ = state ? evidence_ + 1 : std::max(evidence_ - weight_of_miss, 0);
    if (!state || evidence_ < enough_evidence) return;
    system_.blame_state(*state);
    throw std::runtime_error(std::string("der.") + system_.states[*state].name +
                             " keeps jumping back and forth, so that time hardly moves (a sliding mode); branch on a "
                             "discrete state that a state event switches, or make the jump a slope");
}

// Along the tangent, a smooth rate changes in proportion to the distance, and one that jumps by the same amount.
std::optional<std::size_t> SlideDetector::state_whose_rate_jumps(const double* states, double step) const {
    const std::size_t size = system_.states.size();
    std::vector<double> here(size);
    std::vector<double> near(size);
    std::vector<double> far(size);
    std::vector<double> probe(size);
    const auto rates_ahead = [&](double time, std::vector<double>& rates) {
        for (std::size_t index = 0; index < size; ++index) probe[index] = states[index] + time * here[index];
        system_.rates(probe.data(), rates.data(), 0);
    };
    try {
        system_.rates(states, here.data(), 0);
        rates_ahead(16 * step, near);
        rates_ahead(256 * step, far);
    } catch (const std::exception&) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < size; ++index) {
        const double jump = std::abs(near[index] - here[index]);
        const bool is_beyond_rounding = jump > 1e-9 * std::abs(here[index]);
        if (is_beyond_rounding && std::abs(far[index] - near[index]) < jump / 10) return index;
    }
    return std::nullopt;
}

}  // namespace devs
