// The limits that docs/file-format.md states.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include <filesystem>

#include "tests/cli/small_model.hpp"
#include "tests/support/command.hpp"

namespace studio {
namespace {

class Limits : public testing::Test {
protected:
    // Generating reads and checks, and compiles nothing.
    Ended generate(const std::string& text) const {
        return run_devs({"generate", folder.write("m.devs", text), "--out", folder.path("out")});
    }
    Ended run_grid(const Words& settings) const {
        Words words{"run", source_path("tests/cli/models/grid.devs"), "--json", "--final", "last.number"};
        for (const std::string& setting : settings) words.insert(words.end(), {"--set", setting});
        return run_devs(words);
    }
    static void expect_refusal(const Ended& ended, const std::string& place, const std::string& cause) {
        EXPECT_EQ(ended.status, 2);
        EXPECT_THAT(ended.err, testing::ContainsRegex(place + " error: [^\n]*" + cause));
    }

    ScratchFolder folder;
};

TEST_F(Limits, FileSize) {
    const std::string file = folder.write("m.devs", good_model);
    std::filesystem::resize_file(file, (64 << 20) + 1);
    expect_refusal(run_devs({"check", file}), "m.devs:", "larger than the 64 MB");
}

TEST_F(Limits, NestingOfToml) {
    for (const char* opening : {"[", "{a="}) {
        expect_refusal(generate("format = 1\nimports = " + QString(opening).repeated(100'000).toStdString()),
                       "m.devs:2:", "256");
    }
    expect_refusal(generate("format = 1\n[" + QString("a.").repeated(100'000).toStdString() + "a]"),
                   "m.devs:2:", "too many dots");
}

TEST_F(Limits, NestingOfBracketsInCode) {
    const auto nested = [](std::size_t depth) {
        return changed_model("+= 1", "+= " + std::string(depth, '(') + "1" + std::string(depth, ')'));
    };
    EXPECT_EQ(generate(nested(256)).status, 0);
    expect_refusal(generate(nested(100'000)), "m.devs:12:", "nested more than 256 deep");
}

TEST_F(Limits, NestingOfImports) {
    const auto importing = [](int number) { return fmt::format("format = 1\nimports = ['{}.devs']", number); };
    for (int number = 1; number <= 101; ++number)
        folder.write(fmt::format("{}.devs", number), importing(number == 101 ? 2 : number + 1));
    EXPECT_EQ(generate(importing(2)).status, 0);
    expect_refusal(generate(importing(1)), "100.devs:2:", "Imports may be nested only 100 deep");
}

TEST_F(Limits, NumberOfClasses) {
    std::string text = "format = 1\n";
    for (int number = 0; number <= 5000; ++number) text += fmt::format("[[atomic]]\nname = 'A{}'\n", number);
    expect_refusal(generate(text), "m.devs:10002:", "at most 5000 classes");
}

TEST_F(Limits, TenMillionAtomicsRun) {
    const Ended ended = run_grid({"rows=1000", "columns=10000"});
    EXPECT_EQ(ended.json()["transitions"].toObject()["internal"].toInt(), 10'000'000) << ended.err;
}

TEST_F(Limits, TooManyPartsAreRefusedBeforeTheyTakeMemory) {
    ASSERT_EQ(run_grid({}).status, 0);
    // The largest so far is the compiler, or an earlier test's program.
    const auto peak_mb = [] {
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return usage.ru_maxrss >> 10;
    };
    const long before = peak_mb();
    expect_refusal(run_grid({"rows=2000000000"}), "grid.devs:40:", "more than 100 million components");
    expect_refusal(run_grid({"rows=10000", "columns=100000"}), "grid.devs:24:", "more than 100 million components");
    expect_refusal(run_grid({"row[0].cell[1].ports=2000000000"}), "grid.devs:7:", "more than a billion ports");
    expect_refusal(run_grid({"row[1].wires=2000000000"}), "grid.devs:28:", "more than a billion couplings");
    EXPECT_LE(peak_mb(), std::max(before, 1000L));
}

TEST_F(Limits, ALargeFirstElementIsNotTakenForAllOfThemAndCountingHasNoEffect) {
    const Ended ended = run_grid({"rows=1000", "row[0].columns=1100000"});
    EXPECT_EQ(ended.json()["transitions"].toObject()["internal"].toInt(), 1'100'000 + 999 * 2) << ended.err;
    EXPECT_EQ(ended.final_number("last.number"), run_grid({}).final_number("last.number"));
    EXPECT_EQ(ended.err, "a ticket\n");
}

TEST_F(Limits, AModelWithinThemMayStillBeTooLargeForTheMemory) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "AddressSanitizer's new ends the process instead of throwing";
#endif
    expect_refusal(run_grid({"stores=10000000"}), "grid.devs:41:", "does not fit");
}

}  // namespace
}  // namespace studio
