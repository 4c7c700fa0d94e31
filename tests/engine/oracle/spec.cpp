#include "tests/engine/oracle/spec.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <random>

#include "devs/kernel/hash.hpp"

namespace oracle {
namespace {

constexpr std::array child_names{"c0", "c1", "c2", "c3", "c4", "c5"};
constexpr double infinity = std::numeric_limits<double>::infinity();

Spec random_component(std::mt19937_64& random, int levels_below) {
    const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<std::uint64_t>(limit)); };
    Spec spec{.seed = random(), .has_elapsed = below(4) == 0};
    if (levels_below == 0) return spec;

    const int count = 1 + below(child_names.size());
    for (int child = 0; child < count; ++child) spec.children.push_back(random_component(random, below(levels_below)));
    for (int attempts = below(4 * count) + 2; attempts > 0; --attempts) {
        const CouplingSpec coupling{below(count + 1) - 1, below(port_count), below(count + 1) - 1, below(port_count)};
        if (coupling.from != coupling.to) spec.couplings.push_back(coupling);
    }
    spec.select.resize(static_cast<std::size_t>(count));
    std::iota(spec.select.begin(), spec.select.end(), 0);
    std::shuffle(spec.select.begin(), spec.select.end(), random);
    spec.select.resize(static_cast<std::size_t>(below(count + 1)));
    return spec;
}

}  // namespace

Spec random_spec(std::uint64_t seed) {
    std::mt19937_64 random(seed);
    return random_component(random, 1 + static_cast<int>(seed % 4));
}

const char* child_name(int index) { return child_names.at(static_cast<std::size_t>(index)); }

Behaviour::Behaviour(std::uint64_t seed, bool has_elapsed) : history_(seed) {
    choose_sigma();
    if (has_elapsed) sigma_ += elapsed_at_start;
}

void Behaviour::absorb(std::uint64_t value) { history_ = devs::combine(history_, value); }

void Behaviour::choose_sigma() {
    constexpr std::array choices{0.0, 0.25, 0.5, 0.5, 1.0, 1.0, 1.75, 3.0, 40.0, infinity};
    sigma_ = choices.at(history_ % choices.size());
}

std::vector<Message> Behaviour::lambda() const {
    std::vector<Message> outputs;
    for (std::uint64_t count = (history_ >> 8) % 4; count > 0; --count) {
        outputs.push_back({static_cast<int>((history_ >> (16 + count)) % port_count), history_ + count});
    }
    return outputs;
}

void Behaviour::delta_int(double e) {
    absorb(static_cast<std::uint64_t>(4 * e));
    choose_sigma();
}

void Behaviour::delta_ext(double e, const std::vector<Message>& inputs) {
    absorb(static_cast<std::uint64_t>(4 * e) + 1000);
    for (const Message& input : inputs) absorb(input.value + static_cast<std::uint64_t>(input.port));
    if ((history_ >> 32) % 2 == 0) {
        sigma_ -= e;
    } else {
        choose_sigma();
    }
}

void Behaviour::delta_conf(double e, const std::vector<Message>& inputs) {
    if ((history_ >> 40) % 2 == 0) {
        delta_int(e);
        delta_ext(0, inputs);
    } else {
        delta_ext(e, inputs);
        delta_int(e);
    }
}

std::ostream& operator<<(std::ostream& out, const TransitionRecord& record) {
    return out << "step " << record.step << " at " << record.time << ": " << record.path << ' ' << record.kind << ' '
               << record.history;
}

}  // namespace oracle
