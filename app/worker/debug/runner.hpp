#pragma once

#include <sys/types.h>

#include "app/worker/debug/orders.hpp"
#include "app/worker/subject.hpp"

namespace studio {

// Forks a runner: a child process that carries out the director's orders on its copy of the subject, and that can fork
// further runners. In the child, `end` takes the place of `channel`. Returns the child's id, or -1.
pid_t start_runner(Subject& subject, Channel& channel, Channel end, Channel& directors_end);

// Throws a Refusal.
std::string inspector_answer(const devs::Inspector& inspector, const Question& question);

}  // namespace studio
