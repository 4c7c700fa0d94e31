#include "tests/fuzz/dice.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <QString>
#include <csignal>

namespace studio {
namespace {

std::uint64_t number_from_environment(const char* name, std::uint64_t usual) {
    const char* const text = std::getenv(name);
    return text == nullptr ? usual : std::stoull(text);
}

std::string how_to_repeat;

void tell_how_to_repeat(int signal) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, how_to_repeat.data(), how_to_repeat.size());
    std::raise(signal);
}

// On a stack of its own, since endless recursion is a likely cause.
void catch_crashes() {
    static char memory[1 << 16];
    const stack_t stack{.ss_sp = memory, .ss_size = sizeof memory};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = tell_how_to_repeat;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    for (const int signal : {SIGABRT, SIGSEGV, SIGILL}) sigaction(signal, &action, nullptr);
}

}  // namespace

std::string Dice::awkward_text() {
    if (one_in(10)) return {'\0'};
    if (one_in(10)) return {static_cast<char>(below(256))};
    if (one_in(10)) return QString(QChar(static_cast<char16_t>(below(one_in(2) ? 0x3100 : 0x10000)))).toStdString();
    if (one_in(2)) {
        return word({"0",
                     "-0.0",
                     "-1",
                     "256",
                     "2147483647",
                     "2147483648",
                     "-2147483649",
                     "9223372036854775807",
                     "-9223372036854775808",
                     "18446744073709551616",
                     "1e308",
                     "1e999",
                     "4e-324",
                     "1e-999",
                     "inf",
                     "-inf",
                     "nan",
                     "0x7f",
                     "1_000",
                     "1,5",
                     ".",
                     "00"});
    }
    return word({"\n",           "\r",       "\r\n", "\t", " ",       "\\",     "\\\n",   "\"",     "'",    "\x7f",
                 "\x1b",         "ü",        "漢",   "😀",  "\u00a0",  "\u2028", "\u3000", "\ufeff", "\xc3", "\xa0",
                 "\xed\xa0\x80", "\xc0\xaf", "{}",   "%s", "{{name}}"});
}

void Dice::damage(std::string& text, const std::vector<std::string>& words) {
    const std::size_t at = below(text.size() + 1);
    const std::size_t length = 1 + below(one_in(4) ? 40 : 4);
    const std::string piece = one_in(3) ? awkward_text() : pick(words);
    const auto repeat = [&](const std::string& part) {
        std::string run;
        for (std::size_t times = one_in(4) ? 3000 : 300; times > 0; --times) run += part;
        text.insert(at, run);
    };
    switch (below(24)) {
    case 0: text.resize(at); break;
    case 1: repeat(one_in(2) ? piece : text.substr(at, length)); break;
    case 2:
    case 3:
    case 4: text.insert(below(text.size() + 1), text.substr(at, length)); break;
    case 5:
    case 6:
    case 7:
    case 8: text.erase(at, length); break;
    default: text.replace(at, one_in(2) ? 0 : length, piece);
    }
}

void play_rounds(std::uint64_t usual_rounds, const std::function<void(Dice&)>& round) {
    const std::uint64_t first = number_from_environment("DEVS_FUZZ_SEED", 1);
    const std::uint64_t rounds = number_from_environment("DEVS_FUZZ_ROUNDS", usual_rounds);
    catch_crashes();
    for (std::uint64_t seed = first; seed - first < rounds && !testing::Test::HasFailure(); ++seed) {
        how_to_repeat = "To repeat it: DEVS_FUZZ_SEED=" + std::to_string(seed) + " DEVS_FUZZ_ROUNDS=1\n";
        SCOPED_TRACE(how_to_repeat);
        Dice dice(seed);
        EXPECT_NO_THROW(round(dice));
    }
}

}  // namespace studio
