#include "devs/debug/debuggee.hpp"

#include <algorithm>

#include "devs/text/value_text.hpp"

namespace devs {
namespace {

void set_from_literal(void* value, const Type& type, const Intervention& intervention) {
    try {
        parse_value(value, type, intervention.value);
    } catch (const std::invalid_argument& problem) {
        throw Refusal(intervention.path + ": " + problem.what());
    }
}

}  // namespace

void Debuggee::scrutinise(const Scrutiny& scrutiny) {
    const bool follows = scrutiny.is_detailed || has_trace(scrutiny.levels);
    // The taps that details have left behind would slow a run that needs none.
    if (!follows || scrutiny.levels != scrutiny_.levels || (scrutiny_.is_detailed && !scrutiny.is_detailed)) {
        follower_.reset();
        detailed_step_ = 0;
    }
    if (follows && !follower_) {
        follower_.emplace(counter_, scrutiny.levels, sink_);
        follower_->after_phase = [this](Phase phase) {
            if (!follower_->is_detailed) return;
            detailed_step_ = step();
            if (after_phase) after_phase(phase);
        };
        follower_->on_pause = [this] {
            paused_at_level_ = scrutiny_.pauses_at_level;
            if (paused_at_level_) counter_.simulation.interrupt();
        };
    }
    if (follower_) {
        follower_->is_detailed = scrutiny.is_detailed;
        follower_->mute(!scrutiny.traces);
    }

    if (scrutiny.breakpoints != scrutiny_.breakpoints) {
        breakpoints_.reset();
        if (!scrutiny.breakpoints.empty()) breakpoints_.emplace(counter_, scrutiny.breakpoints);
    }
    const Search& search = scrutiny.search;
    if (breakpoints_) breakpoints_->interrupts = search.kind == Search::Kind::none;
    if (search != scrutiny_.search) {
        if (breakpoints_) breakpoints_->hits.clear();
        if (search.kind == Search::Kind::states) states_.emplace(counter_, search.components.at(0), search.count);
        if (search.kind == Search::Kind::messages) messages_.emplace(counter_, search.components, search.count);
    }
    scrutiny_ = scrutiny;
}

bool Debuggee::initialise() {
    if (follower_) follower_->before_initialising();
    if (!run_.initialise()) return false;
    if (follower_) follower_->after_initialising();
    return true;
}

Outcome Debuggee::finish() {
    if (follower_ && !run_.fault()) follower_->before_finishing(run_.progress().time);
    return run_.finish();
}

const Intervention* Debuggee::next_intervention() const {
    const auto next = std::partition_point(interventions.begin(), interventions.end(),
                                           [this](const Intervention& made) { return made.step <= step(); });
    return next == interventions.end() ? nullptr : &*next;
}

double Debuggee::next_time() {
    const Intervention* const next = next_intervention();
    return next != nullptr && next->step == step() + 1 ? next->time : counter_.simulation.next_time();
}

Reason Debuggee::advance(double until, std::uint64_t last_step) {
    paused_at_level_ = false;
    if (breakpoints_ && breakpoints_->interrupts) breakpoints_->hits.clear();
    while (step() < last_step) {
        const Intervention* const next = next_intervention();
        if (next != nullptr && next->step == step() + 1) {
            if (next->time > until) return Reason::until;
            run_.intervene([&] { next->kind == Intervention::Kind::edit ? edit(*next) : inject(*next); });
            if (run_.fault()) return Reason::error;
            if (paused_at_level_ || !hits().empty()) return Reason::interrupted;
            continue;
        }
        const std::uint64_t limit = next != nullptr ? std::min(last_step, next->step - 1) : last_step;
        const Reason reason = run_.advance(until, limit - step());
        if (step() < limit || reason == Reason::error || reason == Reason::interrupted) return reason;
    }
    return Reason::steps;
}

void Debuggee::edit(const Intervention& edit) {
    const VariablePath variable(counter_.simulation.model().root(), edit.path);
    if (!variable.is_state()) throw Refusal(edit.path + " is a sysparam; set it in the experiment and reset");
    if (!variable.is_writable()) throw Refusal(edit.path + " cannot be set on its own, only with its whole container");
    const Node atomic = variable.owner();
    Value value{};
    variable.read([&](Value found) { value = found; });
    if (value.address == nullptr) throw Refusal(edit.path + " does not exist at present");

    ++counter_.edits;
    counter_.simulation.before_editing(atomic.simulator(), edit.time);
    if (follower_) follower_->before_editing(atomic);
    if (breakpoints_) breakpoints_->before_change(atomic.simulator());
    set_from_literal(const_cast<void*>(value.address), *value.type, edit);
    counter_.simulation.state_edited(atomic.simulator());
    run_.record_state(atomic.simulator());
    if (follower_) follower_->after_editing(atomic, edit.path + " = " + value_text(value));
    if (states_) states_->after_edit(atomic);
    if (breakpoints_) {
        breakpoints_->after_change(atomic.simulator());
        breakpoints_->step_ended();
    }
}

void Debuggee::inject(const Intervention& injection) {
    const PortRef port = find_port(counter_.simulation.model().root(), injection.path);
    if (port.info.direction != Direction::input) throw Refusal(injection.path + " is an output; choose an input");
    const Type& type = *port.info.message->type;
    const auto fill = [&](void* message) {
        // No text gives the message as it is initialised, which suits a type without literals.
        if (!injection.value.empty()) set_from_literal(message, type, injection);
        if (follower_) follower_->before_injecting(port, {message, &type});
        run_.record_injection(port.info, message, injection.time);
        if (breakpoints_) breakpoints_->before_injecting(port.info, message);
    };
    counter_.simulation.inject(port.info, fill, injection.time);
}

std::vector<BreakpointHit> Debuggee::hits() const {
    return breakpoints_ && breakpoints_->interrupts ? breakpoints_->hits : std::vector<BreakpointHit>();
}

Findings Debuggee::findings() const {
    Findings findings;
    if (breakpoints_) findings = {breakpoints_->step_of_hits, breakpoints_->hits};
    if (states_) findings.states = states_->table();
    if (messages_) findings.messages = messages_->log();
    return findings;
}

Inspector Debuggee::inspector(double time) const {
    static const StepRecord nothing;
    return {counter_.simulation, follower_ && has_details() ? follower_->record() : nothing, time};
}

}  // namespace devs
