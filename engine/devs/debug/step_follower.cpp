#include "devs/debug/step_follower.hpp"

#include <algorithm>

#include "devs/debug/variable.hpp"

namespace devs {
namespace {

// Keeps a step of a million cells quick to show. Debug levels have no such limit.
constexpr std::size_t most_detailed_atomics = 2000;

}  // namespace

StepFollower::StepFollower(const StepCounter& counter, const std::vector<LevelRule>& rules, TraceSink sink)
    : simulation_(counter.simulation),
      model_(simulation_.model()),
      levels_(model_, rules),
      tracer_(counter, levels_, std::move(sink)),
      bit_(simulation_.attach(*this, {.steps = true, .log = levels_.any()})),
      ports_(model_),
      concerns_(levels_.any() ? model_.simulators().size() : 0) {}

void StepFollower::before_initialising() {
    if (levels_.any()) tracer_.i_messages(model_.root());
}

void StepFollower::after_initialising() {
    if (levels_.any()) tracer_.first_times(model_.root());
}

void StepFollower::before_finishing(double time) {
    record_.clear();
    tracer_.enter_finish(time);
    if (levels_.any()) tracer_.finish_calls(model_.root());
}

void StepFollower::before_injecting(const PortRef& port, Value message) {
    injected_.emplace(&ports_.at(port.node, port.info), view_of(message, {}, {}));
}

void StepFollower::before_editing(Node atomic) {
    record_.clear();
    record_.part(atomic).keep_state();
    for (const Phase phase : {Phase::imminents, Phase::output, Phase::route}) complete(phase);
}

void StepFollower::after_editing(Node atomic, const std::string& text) {
    tracer_.write(atomic, TraceKind::intervention, "edited: " + text);
    tracer_.transition_result(record_.part(atomic));
    step_ended();
}

bool StepFollower::concerns_a_level(Simulator& sender) {
    if (!levels_.any()) return false;
    Concern& concern = concerns_[sender.id];
    if (concern == Concern::unknown) {
        const Node node = model_.node_of(sender);
        bool found = levels_.of(node) > 0;
        for (Node around = node; !found && !around.is_root();) found = levels_.of(around = around.parent()) > 0;
        node.for_each_port([&](const PortInfo& port) {
            if (found || port.route == nullptr) return;
            ports_.follow(ports_.at(node, port),
                          [&](const PortRef&, const PortRef& to) { found |= levels_.of(to.node) > 0; });
        });
        concern = found ? Concern::some : Concern::none;
    }
    return concern == Concern::some;
}

void StepFollower::tap(Node sender) {
    const auto [entry, is_new] = taps_.try_emplace(&sender.simulator());
    if (!is_new) return;
    std::vector<TappedPort>& taps = entry->second;
    sender.for_each_port([&](const PortInfo& port) {
        if (port.route != nullptr)
            taps.push_back({&ports_.at(sender, port), std::make_unique<Tap>(model_.routing(), port)});
    });
}

void StepFollower::watch(Simulator& simulator) {
    if ((simulator.watchers & bit_) == 0) watched_.push_back(&simulator);
    simulator.watchers |= bit_;
}

void StepFollower::complete(Phase phase) {
    record_.phase = phase;
    if (after_phase) after_phase(phase);
    if (phase != Phase::transitions) tracer_.enter(static_cast<Phase>(static_cast<int>(phase) + 1));
}

void StepFollower::step_began(std::span<Simulator* const> imminent) {
    record_.clear();
    tracer_.enter(Phase::imminents);
    for (Simulator* simulator : imminent) {
        record_.imminent_ids.push_back(simulator->id);
        // A tap must be emptied after each output. The last output ends a phase.
        const bool is_wanted = is_detailed && (watched_.size() < most_detailed_atomics || simulator == imminent.back());
        if (!is_wanted && !concerns_a_level(*simulator) && !taps_.contains(simulator)) continue;
        const Node node = model_.node_of(*simulator);
        record_.part(node);
        tap(node);
        watch(*simulator);
    }
    senders_ = watched_.size();
    next_sender_ = 0;
    if (const StepRecord::Part* root = record_.find(model_.root())) tracer_.star_messages(*root);
    complete(Phase::imminents);

    for (Simulator* simulator : simulation_.crossed()) {
        record_.part(model_.node_of(*simulator));
        watch(*simulator);
    }
    if (injected_) {
        const PortRef& port = *injected_->first;
        const VariableView& value = record_.values.emplace_back(std::move(injected_->second));
        injected_.reset();
        tracer_.write(port.node, TraceKind::intervention, "injected: " + port.name() + " = " + value.text);
        arrive(port, value);
        send(port, value);
    }
    begin_next_output();
}

void StepFollower::begin_next_output() {
    if (next_sender_ < senders_) {
        return tracer_.write(model_.node_of(*watched_[next_sender_]), TraceKind::call, "lambda()", Function::lambda);
    }
    record_.sort();
    const StepRecord::Part* const root = record_.find(model_.root());
    if (root != nullptr) tracer_.coordinators_y_messages(*root);
    complete(Phase::output);
    if (root != nullptr) tracer_.x_messages(*root);
    complete(Phase::route);
}

void StepFollower::arrive(const PortRef& port, const VariableView& value) {
    StepRecord::Part& part = record_.part(port.node);
    (port.info.direction == Direction::input ? part.inputs : part.outputs).push_back({&port, &value});
    if (port.info.bag != nullptr) watch(port.node.simulator());
}

void StepFollower::send(const PortRef& origin, const VariableView& value) {
    ports_.follow(origin, [&](const PortRef& from, const PortRef& to) {
        record_.hops.push_back({&origin, &from, &to, &value});
        arrive(to, value);
    });
}

void StepFollower::after_output(Simulator& simulator) {
    // An imminent atomic that is not followed may be watched by now, as a receiver.
    if (next_sender_ == senders_ || watched_[next_sender_] != &simulator) return;
    for (const TappedPort& output : taps_.at(&simulator)) {
        const MessageType& type = *output.port->info.message;
        for_each_message(output.tap->bag(), type, [&](const void* message) {
            const VariableView& value = record_.values.emplace_back(view_of({message, type.type}, {}, {}));
            arrive(*output.port, value);
            send(*output.port, value);
        });
        output.tap->clear();
    }
    tracer_.y_message(record_.part(model_.node_of(simulator)));
    ++next_sender_;
    begin_next_output();
}

void StepFollower::before_transition(Simulator& simulator, Transition kind, double e) {
    const Node node = model_.node_of(simulator);
    StepRecord::Part& part = record_.part(node);
    part.transition = function_called(node, kind);
    if (tracer_.traces(node, 3) || (is_detailed && record_.states_kept++ < 2 * most_detailed_atomics)) {
        part.keep_state();
    }
    tracer_.transition_call(node, part.transition, e);
}

void StepFollower::after_transition(Simulator& simulator, Transition /*kind*/) {
    tracer_.transition_result(record_.part(model_.node_of(simulator)));
}

bool StepFollower::asks_for_pause(const StepRecord::Part& part) const {
    return levels_.of(part.node) >= 2 || std::any_of(part.children.begin(), part.children.end(),
                                                     [this](const auto* child) { return asks_for_pause(*child); });
}

void StepFollower::step_ended() {
    for (Simulator* simulator : watched_) simulator->watchers &= ~bit_;
    watched_.clear();
    if (const StepRecord::Part* root = record_.find(model_.root())) {
        tracer_.coordinators_times(*root);
        if (on_pause && levels_.any() && asks_for_pause(*root)) on_pause();
    }
    complete(Phase::transitions);
}

void StepFollower::logged(Simulator& simulator, std::string_view text) {
    tracer_.write(model_.node_of(simulator), TraceKind::log, std::string(text), tracer_.last_called());
}

}  // namespace devs
