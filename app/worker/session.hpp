#pragma once

#include "app/worker/subject.hpp"

namespace studio {

// Answers the client's commands for one plain run.
class Session {
public:
    // Throws a Refusal for a bad rule.
    Session(const Channel& channel, Subject& subject, const std::vector<devs::LevelRule>& levels);

    // Returns when the run has ended.
    void serve();

private:
    void advance(const AdvanceRequest& request);
    void report_pause(devs::Reason reason);
    void end(const devs::Outcome& outcome);
    Status status() const;

    const Channel& channel_;
    Subject& subject_;
    devs::Debuggee& debuggee_;
    devs::Scrutiny scrutiny_;
    bool is_over_ = false;
};

}  // namespace studio
