// Turns each way in which model code can end the process into a last report: a signal, exit(), a failed assertion, or
// the client's SIGTERM to a function that does not return. What was observed is sent first.
#pragma once

#include "app/worker/channel.hpp"
#include "app/worker/subject.hpp"

namespace studio {

// Call it from main(), whose frame marks the top of the stack.
// Printing the stack needs the sanitizer.
void guard_against_crashes(const Channel& channel, bool prints_stack);

// What to report on, once it is built.
void report_crashes_of(Subject* subject);

// Flushes the files that a model wrote, and spends no time on destroying the model.
[[noreturn]] void exit_in_order();

bool is_sanitized();

}  // namespace studio
