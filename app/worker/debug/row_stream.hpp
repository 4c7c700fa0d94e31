#pragma once

#include "app/worker/debug/replica.hpp"

namespace studio {

// Keeps the client's rows one unbroken stream, whichever replica makes them and however often a step is made.
class RowStream {
public:
    explicit RowStream(ClientLink& client) : client_(client) {}

    // Tells the client to forget the rows. `recorder`, a replica at step 0, makes them again.
    void restart(const std::vector<std::string>& globs, std::optional<Replica> recorder);
    // Sends nothing more, after the recorder has failed.
    void break_off();
    // The time up to which no row is missing.
    double whole_until(double end_of_timeline) const { return recorder_ || is_broken_ ? last_time_ : end_of_timeline; }

    // Carries out an order, with the rows of those steps that the stream lacks. It may stop short.
    const OrderReport& carry_out(Replica& replica, Order order);
    // The replica that follows up to the end of the timeline, while the stream lags behind that.
    Replica* recorder() { return recorder_ ? &*recorder_ : nullptr; }
    void dismiss_recorder() { recorder_.reset(); }

    // Whether it holds rows of a step after this one.
    bool goes_beyond(std::uint64_t step) const { return last_step_ > step || (last_step_ == step && is_torn_); }
    bool has_curves_after(double time) const { return curves_reach_ > time; }
    // A step failed after some of its rows were sent, so the stream cannot go on.
    bool is_torn_before(std::uint64_t step) const { return is_torn_ && last_step_ < step; }

private:
    void close();

    ClientLink& client_;
    std::vector<std::string> globs_;
    std::optional<Replica> recorder_;
    std::uint64_t last_step_ = endless_steps;  // of those that are whole
    double last_time_ = 0;
    double curves_reach_ = -devs::inf;
    bool is_torn_ = false;
    bool is_broken_ = false;
};

}  // namespace studio
