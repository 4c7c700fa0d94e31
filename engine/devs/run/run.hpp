#pragma once

#include <chrono>
#include <optional>

#include "devs/kernel/simulation.hpp"
#include "devs/observe/curve_recorder.hpp"
#include "devs/observe/fingerprint.hpp"
#include "devs/observe/message_recorder.hpp"
#include "devs/observe/state_recorder.hpp"
#include "devs/run/outcome.hpp"
#include "devs/run/run_settings.hpp"

namespace devs {

// One run from beginning to end: a model, its simulation, and what is observed. A failing model does not throw here;
// it ends the run with Reason::error.
class Run {
public:
    // Builds the model and runs none of its functions. Throws a Refusal. Without a sink, nothing is recorded.
    Run(Root root, RunSettings settings, RowSink sink = {});

    // Returns whether all went well.
    bool initialise();
    // Goes on to `until` or the settings' own, whichever is first.
    Reason advance(double until = inf, std::uint64_t most_steps = ~std::uint64_t{0});
    // Runs each `finish`, unless the model failed.
    Outcome finish();
    // All three.
    Outcome complete();

    // Begins a new stream of rows for other globs, with the present states. Throws a Refusal.
    void observe(const std::vector<std::string>& globs);
    // Does something to the simulation between two steps, in which the model may fail.
    void intervene(Callback<> work) { timed(run_seconds_, work); }
    // These write the rows for a state that was changed from outside, and for a message from there.
    void record_state(Simulator& simulator);
    void record_injection(const PortInfo& port, const void* message, double time);

    // Hands the rows so far to the sink.
    void flush() { rows_.flush(); }
    // The figures so far, without final values. It allocates nothing, so it is safe after a crash.
    Outcome progress() const;

    const std::optional<Fault>& fault() const { return fault_; }
    const RunSettings& settings() const { return settings_; }
    // Null unless continuous variables are being recorded.
    CurveRecorder* curves() { return curve_recorder_ ? &*curve_recorder_ : nullptr; }
    Simulation& simulation() { return simulation_; }

private:
    using Clock = std::chrono::steady_clock;

    void start_recorders();
    void timed(double& seconds, Callback<> work);

    const Clock::time_point created_ = Clock::now();
    const RunSettings settings_;
    const bool is_recording_;
    Model model_;
    Simulation simulation_;
    std::optional<Selection> observed_;
    const Selection finals_;
    RowWriter rows_;
    std::optional<StateRecorder> state_recorder_;
    std::optional<CurveRecorder> curve_recorder_;
    std::optional<MessageRecorder> message_recorder_;
    std::optional<Fingerprint> fingerprint_;

    bool is_initialised_ = false;
    Reason reason_ = Reason::steps;
    double reached_ = 0;  // the `until` that ended the last advance
    std::optional<Fault> fault_;
    double setup_seconds_ = 0;
    double run_seconds_ = 0;
};

}  // namespace devs
