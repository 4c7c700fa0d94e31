#include "devs/run/run.hpp"

#include <algorithm>
#include <cstdio>

#include "devs/blocks/deadlock.hpp"
#include "devs/text/number.hpp"
#include "devs/text/value_text.hpp"

namespace devs {

Run::Run(Root root, RunSettings settings, RowSink sink)
    : settings_(std::move(settings)),
      is_recording_(sink != nullptr),
      model_(root, settings_.model),
      simulation_(model_, settings_.run),
      observed_(std::in_place, model_.root(), settings_.observe),
      finals_(model_.root(), settings_.finals),
      rows_(std::move(sink)) {
    simulation_.refuse_if_before_start(settings_.until);
    if (!finals_.ports().empty()) {
        const PortVariables& port = finals_.ports().front();
        throw Refusal(join_path(port.node.path(), port_name(port.port)) + " is a port, which has no final value");
    }
    if (settings_.fingerprint) fingerprint_.emplace(simulation_);
    setup_seconds_ = std::chrono::duration<double>(Clock::now() - created_).count();
}

void Run::timed(double& seconds, Callback<> work) {
    if (fault_) return;
    const Clock::time_point begin = Clock::now();
    try {
        work();
    } catch (const ModelError& error) {
        fault_ = error.fault;
        reason_ = Reason::error;
    }
    seconds += std::chrono::duration<double>(Clock::now() - begin).count();
}

bool Run::initialise() {
    timed(setup_seconds_, [this] {
        simulation_.initialise();
        is_initialised_ = true;
        start_recorders();
    });
    return !fault_;
}

void Run::start_recorders() {
    if (!is_recording_) return;
    if (std::ranges::any_of(observed_->states(),
                            [](const StateVariable& state) { return state.leaf->is_continuous; })) {
        curve_recorder_.emplace(simulation_, observed_->states(), rows_);
    }
    if (!observed_->states().empty()) state_recorder_.emplace(simulation_, observed_->states(), rows_);
    if (!observed_->ports().empty()) message_recorder_.emplace(simulation_, observed_->ports(), rows_);
}

void Run::observe(const std::vector<std::string>& globs) {
    state_recorder_.reset();
    curve_recorder_.reset();
    message_recorder_.reset();
    rows_.restart();
    observed_.emplace(model_.root(), globs);
    start_recorders();
}

Reason Run::advance(double until, std::uint64_t most_steps) {
    reached_ = std::min(until, settings_.until);
    timed(run_seconds_, [&] { reason_ = simulation_.run(reached_, most_steps); });
    if (curve_recorder_ && (reason_ == Reason::until || reason_ == Reason::passive || reason_ == Reason::stop)) {
        curve_recorder_->pause_at(progress().time);
    }
    return reason_;
}

void Run::record_state(Simulator& simulator) {
    if (state_recorder_) state_recorder_->after_transition(simulator, Transition::external);
}

void Run::record_injection(const PortInfo& port, const void* message, double time) {
    if (message_recorder_) message_recorder_->record_injection(port, message, time);
}

Outcome Run::progress() const {
    return {.reason = reason_,
            .time = reason_ == Reason::until ? reached_ : simulation_.now(),
            .transitions = simulation_.transitions(),
            .setup_seconds = setup_seconds_,
            .run_seconds = run_seconds_};
}

Outcome Run::finish() {
    forget_blocked();
    if (is_initialised_) timed(run_seconds_, [this] { simulation_.finish(); });
    if (const std::string deadlock = take_deadlock_text(model_); !deadlock.empty() && !fault_)
        std::fprintf(stderr, "warning: %s\n", deadlock.c_str());
    flush();
    Outcome outcome = progress();
    if (outcome.reason == Reason::steps) outcome.reason = Reason::interrupted;
    outcome.fault = fault_;
    for (const StateVariable& variable : finals_.states()) {
        const Value value = variable.value();
        outcome.finals.push_back(
            {join_path(variable.node.path(), variable.leaf->name), variable.leaf->kind(),
             value.type->kind == Kind::sequence ? std::to_string(value.type->read(value.address)) : value_text(value)});
    }
    if (fingerprint_) outcome.fingerprint = fingerprint_->text();
    return outcome;
}

Outcome Run::complete() {
    if (initialise()) advance();
    return finish();
}

}  // namespace devs
