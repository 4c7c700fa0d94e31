// What the commands share: reading and building a model, with messages on standard error.
#pragma once

#include <optional>
#include <string>

#include "app/client/worker_client.hpp"

namespace studio {

// Returns whether there was no error among them.
bool report(const Workspace& workspace, const Diagnostics& diagnostics);

std::optional<Workspace> load_reporting(const std::string& file);
Plugin build_reporting(const Workspace& workspace, bool sanitize = false);

void show_printed_text(const WorkerClient& client);

}  // namespace studio
