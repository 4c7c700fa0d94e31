#include "app/simulator/data/series.hpp"

#include <cmath>

#include "app/common/text.hpp"
#include "devs/kernel/node.hpp"

#include "devs/model/bits.hpp"

namespace studio {
namespace {

constexpr std::size_t most_lanes = 1000;

void extend_summary(Summary& into, const Summary& next) {
    into.last_time = next.last_time;
    into.low = std::min(into.low, next.low);
    into.high = std::max(into.high, next.high);
    into.last = next.last;
}

}  // namespace

void Moments::add(const Moments& other) {
    if (other.weight <= 0) return;
    const double distance = other.mean - mean;
    const double share = other.weight / (weight + other.weight);
    squares += other.squares + weight * share * distance * distance;
    mean += distance * share;
    weight += other.weight;
}

double Moments::deviation() const { return weight > 0 ? std::sqrt(squares / weight) : 0; }

Series::Series(SpillFile& file, const devs::Column& column)
    : file_(&file),
      name_(devs::join_path(column.model, column.variable)),
      kind_(column.kind),
      is_message_(column.is_message),
      is_continuous_(column.is_continuous),
      is_statistic_(column.is_statistic),
      lanes_(column.kind == devs::Kind::boolean ? std::vector<std::string>{"false", "true"} : column.names),
      samples_(file) {}

QString Series::text_of(double value, int digits) const {
    if (value >= 0 && value < static_cast<double>(lanes_.size())) return qstr(lanes_[static_cast<std::size_t>(value)]);
    return is_whole() ? QString::number(value, 'f', 0) : QString::number(value, 'g', digits);
}

double Series::lane_of(std::string_view text) {
    if (const auto found = lane_of_text_.find(text); found != lane_of_text_.end())
        return static_cast<double>(found->second);
    if (lanes_.size() < most_lanes) {
        lane_of_text_.emplace(text, lanes_.size());
        lanes_.emplace_back(text);
    } else if (lanes_.size() == most_lanes) {
        lanes_.emplace_back("(other)");
    }
    return static_cast<double>(lanes_.size() - 1);
}

void Series::append(const devs::Row& row, std::string_view text) {
    append({row.time, kind_ == devs::Kind::text ? lane_of(text) : devs::number_of(kind_, row.bits)});
}

void Series::append(Sample sample) {
    samples_.push_back(sample);
    for (std::size_t level = 0; size_of(level) % fan == 0; ++level) {
        const Summary whole = level == 0 && !is_continuous_ ? summary_of_last_samples() : summary_of_last_block(level);
        if (levels_.size() == level) levels_.emplace_back(*file_);
        levels_[level].push_back(whole);
    }
}

Summary Series::summary_of_last_block(std::size_t level) const {
    Block buffer;
    const std::span<const Summary> parts = read_block(level, size_of(level) / fan - 1, buffer);
    Summary whole = parts.front();
    for (const Summary& part : parts.subspan(1)) merge(whole, part);
    return whole;
}

// The same for steps and messages, without a division for each sample: a free run waits for this.
Summary Series::summary_of_last_samples() const {
    std::array<Sample, fan> samples;
    samples_.copy(size() - fan, {samples.data(), fan});
    // A value that is not finite gets no weight. The sums are of distances from a value that counts, which keeps the
    // mean of a constant exact.
    std::array<double, fan> weights;
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    double weight = 0;
    double origin = 0;
    double sum = 0;
    Summary whole{.first_time = samples.front().time,
                  .last_time = samples.back().time,
                  .last = samples.back().value,
                  .first = samples.front().value};
    for (std::size_t k = 0; k < fan; ++k) {
        double& value = samples[k].value;
        if (!std::isfinite(value)) [[unlikely]] {
            value = weights[k] = 0;
            continue;
        }
        low = std::min(low, value);
        high = std::max(high, value);
        if (weight == 0) origin = value;
        weights[k] = is_message_ ? 1 : samples[std::min(k + 1, fan - 1)].time - samples[k].time;
        weight += weights[k];
        sum += weights[k] * (value - origin);
    }
    whole.low = low;
    whole.high = high;
    if (weight == 0) return whole;
    const double mean = origin + sum / weight;
    double squares = 0;
    for (std::size_t k = 0; k < fan; ++k) squares += weights[k] * (samples[k].value - mean) * (samples[k].value - mean);
    whole.moments = {weight, mean, squares};
    return whole;
}

Summary Series::summary_of(Sample sample) const {
    const auto [time, value] = sample;
    if (!std::isfinite(value)) return {.first_time = time, .last_time = time, .last = value, .first = value};
    return {time, time, value, value, value, {is_message_ ? 1.0 : 0.0, value, 0}, value};
}

void Series::merge(Summary& into, const Summary& next) const {
    const double duration = next.first_time - into.last_time;
    const double rise = is_continuous_ && std::isfinite(next.first) ? next.first - into.last : 0;
    if (!is_message_ && std::isfinite(into.last))
        into.moments.add({duration, into.last + rise / 2, duration * rise * rise / 12});
    into.moments.add(next.moments);
    extend_summary(into, next);
}

std::span<const Summary> Series::read_block(std::size_t level, std::uint64_t block, Block& buffer) const {
    const std::span<Summary> parts(buffer.data(), std::min(fan, size_of(level) - block * fan));
    if (level > 0) {
        levels_[level - 1].copy(block * fan, parts);
        return parts;
    }
    std::array<Sample, fan> samples;
    samples_.copy(block * fan, {samples.data(), parts.size()});
    for (std::size_t k = 0; k < parts.size(); ++k) parts[k] = summary_of(samples[k]);
    return parts;
}

template <class Take>
void Series::walk_block(std::size_t level, std::uint64_t block, const Take& take) const {
    Block buffer;
    std::uint64_t index = block * fan;
    for (const Summary& part : read_block(level, block, buffer)) {
        if (!take(part) && level > 0) walk_block(level - 1, index, take);
        ++index;
    }
}

template <class Take>
void Series::walk(const Take& take) const {
    // At each level only the last, unfinished block has no summary above it.
    for (std::size_t level = levels_.size() + 1; level-- > 0;) walk_block(level, size_of(level) / fan, take);
}

std::uint64_t Series::count_before(double time) const {
    std::uint64_t low = 0;
    for (std::uint64_t high = size(); low < high;) {
        const std::uint64_t middle = low + (high - low) / 2;
        if (samples_[middle].time < time) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

std::uint64_t Series::count_until(double time) const {
    return count_before(std::nextafter(time, std::numeric_limits<double>::infinity()));
}

std::optional<Sample> Series::at(double time) const {
    const std::uint64_t count = count_until(time);
    if (count == 0) return std::nullopt;
    const Sample before = samples_[count - 1];
    if (!is_continuous_ || count == size() || before.time == time) return before;
    const Sample after = samples_[count];
    return Sample{time, std::lerp(before.value, after.value, (time - before.time) / (after.time - before.time))};
}

std::vector<Summary> Series::reduce(double from, double to, int columns) const {
    std::vector<Summary> bins;
    const double scale = columns / (to - from);
    int open_column = -1;
    walk([&](const Summary& part) {
        if (part.last_time < from || part.first_time > to) return true;
        if (part.first_time < from || part.last_time > to) return false;
        const auto column = static_cast<int>((part.first_time - from) * scale);
        if (column != static_cast<int>((part.last_time - from) * scale)) return false;
        if (std::exchange(open_column, column) == column) {
            extend_summary(bins.back(), part);
        } else {
            bins.push_back({part.first_time, part.last_time, part.low, part.high, part.last, {}, part.first});
        }
        return true;
    });
    return bins;
}

std::optional<Summary> Series::statistics(double from, double until) const {
    std::optional<Summary> whole;
    if (until < from) return whole;
    if (const std::uint64_t before = count_before(from); before > 0 && !is_message_ && before == count_until(from))
        whole = summary_of({from, at(from).value_or(Sample{}).value});
    walk([&](const Summary& part) {
        if (part.last_time < from || part.first_time > until) return true;
        if (part.first_time < from || part.last_time > until) return false;
        if (whole) {
            merge(*whole, part);
        } else {
            whole = part;
        }
        return true;
    });
    if (whole && is_continuous_) {
        merge(*whole, summary_of({until, at(until).value_or(Sample{}).value}));
    } else if (whole) {
        merge(*whole, {.first_time = until, .last_time = until, .last = whole->last});
    }
    return whole;
}

}  // namespace studio
