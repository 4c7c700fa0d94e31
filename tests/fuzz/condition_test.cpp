// Random breakpoint conditions, whole and damaged.
#include "devs/debug/condition.hpp"

#include <gmock/gmock.h>

#include "devs/kernel/errors.hpp"
#include "devs/kernel/model.hpp"
#include "devs/model/define.hpp"
#include "tests/fuzz/dice.hpp"

namespace studio {
enum class DeskPhase { idle, busy };
}

template <>
inline constexpr const char* devs::enum_names<studio::DeskPhase>[] = {"idle", "busy", nullptr};

namespace studio {
namespace {

struct NoFields {
    friend void devs_fields(const NoFields*, auto) {}
};

struct DeskState {
    int served = 7;
    double load = 0.5;
    DeskPhase phase = DeskPhase::busy;
    std::string name = "a b";
    std::vector<int> queue{4, -2};

    friend void devs_fields(const DeskState*, auto field) {
        field("served", &DeskState::served);
        field("load", &DeskState::load);
        field("phase", &DeskState::phase);
        field("name", &DeskState::name);
        field("queue", &DeskState::queue);
    }
};

struct Desk : devs::Atomic {
    using DevsSetup = devs::Setup<NoFields, DeskState>;
    static const devs::Class devs_class;
    static void devs_defaults(DevsSetup& /*setup*/) {}
    explicit Desk(DevsSetup& /*setup*/) {}

    NoFields x, y, p;
    DeskState s;
};

struct Office {
    using DevsSetup = devs::Setup<NoFields>;
    static const devs::Class devs_class;
    static void devs_defaults(DevsSetup& /*setup*/) {}
    explicit Office(DevsSetup& /*setup*/) {}

    NoFields x, y, p;

    static void devs_build(devs::Builder& builder) {
        builder.add<Desk>("front");
        builder.add_array<Desk>("desk", 3);
    }
};

const devs::Class Desk::devs_class = devs::define<Desk>("Desk");
const devs::Class Office::devs_class = devs::define<Office>("Office");

// A text with its value, and how tightly its outermost operator binds.
struct Term {
    std::string text;
    long double value;
    int rank;
};

enum Rank { or_rank, and_rank, not_rank, comparison_rank, sum_rank, product_rank, factor_rank };

struct BinaryOperator {
    const char* sign;
    int rank;
    long double (*apply)(long double, long double);
};

const std::vector<BinaryOperator> binary_operators{
    {"or", or_rank, [](auto a, auto b) -> long double { return a != 0 || b != 0; }},
    {"&&", and_rank, [](auto a, auto b) -> long double { return a != 0 && b != 0; }},
    {"==", comparison_rank, [](auto a, auto b) -> long double { return a == b; }},
    {"!=", comparison_rank, [](auto a, auto b) -> long double { return a != b; }},
    {"<", comparison_rank, [](auto a, auto b) -> long double { return a < b; }},
    {">=", comparison_rank, [](auto a, auto b) -> long double { return a >= b; }},
    {"+", sum_rank, [](auto a, auto b) { return a + b; }},
    {"-", sum_rank, [](auto a, auto b) { return a - b; }},
    {"*", product_rank, [](auto a, auto b) { return a * b; }}};

const std::vector<Term> simple_terms{{"3", 3, factor_rank},
                                     {"0", 0, factor_rank},
                                     {"2.5e1", 25, factor_rank},
                                     {"true", 1, factor_rank},
                                     {"front.served", 7, factor_rank},
                                     {"desk[2].s.load", 0.5, factor_rank},
                                     {"desk[*].queue.size()", 2, factor_rank},
                                     {"front.queue[1]", -2, factor_rank},
                                     {"front.served / 2", 3.5, sum_rank},
                                     {"front.served % 4", 3, sum_rank},
                                     {"front.queue[2] != 1", 0, comparison_rank},
                                     {"desk[*].phase == busy", 1, comparison_rank},
                                     {"idle == front.phase", 0, comparison_rank},
                                     {"front.name != \"a b\"", 0, comparison_rank}};

Term random_term(Dice& dice, int depth) {
    if (depth == 0 || dice.one_in(5)) return dice.pick(simple_terms);
    const auto part = [&](int least_rank) {
        const Term term = random_term(dice, depth - 1);
        return term.rank < least_rank || dice.one_in(8) ? Term{"(" + term.text + ")", term.value, factor_rank} : term;
    };
    if (dice.one_in(8)) {
        const Term inner = part(not_rank);
        return {"not " + inner.text, inner.value == 0 ? 1.0L : 0.0L, not_rank};
    }
    if (dice.one_in(8)) {
        const Term inner = part(factor_rank);
        return {"-" + inner.text, -inner.value, factor_rank};
    }
    const auto& [sign, rank, apply] = dice.pick(binary_operators);
    const Term left = part(rank == comparison_rank ? sum_rank : rank);
    const Term right = part(rank + 1);
    const std::string gap = rank == or_rank ? " " : dice.word({"", " ", "\t"});
    return {left.text + gap + sign + gap + right.text, apply(left.value, right.value), rank};
}

class FuzzedCondition : public testing::Test {
protected:
    std::string refusal_of(const std::string& text) const {
        try {
            for (const devs::Condition& condition : devs::parse_conditions(model.root(), text)) condition.holds();
            return "none";
        } catch (const devs::Refusal& refusal) {
            return refusal.what();
        }
    }

    const devs::Model model{[](devs::Builder& builder) { builder.add<Office>(""); }};
};

TEST_F(FuzzedCondition, HasTheValueOfItsTerms) {
    play_rounds(2000, [this](Dice& dice) {
        const Term term = random_term(dice, 4);
        SCOPED_TRACE(term.text);
        const std::vector<devs::Condition> conditions = devs::parse_conditions(model.root(), term.text);
        ASSERT_EQ(conditions.size(), term.text.find("[*]") == std::string::npos ? 1 : 3);
        for (const devs::Condition& condition : conditions) EXPECT_EQ(condition.holds(), term.value != 0);
    });
}

TEST_F(FuzzedCondition, WhenDamagedWorksOrIsRefusedWithACause) {
    const std::vector<std::string> words{"(",    ")",      "[",  "]",  "[*]", ".",    "::",    "-",
                                         "!",    "not ",   "/",  "%",  "=",   "==",   "\"",    "size",
                                         "desk", "front.", "p.", "s.", "now", "name", "queue", "phase"};
    play_rounds(5000, [&](Dice& dice) {
        std::string text = random_term(dice, 2).text;
        do dice.damage(text, words);
        while (dice.one_in(2));
        EXPECT_NE(refusal_of(text), "") << text;
    });
}

TEST_F(FuzzedCondition, HasLimits) {
    const auto bracketed = [](std::size_t depth) { return std::string(depth, '(') + "1" + std::string(depth, ')'); };
    EXPECT_EQ(refusal_of(bracketed(100)), "none");
    for (const std::string& text :
         {bracketed(101), std::string(2000, '('), std::string(2000, '-'), std::string(2000, '!')})
        EXPECT_EQ(refusal_of(text), "the condition is nested more than 100 deep");
    std::string sum = "10";
    while (sum.size() < 2000) sum += "+1";
    EXPECT_EQ(refusal_of(sum), "none");
    EXPECT_EQ(refusal_of(sum + "0"), "the condition is longer than 2000 characters");
}

}  // namespace
}  // namespace studio
