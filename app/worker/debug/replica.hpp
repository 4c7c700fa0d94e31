#pragma once

#include "app/worker/debug/client_link.hpp"
#include "app/worker/debug/orders.hpp"
#include "app/worker/subject.hpp"

namespace studio {

// Thrown when the model fails in a replica, which is then of no more use.
struct Failure {
    enum class Kind : std::uint8_t {
        thrown,
        crashed,
        stopped,
        vanished,  // the process left no report; the fault lies somewhere after `step`
    };

    Kind kind;
    devs::Fault fault;
    std::uint64_t step;
};

// The director's hold on one runner process, which ends with it. Each call waits for the runner, passes its rows and
// trace on to the client meanwhile, and may throw a Failure.
class Replica {
public:
    // A copy of the director's own, uninitialised model. No other replica may exist, since the new process would keep
    // its socket open. This and `fork` throw std::system_error if no process can be made.
    static Replica of(Subject& subject, ClientLink& client);
    Replica fork();

    // Throws a Refusal for a wrong intervention or search.
    const OrderReport& carry_out(const Order& order);
    EncodedAnswer ask(const Question& question, double time);
    devs::Findings findings();

    // The last one.
    const OrderReport& report() const { return report_; }
    std::uint64_t step() const { return report_.position.step; }
    // How long a replay from the last checkpoint would take.
    double seconds_since_checkpoint = 0;

private:
    Replica(ClientLink& client, Channel channel, pid_t process, OrderReport report);

    std::string reply();

    ClientLink* client_;
    Channel channel_;
    pid_t process_;
    OrderReport report_;
};

}  // namespace studio
