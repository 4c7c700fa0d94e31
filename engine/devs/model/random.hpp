#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

namespace devs {

// A borrowed list of numbers: `{1, 2.5}`, or a container with `[]`.
class Numbers {
public:
    Numbers(const std::initializer_list<double>& list)
        : source_(list.begin()),
          size_(list.size()),
          at_([](const void* first, std::size_t index) { return static_cast<const double*>(first)[index]; }) {}

    template <class Container>
    requires requires(const Container& container) { static_cast<double>(container[container.size()]); }
    Numbers(const Container& container)
        : source_(&container), size_(container.size()), at_([](const void* source, std::size_t index) {
              return static_cast<double>((*static_cast<const Container*>(source))[index]);
          }) {}

    std::size_t size() const { return size_; }
    double operator[](std::size_t index) const { return at_(source_, index); }

private:
    const void* source_;
    std::size_t size_;
    double (*at_)(const void*, std::size_t);
};

// One atomic's random stream: PCG64 with Boost's distributions, which do not depend on the standard library.
// Impossible parameters throw std::domain_error.
class Rng {
public:
    // `stream` tells the atomics of one model apart.
    void seed(std::uint64_t seed, std::uint64_t replication, std::uint64_t stream);

    // From `low` up to, but without, `high`.
    double uniform(double low = 0, double high = 1);
    // From `low` to `high`, both included.
    int uniform_int(int low, int high) { return static_cast<int>(uniform_int64(low, high)); }
    template <class Low, class High>
    auto uniform_int(Low low, High high) {
        static_assert(std::is_integral_v<Low> && std::is_integral_v<High>, "uniform_int takes whole numbers");
        return uniform_int64(static_cast<std::int64_t>(low), static_cast<std::int64_t>(high));
    }
    double exponential(double mean);
    double normal(double mean, double deviation);
    // `mu` and `sigma` are the mean and deviation of the logarithm.
    double lognormal(double mu, double sigma);
    double triangular(double low, double mode, double high);
    double gamma(double shape, double scale);
    // The sum of `k` exponential phases, with `mean` in all.
    double erlang(double k, double mean);
    double weibull(double shape, double scale);
    double beta(double alpha, double beta);
    int poisson(double mean);
    bool bernoulli(double probability);

    // An index, with a probability in proportion to its weight.
    int discrete(Numbers weights);
    template <class Values>
    typename Values::value_type discrete(const Values& values, Numbers weights) {
        return values[pick(values.size(), weights)];
    }
    template <class T>
    T discrete(std::initializer_list<T> values, Numbers weights) {
        return values.begin()[pick(values.size(), weights)];
    }
    double discrete(std::initializer_list<double> values, Numbers weights) { return discrete<double>(values, weights); }
    // Interpolates between the points of a distribution function, whose last probability is 1.
    double empirical(Numbers values, Numbers cumulative);

    // For algorithms such as std::shuffle.
    using result_type = std::uint64_t;
    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return ~result_type{0}; }
    result_type operator()();

private:
    std::int64_t uniform_int64(std::int64_t low, std::int64_t high);
    std::size_t pick(std::size_t value_count, Numbers weights);

    std::uint64_t state_[2] = {};
};

}  // namespace devs
