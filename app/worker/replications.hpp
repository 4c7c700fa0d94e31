#pragma once

#include "app/protocol/sweep_messages.hpp"
#include "app/worker/channel.hpp"

namespace studio {

// Answers a sweep's batches until the client is gone, all in this one process. Throws a Refusal.
[[noreturn]] void serve_sweep(const Channel& channel, const SweepRequest& request);

}  // namespace studio
