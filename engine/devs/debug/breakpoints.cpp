#include "devs/debug/breakpoints.hpp"

#include <algorithm>

#include <set>
#include "devs/debug/glimpse.hpp"

namespace devs {
namespace {

std::string without_blanks(std::string_view text) {
    std::string bare(text);
    std::erase_if(bare, [](char letter) { return letter == ' ' || letter == '\t'; });
    return bare;
}

bool names_hybrid(const Condition& condition) {
    return std::ranges::any_of(condition.atomics, [](Node node) { return node.type().is_hybrid(); });
}

bool changes_between_events(const Condition& condition) { return condition.reads_time || names_hybrid(condition); }

// An atomic makes one transition in a step, so a condition on it alone need not wait for the step's end.
bool is_local(const Condition& condition) {
    return condition.atomics.size() == 1 && !changes_between_events(condition);
}

}  // namespace

Breakpoints::Breakpoints(const StepCounter& counter, const std::vector<Breakpoint>& breakpoints)
    : counter_(counter), model_(counter.simulation.model()) {
    for (std::size_t index = 0; index < breakpoints.size(); ++index) {
        if (breakpoints[index].enabled) add(index, breakpoints[index].when);
    }
    make_stretches();
    for (OnCondition& breakpoint : on_conditions_) {
        if (names_hybrid(breakpoint.condition))
            breakpoint.glimpse = std::make_shared<Glimpse>(counter.simulation, breakpoint.condition, breakpoint.held);
    }
    watch_all();
}

void Breakpoints::add(std::size_t index, std::string_view when) {
    const std::size_t colon = when.find_first_of(":\"");
    if (colon == std::string_view::npos || when[colon] == '"' || when.substr(colon).starts_with("::")) {
        return add_conditions(index, std::string(when));
    }
    const std::string kind = without_blanks(when.substr(0, colon));
    const std::string target = without_blanks(when.substr(colon + 1));
    if (kind == "event") return add_transitions(index, target, std::nullopt);
    if (kind == "internal") return add_transitions(index, target, Transition::internal);
    if (kind == "external") return add_transitions(index, target, Transition::external);
    if (kind == "confluent") return add_transitions(index, target, Transition::confluent);
    if (kind == "message") return add_messages(index, target);
    if (kind != "change") {
        throw Refusal("'" + kind + ":' is none of event:, internal:, external:, confluent:, message: and change:");
    }
    const VariablePath variable(model_.root(), target);
    if (!variable.is_state()) throw Refusal(target + " is a sysparam, which never changes");
    if (variable.type().kind == Kind::opaque) throw Refusal("the type of " + target + " cannot be shown");
    on_changes_.push_back({index, variable});
}

void Breakpoints::add_transitions(std::size_t index, const std::string& glob, std::optional<Transition> kind) {
    std::vector<IdRange> atomics;
    for_each_match(model_.root(), glob, [&](Node node) { atomics.push_back(ids_of(node)); });
    on_transitions_.push_back({index, kind, std::move(atomics)});
}

void Breakpoints::add_messages(std::size_t index, const std::string& glob) {
    const Selection selection(model_.root(), {glob});
    if (selection.ports().empty()) throw Refusal("'" + glob + "' matches no port, such as queue.x.in or queue.y.out");
    for (const PortVariables& port : selection.ports()) {
        ports_.push_back({port.node, port.port, {port.leaves.front()}});
        index_of_port_.push_back(index);
    }
}

void Breakpoints::add_conditions(std::size_t index, const std::string& text) {
    for (Condition& condition : parse_conditions(model_.root(), text)) {
        if (condition.atomics.empty() && !condition.reads_time) {
            throw Refusal("the condition names no state and not the time, so it never changes");
        }
        for (const Node atomic : condition.atomics) conditions_of_.emplace(&atomic.simulator(), on_conditions_.size());
        if (changes_between_events(condition)) timed_conditions_.push_back(on_conditions_.size());
        const bool holds = holds_now(condition);
        on_conditions_.push_back({index, std::move(condition), holds});
    }
}

void Breakpoints::make_stretches() {
    std::set<std::uint32_t> cuts{0};
    for (const OnTransition& breakpoint : on_transitions_)
        for (const IdRange ids : breakpoint.atomics) cuts.insert({ids.first, ids.end});
    for (const OnChange& breakpoint : on_changes_) {
        const IdRange ids = ids_of(breakpoint.variable.owner());
        cuts.insert({ids.first, ids.end});
    }
    for (const std::uint32_t id : cuts) stretches_.push_back({id});
    for (const OnTransition& breakpoint : on_transitions_) {
        for (const IdRange ids : breakpoint.atomics) {
            for (auto stretch = stretch_of(ids.first); stretch->first_id < ids.end; ++stretch)
                stretch->on_transitions.push_back(&breakpoint);
        }
    }
    for (OnChange& breakpoint : on_changes_)
        stretch_of(breakpoint.variable.owner().simulator().id)->on_changes.push_back(&breakpoint);
}

std::vector<Breakpoints::Stretch>::iterator Breakpoints::stretch_of(std::uint32_t id) {
    return std::ranges::upper_bound(stretches_, id, {}, &Stretch::first_id) - 1;
}

void Breakpoints::watch_all() {
    Simulation& simulation = counter_.simulation;
    const bool needs_steps = std::any_of(on_conditions_.begin(), on_conditions_.end(),
                                         [](const OnCondition& breakpoint) { return !is_local(breakpoint.condition); });
    const std::uint8_t bit = simulation.attach(*this, {.steps = needs_steps});
    for (const OnTransition& breakpoint : on_transitions_) {
        for (const IdRange ids : breakpoint.atomics) {
            for (std::uint32_t id = ids.first; id < ids.end; ++id) model_.simulators()[id]->watchers |= bit;
        }
    }
    for (const OnChange& breakpoint : on_changes_) breakpoint.variable.owner().simulator().watchers |= bit;
    for (const OnCondition& breakpoint : on_conditions_) {
        for (const Node atomic : breakpoint.condition.atomics) atomic.simulator().watchers |= bit;
    }
    if (ports_.empty()) return;
    rows_.emplace([this](std::span<const char> bytes) {
        reader_.read(bytes, [this](const Row& row, std::string_view) {
            hit(index_of_port_[row.column], ports_[row.column].node);
        });
    });
    recorder_.emplace(simulation, ports_, *rows_).flushes_each_message = true;
}

void Breakpoints::hit(std::size_t index, Node node) {
    if (std::exchange(step_of_hits, counter_.step()) != counter_.step()) hits.clear();
    if (std::none_of(hits.begin(), hits.end(), [&](const BreakpointHit& known) { return known.index == index; })) {
        hits.push_back({index, node.path()});
    }
    if (interrupts) counter_.simulation.interrupt();
}

void Breakpoints::before_change(Simulator& simulator) {
    if (on_changes_.empty()) return;
    for (OnChange* breakpoint : stretch_of(simulator.id)->on_changes) breakpoint->before = breakpoint->variable.image();
}

void Breakpoints::after_change(Simulator& simulator) {
    if (!on_changes_.empty()) {
        for (const OnChange* breakpoint : stretch_of(simulator.id)->on_changes)
            if (breakpoint->before != breakpoint->variable.image())
                hit(breakpoint->index, breakpoint->variable.owner());
    }
    for (auto [entry, end] = conditions_of_.equal_range(&simulator); entry != end; ++entry) {
        OnCondition& breakpoint = on_conditions_[entry->second];
        if (is_local(breakpoint.condition)) {
            evaluate(breakpoint);
        } else {
            touched_conditions_.push_back(entry->second);
        }
    }
}

void Breakpoints::after_transition(Simulator& simulator, Transition kind) {
    for (const OnTransition* breakpoint : stretch_of(simulator.id)->on_transitions)
        if (breakpoint->kind.value_or(kind) == kind) hit(breakpoint->index, model_.node_of(simulator));
    after_change(simulator);
}

bool Breakpoints::holds_now(const Condition& condition) const {
    for (const Node atomic : condition.atomics) counter_.simulation.show(atomic, counter_.simulation.now());
    return condition.holds();
}

void Breakpoints::evaluate(OnCondition& breakpoint) {
    const Condition& condition = breakpoint.condition;
    const bool holds = holds_now(condition);
    if (breakpoint.glimpse ? breakpoint.glimpse->take_rise(holds) : holds && !breakpoint.held)
        hit(breakpoint.index, condition.atomics.empty() ? model_.root() : condition.atomics.front());
    breakpoint.held = holds;
}

void Breakpoints::step_began(std::span<Simulator* const> /*imminent*/) {
    for (const std::size_t timed : timed_conditions_) {
        if (on_conditions_[timed].glimpse) on_conditions_[timed].glimpse->follow();
    }
}

// Only now do the states of several atomics fit together.
void Breakpoints::step_ended() {
    for (const std::size_t touched : touched_conditions_) evaluate(on_conditions_[touched]);
    touched_conditions_.clear();
    for (const std::size_t timed : timed_conditions_) evaluate(on_conditions_[timed]);
}

}  // namespace devs
