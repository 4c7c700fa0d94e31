#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/debugger/shop_fixture.hpp"

namespace studio {
namespace {

using CommandLine = Shop;

// `devs run` on a terminal of its own.
class Terminal {
public:
    explicit Terminal(const Words& arguments) {
        std::vector<char*> words;
        words.reserve(arguments.size() + 1);
        for (const std::string& word : arguments) words.push_back(const_cast<char*>(word.c_str()));
        words.push_back(nullptr);
        process_ = forkpty(&screen_, nullptr, nullptr, nullptr);
        if (process_ == 0) _exit(execv(words[0], words.data()));
    }
    ~Terminal() {
        close(screen_);
        waitpid(process_, nullptr, 0);
    }

    void type(char key) const { EXPECT_EQ(write(screen_, &key, 1), 1); }

    // All that was shown once the text has appeared, or the program has ended.
    const std::string& read_until(const std::string& text) {
        char buffer[4096];
        for (pollfd input{screen_, POLLIN, 0};
             shown_.find(text) == std::string::npos && poll(&input, 1, 120'000) > 0;) {
            const ssize_t size = read(screen_, buffer, sizeof buffer);
            if (size <= 0) break;
            shown_.append(buffer, size);
        }
        return shown_;
    }

private:
    int screen_ = -1;
    pid_t process_ = -1;
    std::string shown_;
};

TEST_F(CommandLine, TheExperimentsDebugTableTracesOnePart) {
    EXPECT_EQ(run_shop({"--experiment", "traced"}).err, R"(#0 t=0  line -> line.server[1]: (i, 0)
#0 t=0  line.server[1]: init()
#0 t=0  line.server[1]: ta() = inf, tn = inf
#4 t=3.5  line -> line.server[1]: (x, 3.5) in = {id = 1, born = 1}
#4 t=3.5  line.server[1]: delta_ext(e = 3.5)
#4 t=3.5  line.server[1]: ta() = 0.25, tn = 3.75
#5 t=3.75  line -> line.server[1]: (*, 3.75)
#5 t=3.75  line.server[1]: lambda()
#5 t=3.75  line.server[1] -> line: (y, 3.75) out = {id = 1, born = 1}
#5 t=3.75  line.server[1]: delta_int()
#5 t=3.75  line.server[1]: log: done with job 1
#5 t=3.75  line.server[1]: ta() = inf, tn = inf
#6 t=4  line.server[1]: finish()
)");
    EXPECT_EQ(run_shop({"--experiment", "traced", "--debug", "0"}).err, "");
    EXPECT_EQ(run_shop({"--debug", "4"}).status, 2);
}

TEST_F(CommandLine, LevelThreeMarksChangesAndWaitsForNobodyWithoutATerminal) {
    const Ended ended = run_shop({"--debug", "3", "--set", "source.talks=true"});
    EXPECT_EQ(ended.status, 0);
    EXPECT_THAT(ended.err, HasSubstr(R"(#2 t=2  source: delta_int()
sent 2
#2 t=2  source: ta() = 1, tn = 3
#2 t=2  source: * y.out = {id = 2, born = 2}
#2 t=2  source:   s.sigma = 1
#2 t=2  source: * s.sent = 2 (was 1)
)"));
}

TEST_F(CommandLine, ATraceFileEndsWithTheCallThatCrashed) {
    const ScratchFolder folder;
    const Ended ended = run_shop({"--trace", folder.path("trace"), "--set", "sink.flaw=crash", "--no-replay"});
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.err, Not(HasSubstr("#13")));
    EXPECT_THAT(file_text(folder.path("trace")), testing::EndsWith("#13 t=8.75  sink: delta_ext(e = 2.5)\n"));
}

TEST_F(CommandLine, LevelTwoWaitsForKeysOnATerminal) {
    const Words command{devs_program(), "run", source_path(file), "--debug", "2"};
    Terminal stepped(command);
    stepped.read_until("#0 t=0  Shop: tn");
    stepped.type('\n');
    stepped.read_until("#1 t=1  Shop: tn");
    stepped.type(' ');
    stepped.type('q');
    EXPECT_THAT(stepped.read_until("transitions"), HasSubstr("Interrupted at time 2: 2 internal"));

    Terminal continued(command);
    continued.read_until("#0 t=0  Shop: tn");
    continued.type('c');
    EXPECT_THAT(continued.read_until("transitions"), HasSubstr("Reached time 20"));
}

TEST_F(CommandLine, ExportsWideCsvAndVcdTogether) {
    const ScratchFolder folder;
    const Ended ended = run_shop({"--until", "3.6", "--observe", "line.server[0].note", "--observe", "source.y.out.id",
                                  "--wide-csv", "-", "--vcd", folder.path("run.vcd")});
    EXPECT_EQ(ended.out,
              "time,line.server[0].note,source.y.out.id\n0,,\n1,,1\n2,,2\n3,\"long, line\",3\n3.6,\"long, line\",\n");
    EXPECT_THAT(file_text(folder.path("run.vcd")), testing::EndsWith("#30\nb11 b\n1d\nslong,\\040line a\n#36\n"));
}

TEST_F(CommandLine, NoOutputOverwritesAnotherOrTheModel) {
    const ScratchFolder folder;
    const std::string model = folder.write("shop.devs", file_text(source_path(file)));
    for (const char* flag : {"--wide-csv", "--vcd", "--trace"}) {
        EXPECT_THAT(run_devs({"run", model, flag, model}).err, HasSubstr("names the model file"));
        EXPECT_THAT(run_shop({flag, "-", "--json"}).err, HasSubstr("both need standard output"));
        EXPECT_THAT(run_shop({flag, folder.path("a"), "--csv", folder.path("./a")}).err, HasSubstr("both need"));
        const Ended ended = run_shop({flag, folder.path("no/such/folder")});
        EXPECT_EQ(ended.status, 2);
        EXPECT_THAT(ended.err, HasSubstr("cannot write"));
    }
}

}  // namespace
}  // namespace studio
