#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "devs/model/random.hpp"
#include "devs/model/reflect.hpp"

namespace devs {

// A fixed number or a random one, as a value that a sysparam can hold: `2.5`, `exponential(2.5)`.
class Distribution {
public:
    Distribution(double fixed = 0);
    // The name and the parameters of a function of Rng; two lists stand one after the other. Impossible parameters
    // throw std::invalid_argument, as does text that `parse` cannot read.
    Distribution(std::string_view name, std::vector<double> parameters);
    static Distribution parse(std::string_view text);

    double draw(Rng& rng) const { return draw_ ? draw_(rng, parameters_) : parameters_[0]; }
    // Draws again while the number is negative, which cuts off a normal distribution at 0.
    double duration(Rng& rng) const {
        const double drawn = draw(rng);
        return drawn >= 0 ? drawn : redraw(rng);
    }
    // Throws std::domain_error unless the number is whole and not negative.
    double count(Rng& rng) const { return is_fixed_count_ ? parameters_[0] : draw_count(rng); }

    const std::string& text() const { return text_; }

private:
    double redraw(Rng& rng) const;
    double draw_count(Rng& rng) const;

    double (*draw_)(Rng&, const std::vector<double>&) = nullptr;
    std::vector<double> parameters_;
    bool is_fixed_count_ = false;
    std::string text_;
};

// It is shown, and set from the command line, as it is written in a model.
template <>
constexpr Type describe<Distribution>() {
    Type type{Kind::text};
    type.read_text = [](const void* value) -> std::string_view {
        return static_cast<const Distribution*>(value)->text();
    };
    type.write_text = [](void* value, std::string_view text) {
        *static_cast<Distribution*>(value) = Distribution::parse(text);
    };
    return type;
}

namespace distributions {

Distribution uniform(double low, double high);
Distribution uniform_int(double low, double high);
Distribution exponential(double mean);
Distribution normal(double mean, double deviation);
Distribution lognormal(double mu, double sigma);
Distribution triangular(double low, double mode, double high);
Distribution gamma(double shape, double scale);
Distribution erlang(double k, double mean);
Distribution weibull(double shape, double scale);
Distribution poisson(double mean);
Distribution discrete(const std::vector<double>& values, const std::vector<double>& weights);
Distribution empirical(const std::vector<double>& values, const std::vector<double>& cumulative);

}  // namespace distributions
}  // namespace devs
