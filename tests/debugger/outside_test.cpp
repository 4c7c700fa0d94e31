#include "tests/debugger/shop_fixture.hpp"

namespace studio {
namespace {

class Outside : public Shop {
protected:
    static Debuggable copier(const Words& settings = {}) { return {"tests/debugger/outside.devs", 0, settings}; }
};

TEST_F(Outside, AReplayReadsAndWritesTheSamePlacesOfOpenFiles) {
    const ScratchFolder folder;
    std::string lines;
    for (int line = 1; line <= 5000; ++line) lines += "line" + std::to_string(line) + '\n';
    folder.write("from", lines);
    folder.write("to", "before\n");
    session.open(copier({"folder=" + folder.path("")}));
    run_to(3000);
    EXPECT_EQ(session.value("word"), "line3000");
    go_to({1500});
    EXPECT_EQ(session.value("word"), "line1500");
    run();
    EXPECT_TRUE(file_text(folder.path("to")) == "before\n" + lines);
    EXPECT_THAT(session.notices, IsEmpty());
}

TEST_F(Outside, AReplayThatDiffersIsReported) {
    session.open(copier({"strays=true"}));
    session.step();
    session.step_back();
    session.step();
    session.wait();
    EXPECT_THAT(session.notices, ElementsAre(HasSubstr("The replay differs")));
}

TEST_F(Outside, TextsReadBackAndAChangeFarIntoAContainerIsMarked) {
    session.open(copier());
    EXPECT_THAT(session.try_breakpoints({"tenth == 0.1 and words[299] != word"}), ElementsAre(""));
    EXPECT_EQ(run().time, 1);
    EXPECT_TRUE(session.view("").states.at(4).changed);
    const std::string literal = R"(["", "a, b", "\"[\\"])";
    EXPECT_EQ(session.try_edit("words", literal), "");
    EXPECT_EQ(session.value("words"), literal);
    EXPECT_EQ(session.value("words[2]"), R"("[\)");
}

}  // namespace
}  // namespace studio
