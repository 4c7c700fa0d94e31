#include <random>

#include "tests/debugger/shop_fixture.hpp"

namespace studio {
namespace {

using Breaking = Shop;

TEST_F(Breaking, EachKindPausesAfterItsStep) {
    session.open(shop());
    const std::map<std::string, std::vector<double>> first_times{
        {"event: sink", {3.75, 6.25}},
        {"event: line", {1, 2, 3, 3.5}},
        {"internal: line.server", {3.5, 3.75, 6.25}},
        {"external: line.server[1]", {3.5, 6}},
        {"confluent: *", {6, 11}},
        {"message: line.y.out", {3.75, 6.25}},
        {"message: line.server[*].x.in", {1, 2, 3, 3.5, 4}},
        {"change: line.server[0].note", {3}},
        {"line.server[0].queue.size > 2", {3, 4}},
        {"line.server[0].queue.size() >= 2 * 2 and not sink.closed", {5}},
        {"line.server[1].phase == busy", {3.5, 6}},
        {"line.server[*].phase != Phase::idle", {1, 3.5, 6}},
        {"line.server[0].note == \"long, line\"", {3}},
        {"line.server[0].queue[0].id == 3 || source.sent % 9 == 8", {6, 17}},
        {"sink.count == sink.p.at", {8.75}},
        {"line.server[1].queue.size > 0 and line.server[0].queue.size > 2", {6, 8.5}},
        {"line.server[1].queue.size + sink.count == 0 and source.sent > 0", {1, 20}},
        {"now > 4.5", {5}},
        {"source.sent < 100", {20}},
    };
    for (const auto& [condition, times] : first_times) {
        SCOPED_TRACE(condition);
        go_to({0});
        ASSERT_THAT(session.try_breakpoints({condition}), ElementsAre(""));
        for (const double time : times) {
            EXPECT_EQ(run().time, time);
            EXPECT_EQ(status.halt, time == 20 ? Halt::end : Halt::breakpoint);
        }
    }
}

TEST_F(Breaking, AHitNamesItsBreakpointAndCanBeFoundBackwards) {
    session.set_breakpoints({{"event: source", false}, {"nonsense"}, {"internal: line.server[1]"}});
    session.open(shop());
    ASSERT_EQ(run().hits.size(), 1);
    EXPECT_EQ(status.hits[0].index, 2);
    EXPECT_EQ(status.hits[0].path, "line.server[1]");
    run();
    EXPECT_EQ(run().time, 8.75);
    session.run_back();
    EXPECT_EQ(session.wait().time, 6.25);
    EXPECT_EQ(status.halt, Halt::breakpoint);
    EXPECT_EQ(session.view("sink").inputs.at(0).text, "{id = 2, born = 2}");
}

TEST_F(Breaking, ABadConditionSaysWhatIsWrong) {
    session.open(shop());
    const std::map<std::string, std::string> causes{
        {"", "missing at the end"},
        {"sink.count >", "missing at the end"},
        {"sink.count = 3", "write =="},
        {"(sink.count > 3", "')' is missing"},
        {"sink.count 3", "an operator is missing before '3'"},
        {"sink.cuont > 3", "it has sigma, count, closed"},
        {"snik.count > 3", "it has source, line, sink"},
        {"sink > 3", "is a component"},
        {"line.server.sigma > 0", "needs an index"},
        {"line.server[-1].sigma > 0", "not an index"},
        {"line.server[99999999999].sigma > 0", "needs an index"},
        {"line.server[0].queue > 3", "write line.server[0].queue.size"},
        {"line.server[0].queue[x].id > 3", "not an index"},
        {"line.server[0].queue[0].idd > 3", "queue[0] has no 'idd'"},
        {"line.server[0].queue.size.x > 3", "no 'x'"},
        {"line.server[0].phase == bsy", "not one of idle, busy"},
        {"line.server[0].note > 3", "not a number"},
        {"line.server[0].note == \"open", "closing quote"},
        {"sink.count == many", "no 'many'"},
        {"sink[*].count > 1", "array"},
        {"1 < 2", "never changes"},
        {"sink.count > 1e999", "a number"},
        {std::string(100'000, '('), "longer than 2000"},
        {"evnt: sink", "none of event:"},
        {"event: nobody", "matches no component"},
        {"message: sink.count", "matches no port"},
        {"change: sink.p.at", "never changes"},
    };
    for (const auto& [condition, cause] : causes) {
        EXPECT_THAT(session.try_breakpoints({condition}), ElementsAre(HasSubstr(cause))) << condition.substr(0, 80);
    }
    EXPECT_EQ(run().halt, Halt::end);
}

TEST_F(Breaking, NoJumbleOfWordsHarmsTheSession) {
    session.open(shop());
    const Words words{"sink.count",
                      "line.server[*].queue",
                      "line.server[0].phase",
                      "line.server[1].note",
                      ".size",
                      "[0]",
                      "[",
                      "]",
                      "[*]",
                      ".",
                      "(",
                      ")",
                      "==",
                      "<",
                      "-",
                      "%",
                      "/",
                      "0",
                      "1e9",
                      "not ",
                      " and ",
                      "\"",
                      "busy",
                      ":",
                      "::",
                      "change:",
                      "now",
                      " ",
                      "\xff",
                      "event:",
                      "*"};
    std::mt19937 random(1);
    Words conditions(3000);
    for (std::string& condition : conditions) {
        for (auto count = random() % 6; count-- > 0;) condition += words[random() % words.size()];
    }
    const Words problems = session.try_breakpoints(conditions);
    EXPECT_GT(std::ranges::count(problems, ""), 20);
    while (run().halt == Halt::breakpoint) {
    }
    EXPECT_EQ(status.halt, Halt::end);
}

}  // namespace
}  // namespace studio
