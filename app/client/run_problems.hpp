// Leads from what went wrong in a worker to the place in the model.
#pragma once

#include <optional>
#include <stop_token>

#include "app/client/worker_client.hpp"

namespace studio {

// Nothing if the run ended well. A sanitized run's crash is placed at its line.
std::optional<Diagnostic> problem_of(const RunEnd& end, const Workspace& workspace, const Plugin& plugin,
                                     std::size_t experiment);

// Builds the model with the sanitizer and runs it up to the crash again. It blocks, and may run on any thread.
// Nothing if no line was found.
std::optional<Diagnostic> find_crash_line(const RunEnd& end, const Workspace& workspace, LoadRequest request,
                                          const std::stop_token& cancel = {});

}  // namespace studio
