#include "devs/model/random.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <functional>
#include <numbers>

namespace {

using devs::Rng;

struct Distribution {
    const char* name;
    double (*draw)(Rng&);
    double mean;
    double variance;
    double thousandth;  // pins the sequence, on which users' results depend
    std::function<void(Rng&)> impossible;
};

Rng stream(std::uint64_t seed = 1, std::uint64_t replication = 1, std::uint64_t path = 0) {
    Rng rng;
    rng.seed(seed, replication, path);
    return rng;
}

class Drawing : public testing::TestWithParam<Distribution> {};

TEST_P(Drawing, HasItsMoments) {
    constexpr int count = 200'000;
    Rng rng = stream();
    double sum = 0;
    double squares = 0;
    for (int index = 0; index < count; ++index) {
        const double distance = GetParam().draw(rng) - GetParam().mean;
        sum += distance;
        squares += distance * distance;
    }
    EXPECT_NEAR(sum / count, 0, 4 * std::sqrt(GetParam().variance / count));
    EXPECT_NEAR(squares / count / GetParam().variance, 1, 0.025);
}

TEST_P(Drawing, KeepsItsSequence) {
    Rng rng = stream();
    for (int index = 1; index < 1000; ++index) GetParam().draw(rng);
    EXPECT_DOUBLE_EQ(GetParam().draw(rng), GetParam().thousandth);
}

TEST_P(Drawing, RefusesImpossibleParameters) {
    Rng rng = stream();
    EXPECT_THAT([&] { GetParam().impossible(rng); },
                testing::ThrowsMessage<std::domain_error>(testing::StartsWith(std::string("rng.") + GetParam().name)));
}

const double weibull_mean = 3 * std::sqrt(std::numbers::pi) / 2;

const Distribution distributions[] = {
    {"uniform", [](Rng& rng) { return rng.uniform(2, 8); }, 5, 3, 5.4947428721657765,
     [](Rng& rng) { rng.uniform(2, 1); }},
    {"uniform_int", [](Rng& rng) -> double { return rng.uniform_int(1, 6); }, 3.5, 35.0 / 12, 4,
     [](Rng& rng) { rng.uniform_int(1, 0); }},
    {"exponential", [](Rng& rng) { return rng.exponential(2); }, 2, 4, 0.67788053028430306,
     [](Rng& rng) { rng.exponential(-1); }},
    {"normal", [](Rng& rng) { return rng.normal(-1, 3); }, -1, 9, -3.2637827890047615,
     [](Rng& rng) { rng.normal(0, NAN); }},
    {"lognormal", [](Rng& rng) { return rng.lognormal(1, 0.25); }, std::exp(1.03125),
     std::expm1(0.0625) * std::exp(2.0625), 2.2509479402056063, [](Rng& rng) { rng.lognormal(0, -1); }},
    {"triangular", [](Rng& rng) { return rng.triangular(0, 1, 5); }, 2, 21.0 / 18, 2.234291608426648,
     [](Rng& rng) { rng.triangular(0, 6, 5); }},
    {"gamma", [](Rng& rng) { return rng.gamma(2.5, 2); }, 5, 10, 4.8652415311912485, [](Rng& rng) { rng.gamma(0, 1); }},
    {"erlang", [](Rng& rng) { return rng.erlang(3, 6); }, 6, 12, 7.0412789995916452,
     [](Rng& rng) { rng.erlang(2.5, 1); }},
    {"weibull", [](Rng& rng) { return rng.weibull(2, 3); }, weibull_mean, 9 - std::pow(weibull_mean, 2),
     2.8036249476441228, [](Rng& rng) { rng.weibull(1, INFINITY); }},
    {"beta", [](Rng& rng) { return rng.beta(2, 3); }, 0.4, 0.04, 0.68048758054141978, [](Rng& rng) { rng.beta(1, 0); }},
    {"poisson", [](Rng& rng) -> double { return rng.poisson(40); }, 40, 40, 39, [](Rng& rng) { rng.poisson(-1); }},
    {"bernoulli", [](Rng& rng) -> double { return rng.bernoulli(0.3); }, 0.3, 0.21, 0,
     [](Rng& rng) { rng.bernoulli(1.5); }},
    {"discrete",
     [](Rng& rng) {
         return rng.discrete({10, 20.0, 30}, {1, 0, 3});
     },
     25, 75, 30,
     [](Rng& rng) {
         rng.discrete({0, 0});
     }},
    {"empirical",
     [](Rng& rng) {
         return rng.empirical({0, 1, 3}, {0, 0.5, 1});
     },
     1.25, 7.0 / 3 - 1.5625, 1.3298285814438509,
     [](Rng& rng) {
         rng.empirical({0, 1}, {0, 0.9});
     }},
};

INSTANTIATE_TEST_SUITE_P(Distributions, Drawing, testing::ValuesIn(distributions),
                         [](const auto& info) { return info.param.name; });

TEST(Rng, SeedReplicationAndPathEachGiveAnotherStream) {
    const std::set<std::uint64_t> firsts{stream(1, 1, 0)(), stream(2, 1, 0)(), stream(1, 2, 0)(), stream(1, 1, 1)()};
    EXPECT_EQ(firsts.size(), 4);
}

TEST(Rng, TakesContainersOfAnyNumbers) {
    Rng rng = stream();
    EXPECT_EQ(rng.discrete(std::vector<int>{0, 0, 5}), 2);
    EXPECT_EQ(rng.discrete(std::vector<std::string>{"a", "b"}, {1, 0}), "a");
    EXPECT_EQ(rng.uniform_int(0, std::vector<int>(1).size() - 1), 0);
}

}  // namespace
