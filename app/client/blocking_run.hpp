#pragma once

#include <functional>

#include "app/client/worker_client.hpp"

namespace studio {

// Starts a worker, lets `prepare` connect to it and give it commands, and waits for its end in an event loop.
RunEnd wait_for_worker(const Plugin& plugin, const LoadRequest& request,
                       const std::function<void(WorkerClient&)>& prepare);

// The commands for a run from beginning to end.
void run_to_end(WorkerClient& client);

}  // namespace studio
