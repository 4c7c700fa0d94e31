#include <gtest/gtest.h>

#include <algorithm>

#include "devs/kernel/simulation.hpp"
#include "tests/engine/oracle/engine_model.hpp"
#include "tests/engine/oracle/hierarchical.hpp"

namespace {

constexpr std::uint64_t model_count = 400;

class TransitionLog final : public devs::Listener {
public:
    explicit TransitionLog(devs::Simulation& simulation) : simulation_(simulation) {
        const std::uint8_t bit = simulation.attach(*this);
        for (devs::Simulator* simulator : simulation.model().simulators()) simulator->watchers |= bit;
    }

    void after_transition(devs::Simulator& simulator, devs::Transition kind) override {
        const devs::Node node = simulation_.model().node_of(simulator);
        records.push_back({simulation_.steps(), node.path(), simulation_.now(), "iec"[static_cast<int>(kind)],
                           oracle::history_of(node)});
    }

    std::vector<oracle::TransitionRecord> records;

private:
    devs::Simulation& simulation_;
};

class AgainstOracle : public testing::TestWithParam<devs::Formalism> {
protected:
    static oracle::Limits limits(std::uint64_t seed) {
        const double start = static_cast<double>(seed % 3) * 8 - 8;
        return {start, start + 60, 300};
    }
    static std::vector<oracle::TransitionRecord> expected(const oracle::Spec& spec, std::uint64_t seed) {
        return oracle::simulate(spec, GetParam() == devs::Formalism::classic, limits(seed)).transitions;
    }
};

TEST_P(AgainstOracle, RandomModelsMakeTheSameTransitions) {
    std::map<char, int> kinds;
    for (std::uint64_t seed = 1; seed <= model_count; ++seed) {
        const oracle::Spec spec = oracle::random_spec(seed);
        devs::Model model(oracle::engine_root(spec));
        devs::Simulation simulation(model, {limits(seed).start, GetParam()});
        TransitionLog log(simulation);
        simulation.initialise();
        simulation.run(limits(seed).until, limits(seed).steps);

        std::sort(log.records.begin(), log.records.end());
        ASSERT_EQ(log.records, expected(spec, seed)) << "seed " << seed;
        for (const oracle::TransitionRecord& record : log.records) ++kinds[record.kind];
    }
    // Otherwise the models would be too tame to prove anything.
    EXPECT_GT(kinds['i'], 20'000);
    EXPECT_GT(kinds['e'], 20'000);
    EXPECT_EQ(kinds['c'] > 2'000, GetParam() == devs::Formalism::parallel);
}

// A watched atomic takes other paths through the engine than an unwatched one.
TEST_P(AgainstOracle, UnwatchedModelsRunInPiecesEndInTheSameStates) {
    for (std::uint64_t seed = model_count + 1; seed <= 2 * model_count; ++seed) {
        const oracle::Spec spec = oracle::random_spec(seed);
        devs::Model model(oracle::engine_root(spec));
        const auto [start, until, steps] = limits(seed);
        devs::Simulation simulation(model, {start, GetParam()});
        simulation.initialise();
        for (double pause = start; pause <= until; pause += 0.375) {
            simulation.run(pause, std::min<std::uint64_t>(seed % 5, steps - simulation.steps()));
            simulation.next_time();
        }
        simulation.run(until, steps - simulation.steps());

        const std::vector<oracle::TransitionRecord> records = expected(spec, seed);
        ASSERT_EQ(simulation.transitions().total(), records.size()) << "seed " << seed;
        std::map<std::string, std::uint64_t> last;
        for (const oracle::TransitionRecord& record : records) last[record.path] = record.history;
        for (const devs::Simulator* simulator : model.simulators()) {
            const devs::Node node = model.node_of(*simulator);
            if (!last.contains(node.path())) continue;
            ASSERT_EQ(oracle::history_of(node), last[node.path()]) << "seed " << seed << ", " << node.path();
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Formalisms, AgainstOracle,
                         testing::Values(devs::Formalism::parallel, devs::Formalism::classic),
                         [](const auto& info) { return info.index == 0 ? "Parallel" : "Classic"; });

}  // namespace
