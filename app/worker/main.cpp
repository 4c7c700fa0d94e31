// The process in which users' code runs, so that a crash or an endless loop costs the editor nothing.
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <system_error>

#include "app/worker/crash_guard.hpp"
#include "app/worker/debug/director.hpp"
#include "app/worker/linux.hpp"
#include "app/worker/replications.hpp"
#include "app/worker/session.hpp"

namespace {

void serve(studio::Channel& channel) {
    using namespace studio;
    std::optional<Subject> subject;
    const auto refuse = [&](const RefusalReport& report) { channel.send(FrameType::refused, encode(report)); };
    try {
        const Frame first = channel.receive();
        if (first.type == FrameType::sweep) serve_sweep(channel, decode<SweepRequest>(first.payload));
        if (first.type == FrameType::debug) {
            const auto request = decode<DebugRequest>(first.payload);
            Director(channel, subject.emplace(channel, load_for_debugging(request.load)), request).serve();
        }
        const auto request = decode<LoadRequest>(first.payload);
        Session(channel, subject.emplace(channel, request), request.levels).serve();
        // Before the model is destroyed, which may take long.
        exit_in_order();
    } catch (const devs::Refusal& refusal) {
        refuse({refusal.what(), refusal.file, refusal.line});
    } catch (const std::bad_alloc&) {
        subject.reset();
        refuse({"the run does not fit into the available memory"});
    } catch (const std::system_error& failure) {
        refuse({failure.what()});
    }
}

}  // namespace

int main(int argc, char** argv) {
    const std::string_view option = argc == 2 ? argv[1] : "";
    if (option == "--version") return std::puts("devs-worker " DEVS_VERSION) < 0 ? 2 : 0;
    const bool prints_stack = option == "--print-stack";
    if ((argc > 1 && !prints_stack) || isatty(STDIN_FILENO) != 0) {
        const bool is_asked = option == "--help" || option == "-h";
        std::fputs("devs-worker is started by devs and devs-studio; run one of those.\n", is_asked ? stdout : stderr);
        return is_asked ? 0 : 2;
    }
    studio::die_with_parent();
    // A terminal sends Ctrl-C to the client too, which ends the run in order.
    std::signal(SIGINT, SIG_IGN);

    studio::Channel channel = studio::Channel::to_client();
    studio::guard_against_crashes(channel, prints_stack);
    // The sanitizer reserves terabytes that it never uses.
    if (!studio::is_sanitized()) studio::limit_memory_to_available();

    serve(channel);
    studio::exit_in_order();
}
