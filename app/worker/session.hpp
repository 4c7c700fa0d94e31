#pragma once

#include <optional>

#include "app/protocol/messages.hpp"
#include "app/worker/channel.hpp"
#include "devs/run/run.hpp"

namespace studio {

// Answers the client's commands for one run of one plugin.
class Session {
public:
    explicit Session(const Channel& channel) : channel_(channel) {}

    // Returns when the run has ended or was refused.
    void serve();

private:
    void load(const LoadRequest& request);
    void advance(const AdvanceRequest& request);
    void report_pause(devs::Reason reason);
    void end(const devs::Outcome& outcome);
    Status status();

    const Channel& channel_;
    std::optional<devs::Run> run_;
    bool is_over_ = false;
};

}  // namespace studio
