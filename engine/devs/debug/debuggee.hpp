#pragma once

#include "devs/debug/breakpoints.hpp"
#include "devs/debug/collectors.hpp"
#include "devs/debug/inspector.hpp"
#include "devs/debug/intervention.hpp"
#include "devs/run/run.hpp"

namespace devs {

// What to gather instead of pausing, while a stretch of the past is replayed.
struct Search {
    enum class Kind : std::uint8_t { none, hits, states, messages };

    Kind kind = Kind::none;
    std::vector<std::string> components;
    std::size_t count = 0;
    bool operator==(const Search&) const = default;
};

struct Findings {
    std::uint64_t step_of_hits = 0;
    std::vector<BreakpointHit> hits;
    ObservedTable states;
    MessageLog messages;
};

// How closely to look at the next steps. The default costs nothing.
struct Scrutiny {
    std::vector<LevelRule> levels;
    bool traces = true;
    bool pauses_at_level = false;
    std::vector<Breakpoint> breakpoints;
    bool is_detailed = false;  // keep what an inspector shows of a step
    Search search;
};

// A run with the debugger's listeners and the user's interventions. It only goes forward.
class Debuggee {
public:
    Debuggee(Run& run, TraceSink sink) : run_(run), counter_{run.simulation()}, sink_(std::move(sink)) {}

    // Throws a Refusal. What stays the same is not set up again.
    void scrutinise(const Scrutiny& scrutiny);
    // In the order of their steps. `advance` makes each as it comes up, and throws a Refusal for a wrong one.
    std::vector<Intervention> interventions;
    // Called within detailed steps.
    std::function<void(Phase)> after_phase;

    bool initialise();
    // Reason::interrupted also stands for a breakpoint or a level's pause.
    Reason advance(double until, std::uint64_t last_step);
    Outcome finish();

    std::uint64_t step() const { return counter_.step(); }
    double next_time();
    // These two are about the last `advance`.
    std::vector<BreakpointHit> hits() const;
    bool paused_at_level() const { return paused_at_level_; }
    Findings findings() const;

    // Whether the inspector knows the messages and changes of the last step.
    bool has_details() const { return step() == 0 || (follower_ && detailed_step_ == step()); }
    Inspector inspector(double time) const;
    // These throw the Refusal that `scrutinise` would.
    void check(const std::vector<LevelRule>& rules) const { const Levels trial(counter_.simulation.model(), rules); }
    void check(const Breakpoint& breakpoint) const { const Breakpoints trial(counter_, {{breakpoint.when}}); }

private:
    const Intervention* next_intervention() const;
    void edit(const Intervention& edit);
    void inject(const Intervention& injection);

    Run& run_;
    StepCounter counter_;
    TraceSink sink_;
    Scrutiny scrutiny_;
    std::optional<StepFollower> follower_;
    std::optional<Breakpoints> breakpoints_;
    std::optional<StateCollector> states_;
    std::optional<MessageCollector> messages_;
    std::uint64_t detailed_step_ = 0;
    bool paused_at_level_ = false;
};

}  // namespace devs
