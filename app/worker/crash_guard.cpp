#include "app/worker/crash_guard.hpp"

#include <dlfcn.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>

#include "app/protocol/crash_report.hpp"

namespace studio {
namespace {

// Room for the deepest nesting that is allowed, and little enough that endless recursion is caught at once.
constexpr rlim_t stack_size = rlim_t{64} << 20;

constexpr const char* stack_printer = "__sanitizer_print_stack_trace";

// Signal handlers take no arguments.
struct {
    const Channel* channel = nullptr;
    Subject* subject = nullptr;
    std::uintptr_t stack_top = 0;
    void (*print_stack_trace)() = nullptr;  // the sanitizer's
    bool is_done = false;
    CrashReport report{};
    alignas(16) char signal_stack[1 << 20]{};
} guard;

template <std::size_t size>
void append(char (&buffer)[size], std::string_view text) {
    const std::size_t used = std::strlen(buffer);
    buffer[used + text.copy(buffer + used, size - 1 - used)] = '\0';
}

// Nothing here allocates, since the heap may be what is broken.
[[noreturn]] void report_and_exit(devs::Reason reason, std::string_view cause) {
    CrashReport& report = guard.report;
    report.reason = reason;
    if (report.cause[0] == '\0') append(report.cause, cause);
    if (guard.subject != nullptr) {
        const devs::Outcome progress = guard.subject->run.progress();
        report.function = devs::context.function;
        report.time = devs::now();
        report.step = guard.subject->debuggee.step();
        report.transitions = progress.transitions;
        report.setup_seconds = progress.setup_seconds;
        report.run_seconds = progress.run_seconds;
        if (report.function != devs::Function::none) {
            const devs::Node node = guard.subject->run.simulation().model().node_of(*devs::context.current);
            char path[sizeof report.path - 1];
            append(report.path, node.path(path));
            append(report.class_name, node.type().name);
        }
        guard.subject->flush();
    }
    guard.channel->send(FrameType::crashed, {reinterpret_cast<const char*>(&report), sizeof report});
    fflush_unlocked(stdout);
    if (guard.print_stack_trace != nullptr) guard.print_stack_trace();
    _exit(EXIT_FAILURE);
}

const char* cause_of(int signal, const siginfo_t& info) {
    const auto address = reinterpret_cast<std::uintptr_t>(info.si_addr);
    switch (signal) {
    case SIGABRT:
        return guard.print_stack_trace != nullptr ? "the sanitizer found a fault, or abort() was called"
                                                  : "abort() was called";
    case SIGFPE: return "integer division by zero, or its overflow (SIGFPE)";
    case SIGILL:
    case SIGTRAP: return "illegal instruction, as after undefined behaviour";
    default:
        if (guard.stack_top - address < 2 * stack_size)
            return "stack overflow, as from endless recursion or a huge local array";
        return address < 4096 ? "segmentation fault: a null pointer was used"
                              : "segmentation fault: invalid memory access";
    }
}

void on_crash(int signal, siginfo_t* info, void* /*registers*/) {
    report_and_exit(devs::Reason::error, cause_of(signal, *info));
}

// Outside model code a frame or a row may be half written, and the pause that came first is about to be answered.
void on_terminate_signal(int /*signal*/) {
    if (devs::context.function == devs::Function::none) return;
    report_and_exit(devs::Reason::interrupted, "it did not return, and was stopped");
}

void on_exit_call() {
    if (guard.is_done) return;
    report_and_exit(devs::Reason::error, "exit() was called; a model ends its run with stop()");
}

[[noreturn]] void abort_because(std::initializer_list<std::string_view> cause) {
    for (const std::string_view part : cause) append(guard.report.cause, part);
    std::abort();
}

[[noreturn]] void on_failed_library_check(std::string_view function, std::string_view condition) {
    // Of "void std::deque<_Tp, _Alloc>::pop_front() [with ...]", only "pop_front" is of use.
    function = function.substr(0, function.find('('));
    function.remove_prefix(function.find_last_of(": ") + 1);
    if (condition.ends_with("empty()")) abort_because({function, "() on an empty container"});
    if (function == "operator[]") abort_because({"an index in [] is out of range"});
    abort_because({function, " was misused: the library's check ", condition, " failed"});
}

}  // namespace

bool is_sanitized() { return dlsym(RTLD_DEFAULT, stack_printer) != nullptr; }

void guard_against_crashes(const Channel& channel, bool prints_stack) {
    guard.channel = &channel;
    guard.stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    if (prints_stack) guard.print_stack_trace = reinterpret_cast<void (*)()>(dlsym(RTLD_DEFAULT, stack_printer));

    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = std::min(limit.rlim_max, stack_size);
    setrlimit(RLIMIT_STACK, &limit);
    // A crash is reported; a core file in the user's folder would only be litter.
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);

    const stack_t stack{guard.signal_stack, 0, sizeof guard.signal_stack};
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    sigfillset(&action.sa_mask);
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    action.sa_sigaction = on_crash;
    for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP}) sigaction(signal, &action, nullptr);
    action.sa_flags = SA_RESTART | SA_ONSTACK;
    action.sa_handler = on_terminate_signal;
    sigaction(SIGTERM, &action, nullptr);

    std::atexit(on_exit_call);
    std::at_quick_exit(on_exit_call);
    std::set_terminate([] {
        report_and_exit(devs::Reason::error, "std::terminate() was called, as by an exception in a noexcept function");
    });
}

void report_crashes_of(Subject* subject) { guard.subject = subject; }

void exit_in_order() {
    guard.is_done = true;
    guard.subject = nullptr;
    std::exit(EXIT_SUCCESS);
}

}  // namespace studio

// Plugins find these before the libraries' own, which would only print a line of the library's source and abort.
namespace std {
[[noreturn]] void __glibcxx_assert_fail(const char* /*file*/, int /*line*/, const char* function,
                                        const char* condition) noexcept {
    studio::on_failed_library_check(function, condition);
}
}  // namespace std

extern "C" [[noreturn]] void __assert_fail(const char* condition, const char* /*file*/, unsigned /*line*/,
                                           const char* /*function*/) noexcept {
    studio::abort_because({"assert(", condition, ") failed"});
}
