#include "devs/debug/tracer.hpp"

#include <algorithm>

#include "devs/model/equations.hpp"
#include "devs/text/number.hpp"

namespace devs {
namespace {

std::string message_text(const StepRecord::PortMessage& message) {
    return message.port->name() + " = " + message.value->text;
}

}  // namespace

double earliest_event(const Simulation& simulation, IdRange ids, double of_model) {
    double earliest = inf;
    for (const Simulator* simulator : simulation.model().simulators().subspan(ids.first, ids.end - ids.first)) {
        earliest = std::min(earliest, simulator->tn.sum);
        if (simulation.absolute(simulator->tn) <= of_model) break;
    }
    return simulation.absolute({earliest, 0});
}

void Tracer::write(Node node, TraceKind kind, std::string text, Function function) const {
    if (!traces(node)) return;
    TraceRow row{{counter_.step(), phase_}, end_time_.value_or(counter_.simulation.now()), kind,           node.path(),
                 node.type().name,          node.is_atomic() ? function : Function::none,  std::move(text)};
    if (kind <= TraceKind::x_message) row.parent = node.is_root() ? "root coordinator" : display_name(node.parent());
    if (kind == TraceKind::call) last_called_ = function;
    sink_(row);
}

void Tracer::message(Node node, TraceKind kind, const std::vector<StepRecord::PortMessage>& content) const {
    if (!traces(node)) return;
    std::string text = std::string("(") + trace_kind_name(kind) + ", " + time_text(counter_.simulation.now()) + ')';
    for (const StepRecord::PortMessage& item : content) {
        text.append(&item == content.data() ? " " : "; ").append(message_text(item));
    }
    constexpr Function functions[] = {Function::init, Function::lambda, Function::lambda, Function::delta_ext};
    write(node, kind, std::move(text), functions[static_cast<int>(kind)]);
}

void Tracer::next_time(Node node) const {
    if (!traces(node)) return;
    Simulation& simulation = counter_.simulation;
    std::string text =
        "tn = " + time_text(node.is_root() ? simulation.next_event_time() : earliest_event(simulation, ids_of(node)));
    if (node.is_atomic()) text = "ta() = " + time_text(node.simulator().last_ta) + ", " + text;
    write(node, TraceKind::tn, std::move(text), Function::ta);
}

void Tracer::i_messages(Node node) const {
    message(node, TraceKind::i_message);
    if (node.is_atomic()) write(node, TraceKind::call, "init()", Function::init);
    for_each_child(node, [this](Node child) { i_messages(child); });
}

void Tracer::first_times(Node node) const {
    for_each_child(node, [this](Node child) { first_times(child); });
    transition_result({.node = node});
}

void Tracer::finish_calls(Node node) const {
    if (node.is_atomic()) write(node, TraceKind::call, "finish()", Function::finish);
    for_each_child(node, [this](Node child) { finish_calls(child); });
}

void Tracer::star_messages(const Part& part) const {
    message(part.node, TraceKind::star_message);
    for (const Part* child : part.children) star_messages(*child);
}

void Tracer::y_message(const Part& part) const {
    if (!part.outputs.empty()) message(part.node, TraceKind::y_message, part.outputs);
}

void Tracer::coordinators_y_messages(const Part& part) const {
    for (const Part* child : part.children) coordinators_y_messages(*child);
    if (!part.node.is_atomic()) y_message(part);
}

void Tracer::x_messages(const Part& part) const {
    if (!part.inputs.empty()) message(part.node, TraceKind::x_message, part.inputs);
    for (const Part* child : part.children) x_messages(*child);
}

void Tracer::coordinators_times(const Part& part) const {
    for (const Part* child : part.children) coordinators_times(*child);
    if (!part.node.is_atomic()) next_time(part.node);
}

void Tracer::transition_call(Node node, Function function, double e) const {
    if (!traces(node)) return;
    std::string events;
    for (const Equations::Event& event : equations_of(node).events) {
        if (*event.crossed) events.append(events.empty() ? " for " : ", ").append(event.name);
    }
    const std::string arguments = function == Function::delta_int ? "()" : "(e = " + time_text(e) + ')';
    write(node, TraceKind::call, function_name(function) + arguments + events, function);
}

void Tracer::transition_result(const Part& part) const {
    next_time(part.node);
    if (!part.node.is_atomic() || !traces(part.node, 3)) return;
    for (const auto& input : part.inputs) write(part.node, TraceKind::changed_variable, "* x." + message_text(input));
    for (const auto& output : part.outputs)
        write(part.node, TraceKind::changed_variable, "* y." + message_text(output));
    for (const VariableView& state : state_view(part.node, &part).children) {
        const std::string text = "s." + state.name + " = " + state.text;
        if (state.changed) {
            write(part.node, TraceKind::changed_variable, "* " + text + " (was " + state.previous + ')');
        } else {
            write(part.node, TraceKind::variable, "  " + text);
        }
    }
}

}  // namespace devs
