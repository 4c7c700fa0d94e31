#include "devs/blocks/distribution.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace devs {
namespace {

TEST(Distribution, IsWrittenAsItIsReadAndHasItsMean) {
    using namespace distributions;
    const std::pair<Distribution, double> cases[] = {
        {2.5, 2.5},
        {uniform(1, 3), 2},
        {uniform_int(1, 6), 3.5},
        {exponential(2), 2},
        {normal(-1, 2), -1},
        {lognormal(0, 0.5), std::exp(0.125)},
        {triangular(0, 1, 5), 2},
        {distributions::gamma(2, 1.5), 3},
        {erlang(3, 2), 2},
        {weibull(2, 1), std::tgamma(1.5)},
        {poisson(3), 3},
        {discrete({1, 5}, {3, 1}), 2},
        {empirical({0, 2, 10}, {0, 0.75, 1}), 2.25},
    };
    for (const auto& [distribution, mean] : cases) {
        const Distribution read = Distribution::parse(distribution.text());
        EXPECT_EQ(read.text(), distribution.text());
        Rng rng;
        rng.seed(1, 1, 1);
        constexpr int draws = 20000;
        double sum = 0;
        for (int k = 0; k < draws; ++k) sum += read.draw(rng);
        EXPECT_NEAR(sum / draws, mean, 0.07) << read.text();
    }
}

TEST(Distribution, RefusesWhatCannotBeDrawn) {
    for (const char* text :
         {"", "fast", "exponential()", "exponential(1, 2)", "exponential(0)", "uniform(1, 2", "uniform_int(0.5, 2)",
          "discrete({1, 2}, {1})", "discrete({}, {})", "empirical({1, 2}, {0, 0.5})"}) {
        EXPECT_THROW(Distribution::parse(text), std::invalid_argument) << text;
    }
}

}  // namespace
}  // namespace devs
