// The recorded data and their geometry, against plain loops over all the samples.
#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "app/simulator/data/recording.hpp"
#include "app/simulator/plot/frames.hpp"
#include "app/simulator/session/wording.hpp"

namespace studio {
namespace {

// Long enough to spill to disk and to have three levels of summaries. Some times repeat, and some values are infinite.
struct RandomSeries : testing::Test {
    RandomSeries() {
        double time = 0;
        for (int k = 0; k < 40'000; ++k) {
            time += random() % 4 == 0 ? 0 : uniform(0, 1);
            samples.push_back({time, random() % 50 == 0 ? INFINITY : uniform(-5, 9)});
            series.append(samples.back());
        }
    }
    double uniform(double low, double high) { return std::uniform_real_distribution(low, high)(random); }
    Range any_range() {
        const double from = uniform(-10, samples.back().time);
        return {from, from + std::pow(10.0, uniform(0, 4.3))};
    }

    std::mt19937 random{5};
    SpillFile file;
    Series series{file, {.variable = "v", .kind = devs::Kind::real}};
    std::vector<Sample> samples;
};

TEST(ContinuousSeries, IsDrawnAndAveragedAsLinesBetweenItsSamples) {
    SpillFile file;
    Series series(file, {.variable = "v", .kind = devs::Kind::real, .is_continuous = true});
    for (const Sample sample : {Sample{0, 0}, {2, 4}, {2, 1}, {6, 3}}) series.append(sample);
    EXPECT_EQ(series.at(1), (Sample{1, 2}));
    EXPECT_DOUBLE_EQ(series.statistics(1, 4).value_or(Summary()).moments.mean, (3 + 2 * 1.5) / 3);

    const Picture picture = make_picture({.tracks = {{&series, 6}}, .times = {1, 4}, .pixels = {300, 200}});
    std::vector<double> heights;
    for (const QPointF point : picture.curves.at(0).pieces.at(0)) heights.push_back(picture.y.range.at(point.y()));
    EXPECT_THAT(heights, testing::Pointwise(testing::DoubleNear(1e-12), {2.0, 4.0, 1.0, 2.0}));
}

TEST_F(RandomSeries, ReducesWithoutLosingAnExtreme) {
    for (int trial = 0; trial < 30; ++trial) {
        const auto [from, to] = any_range();
        const int columns = 1 + static_cast<int>(random() % 300);
        std::map<int, std::array<double, 3>> expected;
        for (const auto [time, value] : samples) {
            if (time < from || time > to) continue;
            auto& [low, high, last] = expected
                                          .try_emplace(int((time - from) * (columns / (to - from))),
                                                       std::array<double, 3>{INFINITY, -INFINITY, 0})
                                          .first->second;
            last = value;
            if (std::isfinite(value)) low = std::min(low, value), high = std::max(high, value);
        }
        const std::vector<Summary> bins = series.reduce(from, to, columns);
        ASSERT_EQ(bins.size(), expected.size());
        auto bin = bins.begin();
        for (const auto& [column, values] : expected) {
            ASSERT_EQ((std::array{bin->low, bin->high, bin->last}), values);
            ++bin;
        }
    }
}

TEST_F(RandomSeries, WeighsValuesByHowLongTheyLast) {
    for (int trial = 0; trial < 30; ++trial) {
        const auto [from, to] = any_range();
        double weight = 0;
        double sum = 0;
        double squares = 0;
        for (std::size_t k = 0; k < samples.size(); ++k) {
            const double end = k + 1 < samples.size() ? std::min(to, samples[k + 1].time) : to;
            const double lasts = end - std::max(from, samples[k].time);
            if (lasts <= 0 || !std::isfinite(samples[k].value)) continue;
            weight += lasts;
            sum += lasts * samples[k].value;
            squares += lasts * samples[k].value * samples[k].value;
        }
        const Moments moments = series.statistics(from, to).value_or(Summary()).moments;
        ASSERT_NEAR(moments.weight, weight, 1e-6);
        if (weight == 0) continue;
        EXPECT_NEAR(moments.mean, sum / weight, 1e-9);
        EXPECT_NEAR(moments.deviation(), std::sqrt(squares / weight - sum * sum / weight / weight), 1e-6);
    }
}

TEST(Recording, GivesItsRowsBackByteForByte) {
    using devs::Kind;
    std::string sent;
    devs::RowWriter rows([&](std::span<const char> bytes) { sent.append(bytes.data(), bytes.size()); });
    std::mt19937_64 random(2);
    const std::array kinds{Kind::real, Kind::integer, Kind::natural, Kind::text, Kind::enumeration};
    for (const Kind kind : kinds) rows.declare({"model", "v" + std::to_string(int(kind)), kind});
    for (int k = 0; k < 20'000; ++k) {
        const std::uint32_t column = random() % kinds.size();
        const devs::Bits bits = random() >> (random() % 64);
        kinds[column] == Kind::text ? rows.write_text(k, column, std::to_string(bits)) : rows.write(k, column, bits);
    }
    rows.flush();
    Recording recording;
    recording.read(sent);
    const std::string original = std::exchange(sent, {});
    Recording::Bookmark done;
    recording.write_rows(done, 777, rows);
    recording.write_rows(done, recording.row_count() - 777, rows);
    rows.flush();
    EXPECT_TRUE(sent == original);
}

TEST(Picture, WeighsAThinnedHistogramByTime) {
    SpillFile file;
    Series series(file, {.variable = "v", .kind = devs::Kind::natural});
    // One value, among many brief ones, holds for three quarters of the time.
    for (int k = 0; k < 300'000; ++k) series.append({k + (k > 1000 ? 9e5 : 0), k == 1000 ? 5.0 : k % 2});
    const Picture picture = make_picture({PlotKind::histogram, {{&series, 12e5}}, {0, 12e5}, {400, 200}});
    EXPECT_NEAR(picture.y.range.at(picture.curves.at(0).pieces.back()[1].y()), 0.75, 0.01);
}

TEST(Recording, KeepsWhatItHasWhenTheDiskIsFull) {
    Recording recording(10 * SpillFile::page_size);
    devs::RowWriter rows([&](std::span<const char> bytes) { recording.read(bytes); });
    const std::uint32_t column = rows.declare({.variable = "n", .kind = devs::Kind::natural});
    for (int k = 0; k < 100'000; ++k) rows.write(k, column, k);
    rows.flush();
    EXPECT_FALSE(recording.error().isEmpty());
    const Series& series = recording.series().front();
    ASSERT_THAT(series.size(), testing::AllOf(testing::Gt(0), testing::Lt(100'000)));
    for (std::uint64_t k = 0; k < series.size(); ++k) ASSERT_EQ(series[k], (Sample{double(k), double(k)}));
}

TEST(Picture, StaysWithinItsFrameAtAnyMagnitude) {
    for (const double scale : {1e-300, 1e-15, 1.0, 1e15, 1e308}) {
        SpillFile file;
        Series series(file, {.variable = "v", .kind = devs::Kind::real});
        for (const Sample sample : {Sample{0, scale}, {1, -scale}, {2, NAN}, {3, scale / 2}}) series.append(sample);
        for (const PlotKind kind : {PlotKind::time, PlotKind::xy, PlotKind::histogram}) {
            const Picture picture = make_picture({kind, {{&series, 4, 0, false, &series}}, {0, 4}, {400, 200}});
            EXPECT_FALSE(picture.curves.at(0).pieces.empty()) << scale;
            for (const QPolygonF& piece : picture.curves.at(0).pieces)
                for (const QPointF& point : piece)
                    EXPECT_TRUE(point.x() >= 0 && point.x() <= 1.000001 && point.y() >= 0 && point.y() <= 1)
                        << scale << ' ' << int(kind);
        }
    }
}

TEST(Wording, ShortensNumbersButNotTexts) {
    EXPECT_EQ(brief_value("{a = 0.123456789012, b = \"0.123456789012\", c = 123456789012}").toStdString(),
              "{a = 0.1234568, b = \"0.123456789012\", c = 123456789012}");
    EXPECT_EQ(brief_time(1999999.123456).toStdString(), "1999999.1235");
}

}  // namespace
}  // namespace studio
