#include "app/worker/debug/runner.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <bit>
#include <csignal>
#include <cstdio>

#include "app/worker/crash_guard.hpp"
#include "app/worker/debug/open_files.hpp"
#include "app/worker/linux.hpp"
#include "app/worker/ticker.hpp"

namespace studio {
namespace {

constexpr std::chrono::milliseconds slice_length(20);
constexpr std::uint64_t bytes_of_large_runner = 32 << 20;
// A single step's rows beyond the budget, as when a million components are initialised.
constexpr std::uint64_t most_rows_over_budget = 100'000;

// Switches off what a model prints while it does something for the second time.
class Printing {
public:
    void enable(bool is_on) {
        if (std::exchange(is_on_, is_on) == is_on) return;
        std::fflush(stdout);
        for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) dup2(is_on ? client_ : nowhere_, stream);
    }

private:
    const int client_ = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    const int nowhere_ = open("/dev/null", O_WRONLY | O_CLOEXEC);
    bool is_on_ = true;
};

class Runner {
public:
    Runner(Subject& subject, Channel& channel, pid_t director)
        : subject_(subject), debuggee_(subject.debuggee), channel_(channel), director_(director) {
        die_with_director();
        std::signal(SIGCHLD, SIG_DFL);
        subject_.on_trace = [this](const devs::TraceRow& row) { trace(row); };
        debuggee_.after_phase = [this](devs::Phase phase) {
            if (order_.task == Order::Task::enter_step && phase == order_.phase) stay_within_step();
        };
    }

    [[noreturn]] void serve() {
        for (;;) {
            const Frame frame = channel_.receive();
            switch (frame.type) {
            case FrameType::order: carry_out(decode<Order>(frame.payload)); break;
            case FrameType::question: answer(decode<TimedQuestion>(frame.payload)); break;
            case FrameType::findings: channel_.send(FrameType::answer, encode(debuggee_.findings())); break;
            default: fork();
            }
        }
    }

private:
    void die_with_director() const {
        die_with_parent();
        if (getppid() != director_) _exit(EXIT_SUCCESS);
    }

    void fork() {
        Channel end = channel_.receive_channel();
        slices_since_fork_ = 0;
        const pid_t sibling = fork_sibling();
        // Before the answer, so that neither has run on.
        if (sibling > 0) unshare_open_files();
        if (sibling != 0) return channel_.send(FrameType::answer, encode(sibling));
        die_with_director();
        channel_ = std::move(end);
    }

    void answer(const TimedQuestion& asked) const {
        EncodedAnswer answer{asked.question.number};
        try {
            answer.value = inspector_answer(debuggee_.inspector(asked.time), asked.question);
        } catch (const devs::Refusal& refusal) {
            answer.error = refusal.what();
        }
        channel_.send(FrameType::answer, encode(answer));
    }

    void trace(const devs::TraceRow& row) {
        if (row.position < order_.trace_from) return;
        const std::uint64_t count = ++report_.trace_rows;
        const std::uint64_t limit = order_.trace_budget + most_rows_over_budget;
        if (count == order_.trace_budget) subject_.run.simulation().interrupt();
        if (count < limit) subject_.trace(row);
        if (count == limit)
            subject_.trace({.position = row.position, .time = row.time, .text = "The rest of this step is left out."});
    }

    void prepare_rows() {
        subject_.sends_rows = order_.begins_rows;
        if (!order_.observed) return;
        if (order_.begins_rows || observed_ != *order_.observed) {
            subject_.run.observe(observed_ = *order_.observed);
            subject_.run.flush();
        }
        if (devs::CurveRecorder* curves = subject_.run.curves()) curves->reach = order_.curves_reach;
        subject_.sends_rows = true;
    }

    // Soon after a fork, and then ever more rarely. The sanitizer's terabytes would take seconds to go through.
    void keep_up_speed() {
        if (std::has_single_bit(++slices_since_fork_) && resident_memory() > bytes_of_large_runner && !is_sanitized())
            restore_huge_pages();
    }

    void work() {
        debuggee_.interventions = order_.interventions;
        debuggee_.scrutinise(order_.scrutiny);
        prepare_rows();
        if (order_.task == Order::Task::initialise) {
            debuggee_.initialise();
        } else if (order_.task == Order::Task::advance) {
            if (is_in_long_run_) keep_up_speed();
            const Ticker ticker(subject_.run.simulation(), slice_length);
            report_.reason = debuggee_.advance(order_.until, order_.last_step);
        } else {
            // An interruption may be left over from an earlier slice.
            do {
                report_.reason = debuggee_.advance(order_.until, order_.last_step);
            } while (report_.reason == devs::Reason::interrupted);
            if (order_.task == Order::Task::finish) report_.outcome = debuggee_.finish();
        }
    }

    void carry_out(Order order) {
        const auto began = std::chrono::steady_clock::now();
        order_ = std::move(order);
        report_ = {};
        printing_.enable(order_.prints);
        try {
            work();
        } catch (const devs::Refusal& refusal) {
            report_.refusal = refusal.what();
        } catch (const std::bad_alloc&) {
            subject_.run.intervene(
                [&] { throw devs::ModelError({.time = subject_.run.simulation().now(), .cause = "out of memory"}); });
        }
        report_.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        is_in_long_run_ = report_.reason == devs::Reason::interrupted && !order_.scrutiny.is_detailed;
        report_.fault = subject_.run.fault();
        if (!report_.fault) report_.next_time = debuggee_.next_time();
        report(report_.outcome ? devs::Phase::finish : devs::Phase::transitions);
    }

    // A step cannot be left half done, so questions are answered from within it.
    [[noreturn]] void stay_within_step() {
        report_.next_time = subject_.run.simulation().now();
        report(order_.phase);
        serve();
    }

    void report(devs::Phase phase) {
        subject_.flush();
        // What stays in a buffer would be written again by each fork.
        std::fflush(nullptr);
        report_.position = {debuggee_.step(), phase};
        report_.time = subject_.run.simulation().now();
        report_.transitions = subject_.run.simulation().transitions();
        if (const devs::CurveRecorder* curves = subject_.run.curves()) report_.curves_reach = curves->reach;
        report_.has_details = debuggee_.has_details();
        report_.paused_at_level = debuggee_.paused_at_level();
        report_.hits = debuggee_.hits();
        report_.resident_bytes = resident_memory();
        channel_.send(FrameType::report, encode(report_));
    }

    Subject& subject_;
    devs::Debuggee& debuggee_;
    Channel& channel_;
    const pid_t director_;
    Printing printing_;
    std::vector<std::string> observed_;
    bool is_in_long_run_ = false;
    unsigned slices_since_fork_ = 0;
    Order order_;
    OrderReport report_;
};

}  // namespace

pid_t start_runner(Subject& subject, Channel& channel, Channel end, Channel& directors_end) {
    std::fflush(nullptr);
    const pid_t director = getpid();
    if (const pid_t child = ::fork(); child != 0) return child;
    { const Channel closed = std::move(directors_end); }
    channel = std::move(end);
    unshare_open_files();
    // Nothing may unwind into the director's frames, which are still on this stack.
    [&]() noexcept { Runner(subject, channel, director).serve(); }();
    _exit(EXIT_FAILURE);
}

std::string inspector_answer(const devs::Inspector& inspector, const Question& question) {
    switch (question.kind) {
    case Question::Kind::children: return encode(inspector.children(question.path, question.first, question.count));
    case Question::Kind::inspect: return encode(inspector.component(question.path));
    case Question::Kind::unfold: return encode(inspector.variable(question.path, question.first, question.count));
    case Question::Kind::event_list: return encode(inspector.events(question.count));
    default: return encode(inspector.diagram(question.path));
    }
}

}  // namespace studio
