#include "app/simulator/plot/scale.hpp"

#include <algorithm>
#include <cmath>

#include "app/common/text.hpp"

namespace studio {
namespace {

constexpr double air = 0.07;
constexpr double largest_drawn = 1e307;

// With as many digits as tell it from its neighbours.
QString tick_label(double value, double step, double largest) {
    if (value == 0) return QStringLiteral("0");
    const int step_power = static_cast<int>(std::floor(std::log10(step) + 1e-9));
    if (largest < 1e7 && largest >= 1e-3) return QString::number(value, 'f', std::max(0, -step_power));
    const int digits = static_cast<int>(std::floor(std::log10(largest) + 1e-9)) - step_power + 1;
    return QString::number(value, 'g', std::clamp(digits, 1, 16));
}

}  // namespace

double round_step(double length) {
    const double power = std::pow(10.0, std::floor(std::log10(length)));
    for (const double factor : {1.0, 2.0, 5.0})
        if (factor * power >= length * (1 - 1e-9)) return factor * power;
    return 10 * power;
}

bool is_resolvable(Range range) {
    return std::isfinite(range.length()) &&
           range.length() > std::max(1e-290, 1e-13 * std::max(std::abs(range.from), std::abs(range.to)));
}

Scale exact_scale(Range range, int most_ticks, bool whole) {
    Scale scale{range};
    if (!is_resolvable(range)) return scale;
    const double step = std::max(round_step(range.length() / std::max(1, most_ticks)), whole ? 1.0 : 0.0);
    const double largest = std::max(std::abs(range.from), std::abs(range.to));
    const auto last = static_cast<std::int64_t>(std::floor(range.to / step + 1e-9));
    for (auto k = static_cast<std::int64_t>(std::ceil(range.from / step - 1e-9)); k <= last; ++k) {
        const double value = static_cast<double>(k) * step;
        scale.ticks.push_back({std::clamp(range.share_of(value), 0.0, 1.0), tick_label(value, step, largest)});
    }
    return scale;
}

Scale value_scale(double low, double high, int most_ticks, bool whole) {
    Range range{std::clamp(low, -largest_drawn, largest_drawn), std::clamp(high, -largest_drawn, largest_drawn)};
    if (low > high) range = {0, 1};
    if (!is_resolvable(range))
        range = std::abs(range.to) < 1e-280 ? Range{0, 1} : Range{std::min(0.0, range.from), std::max(0.0, range.to)};
    // A curve that comes near to zero is easier to read with zero in sight.
    if (range.from > 0 && range.from < range.to / 4) range.from = 0;
    const double margin = air * range.length();
    range = {range.from - margin, range.to + margin};
    Scale scale = exact_scale(range, most_ticks, whole);
    for (int more = 1; scale.ticks.size() < 2 && more < 4; ++more) scale = exact_scale(range, most_ticks + more, whole);
    return scale;
}

Scale lane_scale(const std::vector<std::string>& lanes, int most_ticks) {
    const double margin = lanes.size() == 2 ? 0.25 : 0.5;
    Scale scale{{-margin, static_cast<double>(lanes.size()) - 1 + margin}};
    const std::size_t stride = (lanes.size() - 1) / std::max(2, most_ticks) + 1;
    for (std::size_t k = 0; k < lanes.size(); k += stride)
        scale.ticks.push_back({scale.range.share_of(static_cast<double>(k)), qstr(lanes[k]).simplified()});
    return scale;
}

}  // namespace studio
