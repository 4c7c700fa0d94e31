#include "devs/model/random.hpp"

#include <bit>
#include <boost/random/beta_distribution.hpp>
#include <boost/random/exponential_distribution.hpp>
#include <boost/random/gamma_distribution.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/poisson_distribution.hpp>
#include <boost/random/triangle_distribution.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <boost/random/weibull_distribution.hpp>
#include <cmath>
#include <cstring>
#include <pcg_random.hpp>
#include <stdexcept>

#include "devs/kernel/hash.hpp"
#include "devs/text/number.hpp"

namespace devs {
namespace {

using Generator = pcg64_oneseq;

[[noreturn]] void impossible(const char* distribution, std::initializer_list<double> parameters, const char* rule) {
    std::string list;
    for (const double parameter : parameters) list += (list.empty() ? "" : ", ") + number_text(parameter);
    throw std::domain_error(std::string("rng.") + distribution + (list.empty() ? "" : "(" + list + ")") + ": " + rule);
}

bool positive(double number) { return number > 0 && std::isfinite(number); }
bool not_negative(double number) { return number >= 0 && std::isfinite(number); }

}  // namespace

void Rng::seed(std::uint64_t seed, std::uint64_t replication, std::uint64_t stream) {
    state_[0] = combine(combine(seed, replication), stream);
    state_[1] = combine(combine(stream, seed), replication);
}

// The state is kept as plain words so that models need not compile the generator's header.
Rng::result_type Rng::operator()() {
    auto generator = std::bit_cast<Generator>(state_);
    const result_type bits = generator();
    std::memcpy(state_, &generator, sizeof state_);
    return bits;
}

double Rng::uniform(double low, double high) {
    if (!not_negative(high - low)) impossible("uniform", {low, high}, "it needs finite limits with low <= high");
    const double value = low + (high - low) * (static_cast<double>((*this)() >> 11) * 0x1p-53);
    return value < high ? value : low;
}

std::int64_t Rng::uniform_int64(std::int64_t low, std::int64_t high) {
    if (low > high) {
        impossible("uniform_int", {static_cast<double>(low), static_cast<double>(high)}, "it needs low <= high");
    }
    return boost::random::uniform_int_distribution<std::int64_t>(low, high)(*this);
}

double Rng::exponential(double mean) {
    if (!positive(mean)) impossible("exponential", {mean}, "the mean must be positive and finite");
    return mean * boost::random::exponential_distribution<>()(*this);
}

double Rng::normal(double mean, double deviation) {
    if (!std::isfinite(mean) || !not_negative(deviation)) {
        impossible("normal", {mean, deviation}, "it needs a finite mean and a finite deviation of 0 or more");
    }
    return boost::random::normal_distribution<>(mean, deviation)(*this);
}

double Rng::lognormal(double mu, double sigma) {
    if (!std::isfinite(mu) || !not_negative(sigma)) {
        impossible("lognormal", {mu, sigma}, "it needs a finite mu and a finite sigma of 0 or more");
    }
    return std::exp(normal(mu, sigma));
}

double Rng::triangular(double low, double mode, double high) {
    if (!not_negative(mode - low) || !not_negative(high - mode)) {
        impossible("triangular", {low, mode, high}, "it needs finite numbers with low <= mode <= high");
    }
    return low == high ? low : boost::random::triangle_distribution<>(low, mode, high)(*this);
}

double Rng::gamma(double shape, double scale) {
    if (!positive(shape) || !positive(scale)) {
        impossible("gamma", {shape, scale}, "shape and scale must be positive and finite");
    }
    return boost::random::gamma_distribution<>(shape, scale)(*this);
}

double Rng::erlang(double k, double mean) {
    if (!positive(k) || k != std::floor(k) || !positive(mean)) {
        impossible("erlang", {k, mean}, "it needs a whole k of 1 or more and a positive, finite mean");
    }
    return gamma(k, mean / k);
}

double Rng::weibull(double shape, double scale) {
    if (!positive(shape) || !positive(scale)) {
        impossible("weibull", {shape, scale}, "shape and scale must be positive and finite");
    }
    return boost::random::weibull_distribution<>(shape, scale)(*this);
}

double Rng::beta(double alpha, double beta) {
    if (!positive(alpha) || !positive(beta)) {
        impossible("beta", {alpha, beta}, "alpha and beta must be positive and finite");
    }
    const double value = boost::random::beta_distribution<>(alpha, beta)(*this);
    // With tiny parameters both gamma draws can underflow to 0 / 0. The distribution then sits at its two ends.
    return std::isnan(value) ? static_cast<double>(bernoulli(alpha / (alpha + beta))) : value;
}

int Rng::poisson(double mean) {
    if (!(mean >= 0 && mean <= 1e9)) impossible("poisson", {mean}, "the mean must be from 0 to 1e9");
    return mean == 0 ? 0 : boost::random::poisson_distribution<int>(mean)(*this);
}

bool Rng::bernoulli(double probability) {
    if (!(probability >= 0 && probability <= 1)) {
        impossible("bernoulli", {probability}, "the probability must be from 0 to 1");
    }
    return uniform() < probability;
}

// A scan, since Boost's alias table would be allocated and built for every single draw.
int Rng::discrete(Numbers weights) {
    double total = 0;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (!not_negative(weights[index])) impossible("discrete", {}, "each weight must be finite and 0 or more");
        total += weights[index];
    }
    if (!positive(total)) impossible("discrete", {}, "at least one weight must be positive");
    const double drawn = uniform(0, total);
    std::size_t index = 0;
    for (double sum = weights[0]; sum <= drawn;) sum += weights[++index];
    return static_cast<int>(index);
}

std::size_t Rng::pick(std::size_t value_count, Numbers weights) {
    if (value_count != weights.size()) impossible("discrete", {}, "it needs as many weights as values");
    return static_cast<std::size_t>(discrete(weights));
}

double Rng::empirical(Numbers values, Numbers cumulative) {
    const std::size_t size = values.size();
    if (size == 0 || size != cumulative.size()) impossible("empirical", {}, "it needs a probability for each value");
    for (std::size_t index = 0; index < size; ++index) {
        const bool rises =
            index == 0 ? std::isfinite(values[0]) && cumulative[0] >= 0
                       : not_negative(values[index] - values[index - 1]) && cumulative[index] >= cumulative[index - 1];
        if (!rises) impossible("empirical", {}, "the values and their cumulative probabilities must both rise");
    }
    if (std::abs(cumulative[size - 1] - 1) > 1e-9) impossible("empirical", {}, "the last probability must be 1");

    const double drawn = uniform(0, cumulative[size - 1]);
    std::size_t above = 0;
    while (cumulative[above] <= drawn) ++above;
    if (above == 0) return values[0];
    const double share = (drawn - cumulative[above - 1]) / (cumulative[above] - cumulative[above - 1]);
    return values[above - 1] + share * (values[above] - values[above - 1]);
}

}  // namespace devs
