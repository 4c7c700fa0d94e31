#pragma once

#include <system_error>

#include "app/worker/debug/navigator.hpp"

namespace studio {

// What to build for a debugger, which sets the end time and the observed variables as it goes.
LoadRequest load_for_debugging(LoadRequest request);

// Answers the commands of a DebugSession. Its own process holds the model as it was built and runs none of the model's
// functions, so no fault reaches it: they run in the replicas of a Timeline.
class Director {
public:
    // Throws a Refusal.
    Director(Channel& channel, Subject& subject, const DebugRequest& request);

    [[noreturn]] void serve();

private:
    using Clock = ClientLink::Clock;

    void handle(const Move& move);
    void handle(const Question& question);
    void handle(const Adjustment& change);
    // Serves questions and changes up to the next move, and returns whether there is one.
    bool serve_during_run();
    // Returns why the move went nowhere, if it did.
    std::string travel(Activity activity, const std::function<Arrival()>& move);
    // After a process could not be made. Returns what to tell the user.
    std::string make_room(const std::system_error& shortage);

    std::string search_past(const Question& question);
    std::string apply(const Adjustment& change);
    void set_levels(const std::vector<devs::LevelRule>& rules);
    void set_until(double until);
    // These two return a problem for each item.
    std::vector<std::string> observe(const std::vector<std::string>& globs);
    std::vector<std::string> set_breakpoints(const std::vector<devs::Breakpoint>& breakpoints);
    void answer(std::uint64_t number, const std::function<std::string()>& work);

    DebugStatus status();
    void report_progress();
    void report_halt();

    Subject& subject_;
    ClientLink client_;
    Choices choices_;
    Timeline timeline_;
    Navigator navigator_;
    const bool records_;
    const std::optional<Resumption> resumption_;

    Activity activity_ = Activity::loading;
    Arrival arrival_;
    std::uint64_t last_move_ = 0;
    Clock::time_point last_status_;

    Clock::time_point rate_moment_;
    std::uint64_t rate_transitions_ = 0;
    double rate_ = 0;
};

}  // namespace studio
