#include "app/worker/debug/navigator.hpp"

#include <algorithm>
#include <cmath>

#include "app/worker/debug/history.hpp"
#include "devs/text/number.hpp"

namespace studio {

using devs::Phase;

Arrival Navigator::begin(const std::optional<Resumption>& resumption) {
    const devs::Position start{0, Phase::imminents};
    client_.send(FrameType::trace_cut, encode(start));
    timeline_.begin({.scrutiny{.levels = choices_.levels}, .trace_from = start});
    return resumption ? resume(*resumption) : Arrival();
}

Arrival Navigator::make(const Move& move) {
    using Kind = Move::Kind;
    using Manner = Goal::Manner;
    if (move.kind == Kind::reset) return begin({});
    if (!timeline_.is_initialised()) throw devs::Refusal("the model failed at its start, so there is no step to go to");
    if (std::isnan(move.time)) throw devs::Refusal("that is not a time");

    switch (move.kind) {
    case Kind::run: return forward({});
    case Kind::run_to_time:
        if (move.time < timeline_.clock())
            throw devs::Refusal("time " + devs::time_text(move.time) + " is in the past");
        return forward({.until = move.time});
    case Kind::run_to_event: return forward({.event_of = move.path});
    case Kind::step: return forward({.manner = Manner::step, .last_step = timeline_.present().step() + 1});
    case Kind::step_instant: return forward({Manner::step, timeline_.present().report().next_time});
    case Kind::step_phase: return step_phase();
    case Kind::step_back: return go_to(before_present(false));
    case Kind::step_phase_back: return go_to(before_present(true));
    case Kind::go_to: return go_to(move.position);
    case Kind::go_to_time: timeline_.go_to_time(std::max(move.time, timeline_.start_time())); return {};
    case Kind::go_to_last_change:
        back_to_hit({{"change: " + move.path}}, "no earlier step changed " + move.path);
        return {};
    case Kind::run_back: return back_to_hit(choices_.breakpoints, "no earlier step hit a breakpoint");
    case Kind::edit: return intervene({devs::Intervention::Kind::edit, move.path, move.literal});
    default: return intervene({devs::Intervention::Kind::inject, move.path, move.literal});
    }
}

void Navigator::cut_trace() {
    client_.send(FrameType::trace_cut, encode(tracing_order(timeline_, choices_).trace_from));
}

Arrival Navigator::forward(const Goal& goal) {
    if (timeline_.position().phase == Phase::finish) return {Halt::end};
    cut_trace();
    return Forward(timeline_, client_, choices_, goal, serve_).go();
}

Arrival Navigator::step_phase() {
    const Phase phase = timeline_.position().phase;
    if (phase != Phase::route && phase != Phase::finish) {
        Order order = tracing_order(timeline_, choices_);
        order.phase = phase == Phase::transitions ? Phase::imminents : order.trace_from.phase;
        cut_trace();
        if (timeline_.enter_step(order)) return {};
    }
    return make({Move::Kind::step});
}

devs::Position Navigator::before_present(bool by_phase) const {
    const auto [step, phase] = timeline_.position();
    if (phase == Phase::finish) return {step};
    if (step == 0) throw devs::Refusal("this is the start of the run");
    if (!by_phase || phase == Phase::imminents) return {step - 1};
    return {step, static_cast<Phase>(static_cast<int>(phase) - 1)};
}

Arrival Navigator::go_to(devs::Position position) {
    position = std::min(position, timeline_.last_position());
    const bool finishes = position.phase == Phase::finish;
    if (position.step == 0 || position.phase == Phase::finish) position.phase = Phase::transitions;
    timeline_.go_to(position, choices_.until);
    return finishes && timeline_.finish_again(choices_.until) ? Arrival{Halt::end} : Arrival();
}

Arrival Navigator::back_to_hit(const std::vector<devs::Breakpoint>& breakpoints, const std::string& if_none) {
    History history(timeline_, [this] { return !client_.take_pause(); });
    const devs::Findings found = history.last_hits(breakpoints, before_present(false).step);
    if (found.hits.empty()) throw devs::Refusal(if_none);
    timeline_.go_to({found.step_of_hits});
    return {Halt::breakpoint, found.hits};
}

Arrival Navigator::intervene(const devs::Intervention& intervention) {
    timeline_.schedule(intervention);
    return make({Move::Kind::step});
}

// The step counts only if it still has that time. Otherwise the model has changed, and the time decides.
Arrival Navigator::return_to(std::uint64_t step, double time) {
    Arrival arrival = forward({Goal::Manner::quietly, time, step});
    if (arrival.halt != Halt::arrived || timeline_.present().report().time == time) return arrival;
    return forward({Goal::Manner::quietly, time});
}

Arrival Navigator::resume(const Resumption& resumption) {
    if (resumption.time < timeline_.start_time()) return {};
    for (const devs::Intervention& intervention : resumption.interventions) {
        if (intervention.step > resumption.position.complete_steps() || intervention.time > choices_.until) {
            client_.notice("The interventions after this point are left out.");
            break;
        }
        if (intervention.time < timeline_.clock()) continue;
        if (Arrival arrival = return_to(intervention.step - 1, intervention.time); arrival.halt != Halt::arrived) {
            return arrival;
        }
        try {
            timeline_.schedule(intervention);
            timeline_.press_on({.last_step = timeline_.present().step() + 1});
        } catch (const devs::Refusal& refusal) {
            client_.notice("An intervention is left out: " + std::string(refusal.what()));
        }
    }
    const devs::Position position = resumption.position;
    if (position.is_within_step() && position.step > 0) {
        Arrival arrival = forward({Goal::Manner::quietly, resumption.time, position.step - 1});
        if (arrival.halt != Halt::arrived) return arrival;
        const bool is_same_step = timeline_.present().report().next_time == resumption.time;
        if (is_same_step && timeline_.enter_step({.until = choices_.until, .phase = position.phase})) return {};
    }
    return return_to(position.step, resumption.time);
}

}  // namespace studio
