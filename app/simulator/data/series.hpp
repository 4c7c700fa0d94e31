#pragma once

#include <QString>
#include <limits>
#include <map>
#include <optional>
#include <string>

#include "app/simulator/data/spill.hpp"
#include "devs/observe/rows.hpp"

namespace studio {

struct Sample {
    double time;
    double value;  // of an enum or a text, its index among the series' lanes
    bool operator==(const Sample&) const = default;
};

// A weighted mean and deviation that can be merged.
struct Moments {
    double weight = 0;
    double mean = 0;
    double squares = 0;  // of the distances from the mean

    void add(const Moments& other);
    double deviation() const;
};

// Samples that follow each other. Only finite values count towards `low`, `high` and the moments.
struct Summary {
    double first_time = 0;
    double last_time = 0;
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();
    double last = 0;
    Moments moments;  // over time for a state, over the messages for a port
    double first = 0;

    bool has_finite() const { return low <= high; }
};

// The history of one variable, under a pyramid of summaries. Drawing and statistics cost the same at any length.
class Series {
public:
    Series(SpillFile& file, const devs::Column& column);

    const std::string& name() const { return name_; }
    bool is_message() const { return is_message_; }
    // Whether the samples are points of a curve. Otherwise each holds until the next.
    bool is_continuous() const { return is_continuous_; }
    bool is_statistic() const { return is_statistic_; }
    bool is_whole() const { return kind_ != devs::Kind::real && kind_ != devs::Kind::real32; }
    // Whether a mean says anything. That of a boolean is the share of the time that it was true.
    bool is_quantity() const { return kind_ != devs::Kind::text && kind_ != devs::Kind::enumeration; }
    // The names of the values 0, 1 and so on; empty for a number.
    const std::vector<std::string>& lanes() const { return lanes_; }
    QString text_of(double value, int digits = 6) const;

    void append(const devs::Row& row, std::string_view text);
    void append(Sample sample);

    std::uint64_t size() const { return samples_.size(); }
    Sample operator[](std::uint64_t index) const { return samples_[index]; }
    // How many samples lie before that time, or before and at it.
    std::uint64_t count_before(double time) const;
    std::uint64_t count_until(double time) const;
    // The last sample up to that time, or the point of a curve.
    std::optional<Sample> at(double time) const;

    // One summary, without moments, for each of `columns` equal parts of the interval that has samples in it.
    std::vector<Summary> reduce(double from, double to, int columns) const;
    // Nothing if there is no value between those times.
    std::optional<Summary> statistics(double from, double until) const;

private:
    static constexpr std::uint64_t fan = 32;
    using Block = std::array<Summary, fan>;

    double lane_of(std::string_view text);
    std::uint64_t size_of(std::size_t level) const { return level == 0 ? size() : levels_[level - 1].size(); }
    // Level 0 is the samples. A block is what one summary of the next level stands for.
    std::span<const Summary> read_block(std::size_t level, std::uint64_t block, Block& buffer) const;
    Summary summary_of(Sample sample) const;
    Summary summary_of_last_block(std::size_t level) const;
    Summary summary_of_last_samples() const;
    void merge(Summary& into, const Summary& next) const;
    // Offers the largest summaries in order. Where `take` returns false, it is offered the parts.
    template <class Take>
    void walk(const Take& take) const;
    template <class Take>
    void walk_block(std::size_t level, std::uint64_t block, const Take& take) const;

    SpillFile* file_;
    std::string name_;
    devs::Kind kind_;
    bool is_message_;
    bool is_continuous_;
    bool is_statistic_;
    std::vector<std::string> lanes_;
    std::map<std::string, std::size_t, std::less<>> lane_of_text_;
    SpillList<Sample> samples_;
    std::vector<SpillList<Summary>> levels_;
};

}  // namespace studio
