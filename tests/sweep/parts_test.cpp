// The parts of a sweep that need no model.
#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <random>

#include "app/sweep/cells.hpp"
#include "app/sweep/ledger.hpp"
#include "app/sweep/schedule.hpp"
#include "devs/kernel/hash.hpp"

namespace studio {
namespace {

using testing::ElementsAre;

TEST(Values, RangesAreCountedInDecimals) {
    EXPECT_THAT(expand_values("0:0.1:0.3"), ElementsAre("0", "0.1", "0.2", "0.3"));
    EXPECT_THAT(expand_values("0.3 : -0.3 : -0.7"), ElementsAre("0.3", "0", "-0.3", "-0.6"));
    EXPECT_THAT(expand_values("1e5:1e5:2e5, 7, 3:1:3"), ElementsAre("100000", "200000", "7", "3"));
    EXPECT_THAT(expand_values("1e-30:1e-30:3e-30"), ElementsAre("1e-30", "2e-30", "3e-30"));
    EXPECT_THAT(expand_values("0:1e20:2e20"), ElementsAre("0", "1e+20", "2e+20"));
    EXPECT_EQ(expand_values("0.001:0.001:1").back(), "1");
}

TEST(Values, LiteralsKeepTheirCommasAndColons) {
    EXPECT_THAT(expand_values(R"([1, 2], {a = 1, b = 2}, "x,\"y", Phase::busy, a:b)"),
                ElementsAre("[1, 2]", "{a = 1, b = 2}", R"("x,\"y")", "Phase::busy", "a:b"));
}

TEST(Values, DistributionsKeepTheirParameters) {
    EXPECT_THAT(expand_values("uniform(1,3),uniform(2, 4)"), ElementsAre("uniform(1,3)", "uniform(2, 4)"));
}

TEST(Values, MistakesAreRefused) {
    for (const char* text :
         {"", "1,,2", "1,", "1:5", "1:0:5", "5:1:1", "1:10:2", "1:2:3:4", "0:1:inf", "[1,2", "0:1e-9:1", "1e-300:1:2"})
        EXPECT_THROW(expand_values(text), std::invalid_argument) << text;
    EXPECT_THROW(Design({{"a", "1"}, {"a", "2"}}), std::invalid_argument);
    EXPECT_THROW(Design({{"a", "1:1:2000"}, {"b", "1:1:2000"}, {"c", "1:1:2000"}}), std::invalid_argument);
}

TEST(Cells, AnyTextReadsBack) {
    for (const std::string text : {"-1", "plain", "=1+1", "'quoted'", "a,\"b\"\nc", "-x;y"}) {
        const std::string row = "1," + cell_of(text) + ",2";
        ASSERT_EQ(split_cells(row).size(), 3) << text;
        EXPECT_EQ(text_in(split_cells(row)[1]), text);
    }
    EXPECT_EQ(cell_of("-1"), "-1");
    EXPECT_EQ(cell_of("=1+1"), "'=1+1");
}

SampleStatistics sample_of(std::initializer_list<double> values) {
    SampleStatistics sample;
    for (const double value : values) sample.add(value);
    return sample;
}

TEST(Statistics, IntervalsUseStudentsT) {
    const SampleStatistics five = sample_of({1e9 + 1, 1e9 + 2, 1e9 + 3, 1e9 + 4, 1e9 + 5});
    EXPECT_EQ(five.mean(), 1e9 + 3);
    EXPECT_DOUBLE_EQ(five.deviation(), std::sqrt(2.5));
    EXPECT_NEAR(five.half_width(0.95), 2.776445 * std::sqrt(0.5), 1e-6);
    // With one degree of freedom, the distribution is Cauchy's.
    EXPECT_NEAR(sample_of({0, 2}).half_width(0.99), std::tan(0.495 * M_PI), 1e-9);
    EXPECT_EQ(interval_text(sample_of({1, 2, 3, 4, 5}), 0.95), "3.0 ± 2.0");
    EXPECT_EQ(interval_text(sample_of({7, 7}), 0.95), "7 ± 0");
    EXPECT_EQ(interval_text(sample_of({7.5}), 0.95), "7.5");
    EXPECT_EQ(interval_text(sample_of({1, INFINITY, 2}), 0.95), "inf");
    EXPECT_EQ(interval_text(sample_of({1, NAN, 2}), 0.95), "nan");
}

TEST(Ledger, NanIsNoValueAndNeverPrecise) {
    const SweepPlan plan({.vary = {{"k", "1,2"}}, .replications = 3, .precision = 0.1, .max_replications = 4}, {}, {});
    Ledger ledger(plan, {{"result"}});
    ledger.add(",5");
    ledger.add(",nan");
    const PointSummary some = ledger.add(",5").value_or(PointSummary());
    EXPECT_EQ(some.estimates.at(0).value.mean(), 5);
    for (int run = 0; run < 3; ++run) EXPECT_FALSE(ledger.add(",nan"));
    EXPECT_TRUE(ledger.add(",nan").value_or(PointSummary()).is_imprecise);
}

// The runs that a ledger takes when `lanes` batches are under way and end in a random order.
std::vector<RunId> runs_taken(const SweepPlan& plan, std::size_t lanes, unsigned seed) {
    constexpr std::uint64_t window = 12;
    constexpr std::uint64_t largest_batch = 5;
    std::mt19937 random(seed);
    Ledger ledger(plan, {{"result"}});
    Schedule schedule(plan, window);
    std::vector<Batch> under_way;
    std::set<RunId> waiting;
    std::vector<RunId> taken;
    while (!ledger.is_complete()) {
        while (under_way.size() < lanes) {
            const auto batch =
                schedule.take(ledger.next(), [&](std::uint64_t) { return 1 + random() % largest_batch; });
            if (!batch) break;
            under_way.push_back(*batch);
        }
        std::swap(under_way.at(random() % std::max<std::size_t>(under_way.size(), 1)), under_way.back());
        const Batch ended = under_way.back();
        under_way.pop_back();
        for (std::uint64_t k = 0; k < ended.count; ++k)
            EXPECT_TRUE(waiting.insert({ended.point, ended.first.replication + k}).second);
        std::erase_if(waiting, [&](RunId run) { return run < ledger.next(); });
        EXPECT_LE(waiting.size(), 2 * (window + largest_batch));
        while (waiting.erase(ledger.next()) > 0) {
            taken.push_back(ledger.next());
            ledger.add("," + std::to_string(10 + devs::combine(taken.back().point, taken.back().replication) % 10));
        }
    }
    return taken;
}

TEST(Schedule, AnyOrderOfAnswersGivesTheSameRunsInBoundedMemory) {
    for (const double precision : {0.0, 0.06}) {
        const SweepPlan plan(
            {.vary = {{"k", "1:1:9"}}, .replications = 4, .precision = precision, .max_replications = 48}, {}, {});
        const std::vector<RunId> alone = runs_taken(plan, 1, 1);
        EXPECT_EQ(alone.size() > 36, precision > 0);
        for (unsigned seed = 2; seed < 40; ++seed) ASSERT_TRUE(runs_taken(plan, seed % 7 + 1, seed) == alone) << seed;
    }
}

}  // namespace
}  // namespace studio
