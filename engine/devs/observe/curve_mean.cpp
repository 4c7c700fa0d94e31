#include "devs/observe/curve_mean.hpp"

namespace devs {

// Gauss's rule with three points is exact for the polynomials of both solvers.
void CurveMean::stretch_ended() {
    const Time from = std::max(cluster.system().origin, Time{context.warmup, 0});
    const double length = context.time - from;
    if (!(length > 0)) return;
    constexpr double offset = 0.3872983346207417;  // sqrt(3 / 5) / 2
    for (const auto& [place, weight] : {std::pair(0.5 - offset, 5.0), {0.5, 8.0}, {0.5 + offset, 5.0}}) {
        cluster.show(from + place * length);
        area_ += *value_ * weight / 18 * length;
    }
    duration_ += length;
}

}  // namespace devs
