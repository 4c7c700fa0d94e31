#include "devs/blocks/distribution.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <stdexcept>

#include "devs/text/number.hpp"
#include "devs/text/value_text.hpp"

namespace devs {
namespace {

using Parameters = std::vector<double>;

constexpr std::size_t two_lists = 0;

struct Law {
    std::string_view name;
    std::size_t parameter_count;
    double (*draw)(Rng&, const Parameters&);
};

std::span<const double> first_list(const Parameters& a) { return std::span(a).first(a.size() / 2); }
std::span<const double> second_list(const Parameters& a) { return std::span(a).subspan(a.size() / 2); }

double draw_whole(Rng& rng, const Parameters& a) {
    const auto is_whole = [](double number) { return number == std::floor(number) && std::abs(number) <= 0x1p53; };
    if (!std::all_of(a.begin(), a.end(), is_whole)) throw std::domain_error("it takes whole numbers");
    return static_cast<double>(rng.uniform_int(static_cast<std::int64_t>(a[0]), static_cast<std::int64_t>(a[1])));
}

constexpr std::array<Law, 12> laws{{
    {"uniform", 2, [](Rng& rng, const Parameters& a) { return rng.uniform(a[0], a[1]); }},
    {"uniform_int", 2, draw_whole},
    {"exponential", 1, [](Rng& rng, const Parameters& a) { return rng.exponential(a[0]); }},
    {"normal", 2, [](Rng& rng, const Parameters& a) { return rng.normal(a[0], a[1]); }},
    {"lognormal", 2, [](Rng& rng, const Parameters& a) { return rng.lognormal(a[0], a[1]); }},
    {"triangular", 3, [](Rng& rng, const Parameters& a) { return rng.triangular(a[0], a[1], a[2]); }},
    {"gamma", 2, [](Rng& rng, const Parameters& a) { return rng.gamma(a[0], a[1]); }},
    {"erlang", 2, [](Rng& rng, const Parameters& a) { return rng.erlang(a[0], a[1]); }},
    {"weibull", 2, [](Rng& rng, const Parameters& a) { return rng.weibull(a[0], a[1]); }},
    {"poisson", 1, [](Rng& rng, const Parameters& a) -> double { return rng.poisson(a[0]); }},
    {"discrete", two_lists, [](Rng& rng, const Parameters& a) { return rng.discrete(first_list(a), second_list(a)); }},
    {"empirical", two_lists,
     [](Rng& rng, const Parameters& a) { return rng.empirical(first_list(a), second_list(a)); }},
}};

const Law& law_named(std::string_view name) {
    std::string names;
    for (const Law& law : laws) {
        if (law.name == name) return law;
        names.append(", ").append(law.name);
    }
    throw std::invalid_argument("'" + std::string(name) + "' is not a distribution; there are plain numbers" + names);
}

std::string listed(std::span<const double> numbers) {
    std::string text;
    for (const double number : numbers) text.append(text.empty() ? "" : ", ").append(number_text(number));
    return text;
}

Distribution of_two_lists(std::string_view name, Parameters values, const Parameters& chances) {
    if (values.size() != chances.size())
        throw std::invalid_argument(std::string(name) + " needs two lists of one length");
    values.insert(values.end(), chances.begin(), chances.end());
    return {name, std::move(values)};
}

template <class T>
T literal_as(std::string_view literal) {
    T value{};
    parse_value(&value, type_of<T>, literal);
    return value;
}

}  // namespace

Distribution::Distribution(double fixed)
    : parameters_{fixed},
      is_fixed_count_(fixed >= 0 && fixed == std::floor(fixed) && std::isfinite(fixed)),
      text_(number_text(fixed)) {}

Distribution::Distribution(std::string_view name, std::vector<double> parameters)
    : parameters_(std::move(parameters)), text_(name) {
    const Law& law = law_named(name);
    draw_ = law.draw;
    if (law.parameter_count == two_lists) {
        text_ += "({" + listed(first_list(parameters_)) + "}, {" + listed(second_list(parameters_)) + "})";
    } else {
        text_ += "(" + listed(parameters_) + ")";
        if (parameters_.size() != law.parameter_count)
            throw std::invalid_argument(text_ + ": the number of parameters must be " +
                                        std::to_string(law.parameter_count));
    }
    // Rng knows what is impossible, and it is better said before the run than in it.
    try {
        Rng trial;
        trial.seed(1, 1, 1);
        draw(trial);
    } catch (const std::domain_error& problem) {
        const std::string_view said = problem.what();
        const std::size_t colon = said.find(": ");
        throw std::invalid_argument(text_ + ": " + std::string(colon == said.npos ? said : said.substr(colon + 2)));
    }
}

Distribution Distribution::parse(std::string_view text) {
    const std::size_t open = text.find('(');
    const std::size_t close = text.find_last_not_of(' ');
    if (open == text.npos || text[close] != ')') return literal_as<double>(text);
    std::string name(text.substr(0, open));
    std::erase(name, ' ');
    const std::string_view inside = text.substr(open + 1, close - open - 1);
    if (law_named(name).parameter_count != two_lists) return {name, literal_as<Parameters>(inside)};
    const auto lists = literal_as<std::array<Parameters, 2>>(inside);
    return of_two_lists(name, lists[0], lists[1]);
}

double Distribution::redraw(Rng& rng) const {
    constexpr int most_tries = 1000;
    for (int tries = 0; tries < most_tries; ++tries) {
        if (const double drawn = draw(rng); drawn >= 0) return drawn;
    }
    throw std::domain_error("a duration must be 0 or more, and " + text_ + " gives none");
}

double Distribution::draw_count(Rng& rng) const {
    const double drawn = draw(rng);
    if (drawn >= 0 && drawn == std::floor(drawn) && std::isfinite(drawn)) return drawn;
    throw std::domain_error("a count must be a whole number, 0 or more, but " + text_ + " gave " + number_text(drawn));
}

namespace distributions {

Distribution uniform(double low, double high) { return {"uniform", {low, high}}; }
Distribution uniform_int(double low, double high) { return {"uniform_int", {low, high}}; }
Distribution exponential(double mean) { return {"exponential", {mean}}; }
Distribution normal(double mean, double deviation) { return {"normal", {mean, deviation}}; }
Distribution lognormal(double mu, double sigma) { return {"lognormal", {mu, sigma}}; }
Distribution triangular(double low, double mode, double high) { return {"triangular", {low, mode, high}}; }
Distribution gamma(double shape, double scale) { return {"gamma", {shape, scale}}; }
Distribution erlang(double k, double mean) { return {"erlang", {k, mean}}; }
Distribution weibull(double shape, double scale) { return {"weibull", {shape, scale}}; }
Distribution poisson(double mean) { return {"poisson", {mean}}; }
Distribution discrete(const Parameters& values, const Parameters& weights) {
    return of_two_lists("discrete", values, weights);
}
Distribution empirical(const Parameters& values, const Parameters& cumulative) {
    return of_two_lists("empirical", values, cumulative);
}

}  // namespace distributions
}  // namespace devs
