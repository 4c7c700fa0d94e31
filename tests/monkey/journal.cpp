#include "tests/monkey/journal.hpp"

#include <execinfo.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace studio::test {
namespace {

constexpr std::size_t actions_kept = 60;
constexpr unsigned seconds_until_hung = 240;
constexpr std::array fatal_signals{SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGALRM};

const Journal* open_journal = nullptr;

void print_stack() {
    std::array<void*, 64> frames{};
    backtrace_symbols_fd(frames.data(), backtrace(frames.data(), frames.size()), STDERR_FILENO);
}

void report_fatal_signal(int signal) {
    std::signal(signal, SIG_DFL);
    print_stack();
    open_journal->print_last_actions();
    std::raise(signal);
}

void fail_on_warning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    // The offscreen platform says this of raising a window and of grabbing the mouse.
    if (type == QtDebugMsg || type == QtInfoMsg || message.startsWith("This plugin does not support")) return;
    // A view opens a clicked cell after the time of a double click, by which a monkey may have removed it.
    if (message == "edit: index was invalid" || message == "edit: editing failed") return;
    // Qt queues a cell's Return, and a build that ends at that moment may close the cell first.
    if (message.endsWith("with an editor that does not belong to this view")) return;
    ADD_FAILURE() << "Qt warns: " << message.toStdString();
    print_stack();
}

}  // namespace

Journal::Journal(unsigned seed) : seed_(seed) {
    open_journal = this;
    for (const int signal : fatal_signals) std::signal(signal, report_fatal_signal);
    qInstallMessageHandler(fail_on_warning);
}

Journal::~Journal() {
    alarm(0);
    qInstallMessageHandler(nullptr);
    for (const int signal : fatal_signals) std::signal(signal, SIG_DFL);
    if (testing::Test::HasFailure()) print_last_actions();
    std::printf("seed %u, %d actions:", seed_, actions_);
    for (const auto& [kind, count] : counts_) std::printf(" %s %d;", kind.c_str(), count);
    std::printf("\n");
}

void Journal::action(const std::string& kind, const QString& detail) {
    alarm(seconds_until_hung);
    reached(kind);
    last_.push_back(std::to_string(++actions_) + " " + kind + " " + detail.toStdString());
    if (last_.size() > actions_kept) last_.pop_front();
}

void Journal::print_last_actions() const {
    std::fprintf(stderr, "The last actions of MONKEY_SEED=%u:\n", seed_);
    for (const std::string& line : last_) std::fprintf(stderr, "  %s\n", line.c_str());
}

}  // namespace studio::test
