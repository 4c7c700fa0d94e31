#include <gtest/gtest.h>

#include <algorithm>

#include "devs/debug/debuggee.hpp"
#include "devs/text/number.hpp"
#include "tests/engine/oracle/engine_model.hpp"
#include "tests/engine/oracle/hierarchical.hpp"

namespace {

// A step's messages of one kind keep their order. Those that a message carries are a bag, so they are sorted.
struct Told {
    std::uint64_t step;
    std::string kind;
    std::string path;
    std::string head;
    std::vector<std::string> content;

    bool operator==(const Told&) const = default;
};

std::ostream& operator<<(std::ostream& out, const Told& told) {
    return out << told.step << ' ' << told.path << ' ' << told.head << testing::PrintToString(told.content);
}

std::vector<Told> in_order(std::vector<Told> messages) {
    for (Told& told : messages) std::ranges::sort(told.content);
    // The engine calls all lambdas before any coordinator could answer, so y-messages are compared by their senders.
    const auto key = [](const Told& told) {
        return std::tuple(told.step, told.kind, told.kind == "y" ? told.path : "");
    };
    std::ranges::stable_sort(messages, {}, key);
    return messages;
}

std::vector<Told> told_by_oracle(const oracle::History& history, const std::string& below) {
    std::vector<Told> messages;
    for (const oracle::ProtocolMessage& message : history.messages) {
        if (!message.path.starts_with(below)) continue;
        const std::string kind(1, message.kind);
        Told told{message.step, kind, message.path, '(' + kind + ", " + devs::time_text(message.time) + ')'};
        for (const auto& [port, value] : message.content) {
            told.content.push_back((kind == "x" ? "in[" : "out[") + std::to_string(port) +
                                   "] = " + std::to_string(value));
        }
        messages.push_back(std::move(told));
    }
    return in_order(messages);
}

Told told_in(const devs::TraceRow& row) {
    const std::size_t head_size = row.text.find(')') + 1;
    Told told{row.position.step, devs::trace_kind_name(row.kind), row.path, row.text.substr(0, head_size)};
    for (std::size_t first = head_size + 1; first < row.text.size();) {
        const std::size_t end = std::min(row.text.find("; ", first), row.text.size());
        told.content.push_back(row.text.substr(first, end - first));
        first = end + 2;
    }
    return told;
}

class TraceAgainstOracle : public testing::TestWithParam<devs::Formalism> {
protected:
    // Returns the number of messages.
    static std::size_t compare(std::uint64_t seed, const std::string& component) {
        const oracle::Limits limits{2, 30, 40};
        const oracle::Spec spec = oracle::random_spec(seed);
        const oracle::History history = oracle::simulate(spec, GetParam() == devs::Formalism::classic, limits);

        std::vector<Told> messages;
        std::vector<std::tuple<std::uint64_t, std::string, char>> calls;
        devs::Run run(oracle::engine_root(spec), {.run{limits.start, GetParam()}});
        devs::Debuggee debuggee(run, [&](const devs::TraceRow& row) {
            if (row.kind <= devs::TraceKind::x_message) messages.push_back(told_in(row));
            if (row.kind == devs::TraceKind::call && row.text.starts_with("delta_")) {
                calls.emplace_back(row.position.step, row.path, row.text[6]);
            }
        });
        debuggee.scrutinise({.levels{{component.empty() ? "*" : component, 1}}});
        debuggee.initialise();
        debuggee.advance(limits.until, limits.steps);

        EXPECT_EQ(in_order(messages), told_by_oracle(history, component)) << "seed " << seed;
        decltype(calls) expected;
        for (const oracle::TransitionRecord& record : history.transitions) {
            if (record.path.starts_with(component)) expected.emplace_back(record.step, record.path, record.kind);
        }
        std::ranges::sort(calls);
        EXPECT_EQ(calls, expected) << "seed " << seed;
        return messages.size();
    }
};

TEST_P(TraceAgainstOracle, OfAWholeModel) {
    std::size_t messages = 0;
    for (std::uint64_t seed = 1; seed <= 100 && !HasFailure(); ++seed) messages += compare(seed, "");
    EXPECT_GT(messages, 10'000);
}

TEST_P(TraceAgainstOracle, OfOneComponent) {
    std::size_t messages = 0;
    for (std::uint64_t seed = 101; seed <= 200 && !HasFailure(); ++seed) messages += compare(seed, "c0");
    EXPECT_GT(messages, 3'000);
}

INSTANTIATE_TEST_SUITE_P(Formalisms, TraceAgainstOracle,
                         testing::Values(devs::Formalism::parallel, devs::Formalism::classic),
                         [](const auto& info) { return info.index == 0 ? "Parallel" : "Classic"; });

}  // namespace
