#pragma once

#include "app/worker/debug/timeline.hpp"

namespace studio {

// Answers questions about the past. Nothing was recorded for them: it replays ever longer stretches, each before the
// last, until it has found enough. The present stays where it is. Everything throws a Refusal.
class History {
public:
    // `goes_on` is asked between slices.
    History(Timeline& timeline, std::function<bool()> goes_on) : timeline_(timeline), goes_on_(std::move(goes_on)) {}

    // Of the latest step up to `last_step` that hit one; no hits if none did. Throws ReplayPaused.
    devs::Findings last_hits(const std::vector<devs::Breakpoint>& breakpoints, std::uint64_t last_step);
    devs::ObservedTable observed_table(const Question& question);
    devs::MessageLog messages_between(const Question& question);

private:
    // `take` returns whether it wants more.
    void search(const devs::Scrutiny& scrutiny, std::uint64_t last_step,
                const std::function<bool(devs::Findings&)>& take);
    template <class Table>
    Table collect(const devs::Search& search, std::uint64_t last_step, Table devs::Findings::*part);

    Timeline& timeline_;
    const std::function<bool()> goes_on_;
    bool has_reached_start_ = false;
};

}  // namespace studio
