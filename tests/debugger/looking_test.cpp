// Looking changes nothing.
#include <random>

#include "tests/debugger/shop_fixture.hpp"

namespace studio {
namespace {

class Looking : public Shop, public testing::WithParamInterface<const char*> {
protected:
    std::string any(const Words& choices) { return choices[random() % choices.size()]; }
    double any_time() { return static_cast<double>(random() % 8000) / 4; }

    void do_something() {
        const Words components{"*", "source", "line", "line.server[0]", "line.server", "sink"};
        switch (random() % 20) {
        case 0: return session.step();
        case 1: return session.step_phase();
        case 2: return session.step_instant();
        case 3: return session.step_back();
        case 4: return session.step_phase_back();
        case 5: return session.go_to({random() % (status.furthest_step + 2), static_cast<Phase>(random() % 5)});
        case 6: return session.go_to_time(any_time());
        case 7: return session.go_to_last_change(any({"sink.count", "line.server[0].note"}));
        case 8: return session.run_back();
        case 9: return session.run_to_event_of(any(components));
        case 10: return session.run_to_time(status.time + any_time() / 16);
        case 11: return session.run();
        case 12: return session.pause();
        case 13: return session.set_levels({{any(components), static_cast<int>(random() % 4)}});
        case 14: return session.set_levels({});
        case 15: return session.observe({any({"*", "line.*", "*.x.*", "*.y.*"}), "sink.count"});
        case 16:
            return session.set_breakpoints(
                {{any({"confluent: *", "message: line.y.out", "line.server[*].queue.size > 2",
                       "change: line.server[0].note", "now % 50 < 1"}),
                  random() % 2 == 0}});
        case 17: return session.inspect(any({"", "line", "line.server[0]"}), {});
        case 18: return session.observed_table("sink", random() % 1000, 20, {});
        default: return session.messages_between({"source", "line.server[0]"}, ~0ULL, 20, {});
        }
    }

    std::mt19937_64 random;
};

TEST_P(Looking, AnyMixOfCommandsEndsInTheFingerprintAndRowsOfDevsRun) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        random.seed(seed);
        Debuggable model(file, GetParam() == std::string("classic") ? 1 : 0, {"source.random=true"});
        model.request.settings.model.seed = seed;
        model.request.settings.until = 2000;
        model.request.settings.fingerprint = true;
        session.open(model);
        for (int command = 0; command < 150; ++command) {
            do_something();
            // With the later seeds, commands also come while others are under way, so timing plays a part.
            if (seed > 2 && random() % 4 == 0) continue;
            ASSERT_NE(session.wait().halt, Halt::fault);
        }
        session.set_levels({});
        session.set_breakpoints({});
        ASSERT_EQ(run().halt, Halt::end);
        EXPECT_TRUE(std::ranges::is_sorted(session.trace, {}, &devs::TraceRow::position));

        const ScratchFolder folder;
        Words arguments{"--experiment",  GetParam(), "--seed", std::to_string(seed),
                        "--until",       "2000",     "--set",  "source.random=true",
                        "--fingerprint", "--json",   "--csv",  folder.path("rows.csv")};
        for (const std::string& glob : session.request().settings.observe)
            arguments.insert(arguments.end(), {"--observe", glob});
        EXPECT_EQ(status.outcome.value_or(devs::Outcome()).fingerprint,
                  run_shop(arguments).json()["fingerprint"].toString("none").toStdString());
        EXPECT_TRUE(session.csv() == file_text(folder.path("rows.csv")));
    }
}

class LookingAtExamples : public Shop, public testing::WithParamInterface<const char*> {
protected:
    void look_at(const std::string& path) {
        const devs::TreePage page =
            session.answer_to<devs::TreePage>([&](auto reply) { session.children(path, 0, 10, reply); }).value;
        if (!page.parent.is_array) {
            EXPECT_EQ(session.view(path).class_name, session.diagram_of(path).class_name);
        }
        for (const devs::TreeEntry& child : page.children) look_at(child.path);
    }
};

TEST_P(LookingAtExamples, AtEveryComponentChangesNothing) {
    const std::string example = std::string("resources/examples/") + GetParam() + ".devs";
    Debuggable model(example, 0);
    model.request.settings.fingerprint = true;
    model.request.settings.observe = {"*", "*.x.*"};
    model.request.levels = {{"*", 3}};
    const double until = model.request.settings.until = std::min(model.request.settings.until, 30.0);
    session.open(model);
    for (int round = 0; round < 10; ++round) {
        for (int step = 0; step < 4; ++step) session.step();
        session.step_back();
        for (int phase = 0; phase < round % 4; ++phase) session.step_phase();
        session.wait();
        look_at("");
    }
    session.set_levels({{"*", 1}});
    ASSERT_EQ(run().halt, Halt::end);
    const Ended plain = run_devs({"run", source_path(example), "--until", std::to_string(until), "--fingerprint"});
    EXPECT_THAT(plain.out, HasSubstr(devs::outcome_text(status.outcome.value_or(devs::Outcome()))));
}

INSTANTIATE_TEST_SUITE_P(Examples, LookingAtExamples, testing::Values("bank", "line_with_breakdowns", "shift_register"),
                         [](const auto& info) { return info.param; });
INSTANTIATE_TEST_SUITE_P(Formalisms, Looking, testing::Values("default", "classic"),
                         [](const auto& info) { return info.param; });

}  // namespace
}  // namespace studio
