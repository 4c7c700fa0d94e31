#pragma once

#include <functional>

#include "app/worker/debug/checkpoints.hpp"
#include "app/worker/debug/row_stream.hpp"

namespace studio {

// A run in which one can move both ways.
//
// A replica only goes forward. The present is one, and it always stands between two steps. To go back, a checkpoint is
// forked and replayed, and takes the present's place. A position that cannot be left again, within a step or after
// `finish`, is shown by a fork of the present that is thrown away afterwards.
//
// What runs model code throws a Failure, after which `retreat` must be called. What replays throws ReplayPaused, and
// the position is then as it was.
class Timeline {
public:
    Timeline(Subject& subject, ClientLink& client) : subject_(subject), client_(client), rows_(client) {}

    // Called between slices of work.
    std::function<void()> on_progress;

    // Forgets everything, and initialises the model with the order's trace.
    void begin(Order order);
    bool is_initialised() const { return !checkpoints_.empty(); }

    // False for a while during `retreat`.
    bool has_position() const { return present_.has_value(); }
    double start_time() const { return subject_.run.simulation().options().start; }

    const OrderReport& shown() const { return (viewer_ ? viewer_ : present_)->report(); }
    devs::Position position() const { return shown().position; }
    const Replica& present() const { return *present_; }
    // The time on show, which may lie between two steps.
    double clock() const { return viewer_ ? viewer_time() : std::max(clock_, present_->report().time); }
    std::uint64_t furthest_step() const { return furthest_step_; }
    // The step after the furthest may have been entered, and may have failed.
    devs::Position last_position() const { return std::max({furthest_step_, devs::Phase::finish}, furthest_entered_); }
    double furthest_time() const { return furthest_time_; }
    const std::vector<devs::Intervention>& interventions() const { return interventions_; }
    EncodedAnswer ask(const Question& question) { return (viewer_ ? viewer_ : present_)->ask(question, clock()); }

    // One slice forward from the last whole step. Steps that are new print and give rows.
    const OrderReport& press_on(Order order);
    void set_clock(double time);
    // Shows the next step up to the order's phase. Returns false if the run ends before it.
    bool enter_step(Order order);
    void finish(Order order);
    // Does so silently if the run has ended at the present step before, and returns whether it has.
    bool finish_again(double until);

    // To a position up to the end of the timeline. It has the details of its step.
    void go_to(devs::Position position, double until = devs::inf);
    void go_to_time(double time);
    // Replays the present's last step to learn its details, if it lacks them.
    void fetch_details();
    // To just before a failure.
    void retreat(const Failure& failure);
    // Makes the replicas of the position anew, after one has failed in answering a question.
    void restore();

    // A new replica, after that many whole steps. A search passes `goes_on`, which is asked between slices.
    Replica replica_at(std::uint64_t step, const std::function<bool()>& goes_on = {});
    // Frees some processes.
    void make_room() { checkpoints_.halve(present_->step()); }
    // One slice of a replica's replay. Returns whether there is more to do.
    bool replay_slice(Replica& replica, Order order);

    // Makes it the next step, and drops what followed. Throws a Refusal, with all as it was, if it is wrong or fails.
    void schedule(devs::Intervention intervention);
    // Prepares for another end time: leaves `finish`, and drops the steps after that time.
    void end_at(double time);

    void observe(const std::vector<std::string>& globs);
    double rows_time() const { return rows_.whole_until(furthest_time_); }
    bool rows_lag() { return rows_.recorder() != nullptr; }
    // One slice of it. It throws no Failure.
    void catch_up_rows();

private:
    double viewer_time() const { return shown().outcome ? shown().outcome->time : shown().time; }
    void replay(Replica& replica, const Order& order);
    Replica detailed_replica_at(std::uint64_t step);
    void make_present(Replica replica);
    void note_reach();
    void check_replay();
    void drop_after(std::uint64_t step, double time);
    void restart_rows();
    void go_before(const Failure& failure);

    Subject& subject_;
    ClientLink& client_;
    Checkpoints checkpoints_;
    RowStream rows_;
    std::optional<Replica> present_;
    std::optional<Replica> viewer_;
    double clock_ = -devs::inf;

    std::vector<std::string> observed_;
    std::vector<devs::Intervention> interventions_;
    std::uint64_t furthest_step_ = 0;
    std::optional<OrderReport> furthest_report_;
    devs::Position furthest_entered_;
    double furthest_time_ = 0;
    std::uint64_t last_printed_step_ = 0;
    std::optional<std::pair<std::uint64_t, double>> printed_finish_;  // its step and end time
};

}  // namespace studio
