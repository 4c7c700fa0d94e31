#include "app/modeler/sweep/interval_chart.hpp"

#include <cmath>

#include "app/common/text.hpp"
#include "app/modeler/sweep/sweep_results.hpp"

namespace studio {
namespace {

constexpr std::uint64_t most_lines = 6;  // as many as there are colours
constexpr std::uint64_t most_marks_a_line = 400;

// Nothing unless all are finite numbers.
std::vector<double> positions_of(const std::vector<std::string>& values, std::uint64_t stride) {
    std::vector<double> positions;
    for (std::size_t index = 0; index < values.size(); index += stride) {
        positions.push_back(parse_number(qstr(values[index])).value_or(NAN));
        if (!std::isfinite(positions.back())) return {};
    }
    return positions;
}

QString label_without(const Design& design, std::uint64_t point, const std::string& path) {
    QStringList parts;
    for (const devs::Setting& setting : design.settings_at(point))
        if (setting.path != path) parts << qstr(setting.path + "=" + setting.value);
    return parts.join(", ");
}

}  // namespace

IntervalChart chart_of(const SweepResults& results, const ChartChoice& choice) {
    if (choice.result >= results.columns().size()) return {};
    const Design& design = results.plan().design;
    const std::vector<Factor>& factors = design.factors();
    const Factor only_point{"", {""}};
    const Factor& factor = factors.empty() ? only_point : factors[choice.factor];
    const std::uint64_t values = factor.values.size();
    std::uint64_t inner = 1;  // points from one of its values to the next
    for (std::size_t later = choice.factor + 1; later < factors.size(); ++later) inner *= factors[later].values.size();
    const std::uint64_t stride = (values - 1) / most_marks_a_line + 1;
    const std::vector<double> positions = positions_of(factor.values, stride);

    IntervalChart chart{qstr(factor.path), qstr(results.columns()[choice.result].name)};
    if (choice.differences) chart.up = QObject::tr("%1: difference from %2").arg(chart.up, qstr(design.label_of(0)));
    chart.positions = positions;
    chart.shows_zero = choice.differences;
    for (std::uint64_t value = 0; positions.empty() && value < values; value += stride)
        chart.categories << qstr(factor.values[value]);
    for (std::uint64_t index = 0; index < std::min(design.size() / values, most_lines); ++index) {
        const std::uint64_t first = index / inner * inner * values + index % inner;
        IntervalChart::Line line{label_without(design, first, factor.path)};
        for (std::uint64_t mark = 0; mark * stride < values; ++mark) {
            const std::uint64_t point = first + mark * stride * inner;
            if (point >= results.point_count()) break;
            const Estimate& estimate = results.point(point).estimates[choice.result];
            const SampleStatistics& sample = choice.differences ? estimate.difference : estimate.value;
            const double mean = choice.differences && point == 0 ? 0 : sample.mean();
            const double half_width = sample.half_width(results.plan().settings.confidence);
            if (std::isfinite(mean))
                line.marks.push_back({positions.empty() ? static_cast<double>(mark) : positions[mark], mean,
                                      std::isfinite(half_width) ? half_width : 0});
        }
        std::ranges::stable_sort(line.marks, {}, &IntervalChart::Mark::x);
        chart.lines.push_back(std::move(line));
    }
    if (stride > 1 || design.size() / values > most_lines) chart.note = QObject::tr("Not all design points are drawn");
    return chart;
}

}  // namespace studio
