#include "devs/kernel/part_counter.hpp"

#include <utility>

namespace devs {
namespace {

struct PartLimit {
    double most;
    const char* text;
};

// By ModelPart.
constexpr PartLimit part_limits[] = {
    {1e8, "100 million components"}, {1e9, "a billion ports in arrays"}, {1e9, "a billion couplings under a count"}};

// Of a limit. Ten million atomics stay below the second.
constexpr double small_share = 0.01;
constexpr double good_share = 0.125;

thread_local PartCounter* present_counter = nullptr;
// The product of the counts of the arrays being built.
thread_local double present_copies = 1;

}  // namespace

void announce_parts(ModelPart part, Whole count) {
    if (present_counter != nullptr && count.value > 0) present_counter->add(part, count);
}

void TooManyParts::refuse() const {
    devs::refuse(std::string("with this count the model has more than ") +
                     part_limits[static_cast<std::size_t>(part)].text +
                     ", which is the limit; the counts of the arrays around it multiply it",
                 site);
}

PartCounter::PartCounter(std::function<void()> on_doubt) : on_doubt_(std::move(on_doubt)) { present_counter = this; }

PartCounter::~PartCounter() { present_counter = nullptr; }

PartCounter::InArray::InArray(int count) : copies_outside_(std::exchange(present_copies, present_copies * count)) {}

PartCounter::InArray::~InArray() { present_copies = copies_outside_; }

void PartCounter::add(ModelPart part, Whole count) {
    const double most = part_limits[static_cast<std::size_t>(part)].most;
    const double total = totals_[static_cast<std::size_t>(part)] += count.value;
    if (total > most) throw TooManyParts{part, count.site};
    const bool seems_too_large = total > small_share * most && present_copies * count.value > most;
    if (on_doubt_ && (seems_too_large || total > good_share * most)) std::exchange(on_doubt_, nullptr)();
}

}  // namespace devs
