#include "app/modeler/code/members.hpp"

#include "app/modeler/document/lookup.hpp"
#include "codegen/project/hybrid.hpp"

namespace studio {
namespace {

using Members = std::vector<Member>;

// No C++ type can be spelt like these.
const std::string states_type = "the states";
const std::string sysparams_type = "the sysparams";
const std::string inputs_type = "the input ports";
const std::string outputs_type = "the output ports";
const std::string rates_type = "the rates of the continuous states";
const std::string crossed_type = "the state events";
const std::string random_type = "random numbers";

Members random_members() {
    return {
        {"uniform", "double", "", "Between 0 and 1."},
        {"uniform", "double", "low, high", "Between low and high."},
        {"uniform_int", "int", "low, high", "A whole number from low to high, both included."},
        {"exponential", "double", "mean", "Takes the mean, not the rate."},
        {"normal", "double", "mean, deviation"},
        {"lognormal", "double", "mu, sigma", "Its logarithm is normal(mu, sigma)."},
        {"triangular", "double", "low, mode, high"},
        {"gamma", "double", "shape, scale"},
        {"erlang", "double", "k, mean", "The sum of k exponential phases."},
        {"weibull", "double", "shape, scale"},
        {"beta", "double", "alpha, beta"},
        {"poisson", "int", "mean"},
        {"bernoulli", "bool", "probability", "True with that probability."},
        {"discrete", "int", "weights", "An index, in proportion to its weight."},
        {"discrete", "", "values, weights", "One of the values, in proportion to its weight."},
        {"empirical", "double", "values, cumulative", "From values and their cumulative probabilities."},
    };
}

Members timer_members() {
    return {
        {"start", "", "duration", "Starts the countdown anew."},
        {"cancel", "", ""},
        {"running", "bool", ""},
        {"due", "bool", "", "True from its end until it is started again or cancelled."},
        {"remaining", "double", "", "inf when it is not running."},
    };
}

Members time_average_members() {
    return {
        {"set", "", "value", "The value from now on."},
        {"add", "", "change"},
        {"reset", "", "", "Forgets the past and keeps the value."},
        {"value", "double", ""},
        {"mean", "double", "", "Weighted by time, until now."},
        {"deviation", "double", ""},
        {"minimum", "double", ""},
        {"maximum", "double", ""},
    };
}

Members tally_members() {
    return {
        {"add", "", "value", "Counts once the warm-up is over."},
        {"count", "std::int64_t", ""},
        {"last", "double", ""},
        {"mean", "double", "", "Not a number without values."},
        {"deviation", "double", ""},
        {"minimum", "double", ""},
        {"maximum", "double", ""},
    };
}

std::string template_name(const std::string& type) {
    return std::string(trimmed(std::string_view(type).substr(0, type.find('<'))));
}

Members container_members(const std::string& type) {
    const std::string name = template_name(type);
    const std::string element = item_type(type);
    const auto is_one_of = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::count(names, name) > 0;
    };
    const bool double_ended = is_one_of({"std::deque", "std::list"});
    const bool grows = double_ended || is_one_of({"std::vector", "std::string"});
    const bool adaptor = is_one_of({"std::queue", "std::stack", "std::priority_queue"});
    const bool keyed = name.starts_with("std::") && (name.ends_with("map") || name.ends_with("set"));
    const bool has_ends = grows || is_one_of({"Bag", "std::array", "std::queue"});

    Members members;
    const auto add = [&](bool applies, const Members& more) {
        if (applies) members.insert(members.end(), more.begin(), more.end());
    };
    add(has_ends || adaptor || keyed, {{"size", "std::size_t", ""}, {"empty", "bool", ""}});
    add(has_ends, {{"front", element, ""}, {"back", element, ""}});
    add(grows, {{"push_back", "", "value"}, {"pop_back", "", ""}, {"erase", "", "position"}});
    add(double_ended, {{"push_front", "", "value"}, {"pop_front", "", ""}});
    add(adaptor, {{"push", "", "value"}, {"pop", "", ""}});
    add(adaptor && !has_ends, {{"top", element, ""}});
    add(keyed, {{"contains", "bool", "key"}, {"find", "", "key"}, {"insert", "", "value"}, {"erase", "", "key"}});
    add(grows || keyed, {{"clear", "", ""}, {"begin", "", ""}, {"end", "", ""}});
    add(name == "std::optional", {{"has_value", "bool", ""}, {"value", element, ""}, {"reset", "", ""}});
    add(name == "Output", {{"send", "", element + " value", "May be called any number of times."}});
    add(name == "Array", {{"size", "std::size_t", ""}});
    return members;
}

Members variable_members(const std::vector<Variable>& variables) {
    Members members;
    for (const Variable& variable : variables) members.push_back({variable.name, variable.type, {}, variable.doc});
    return members;
}

Members rate_members(const AtomicClass& atomic) {
    Members members;
    for (const Variable& state : atomic.states)
        if (state.continuous) members.push_back({state.name, "double", {}, state.doc});
    return members;
}

Members event_members(const AtomicClass& atomic) {
    Members members;
    for (const StateEvent& event : atomic.events) members.push_back({event.name, "bool", {}, event.doc});
    return members;
}

Members port_members(const std::vector<Port>& ports, const std::string& wrapper, bool with_messages) {
    Members members;
    for (const Port& port : ports) {
        if (!with_messages && !port.continuous) continue;
        const std::string type = port.continuous ? port.type : wrapper + "<" + port.type + ">";
        members.push_back({port.name, port.count.empty() ? type : "Array<" + type + ">", {}, port.doc});
    }
    return members;
}

}  // namespace

std::vector<Member> names_in(const CodeScope& scope) {
    Members names;
    if (const AtomicFunction* function = scope.atomic ? scope.function : nullptr) {
        names = {{"s", states_type}, {"p", sysparams_type}};
        const bool sees_flows = is_hybrid(*scope.atomic) && function->key != "init" && function->key != "ta";
        if (function->sees_inputs || sees_flows) names.push_back({"x", inputs_type});
        if (function->sees_outputs || sees_flows) names.push_back({"y", outputs_type});
        if (function->key == "derivative") names.push_back({"der", rates_type});
        if (function->key == "delta_state") names.push_back({"crossed", crossed_type});
        if (function->has_effects)
            names.insert(names.end(), {{"rng", random_type}, {"stop", "", "", "Ends the run after this step."}});
        if (function->key != "ta")
            names.insert(names.end(), {{"now", "double", {}, "The simulation time."},
                                       {"warmed_up", "bool", "", "Whether the experiment's warm-up is over."},
                                       {"measured_time", "double", "", "The time since the warm-up ended."}});
        if (function->key.starts_with("delta") || function->key == "finish")
            names.push_back({"e", "double", {}, "The time since the last transition."});
        if (function->key == "delta_conf") names.insert(names.end(), {{"delta_int", "", ""}, {"delta_ext", "", "e"}});
        names.push_back({"log", "", "values…", "Writes to the trace."});
    }
    names.push_back({"inf", "double", {}, "Infinity."});
    for (const std::string& type : enum_and_message_names(scope.workspace)) names.push_back({type});
    return names;
}

std::vector<Member> members_of(const CodeScope& scope, const std::string& type) {
    if (scope.atomic) {
        if (type == states_type) return variable_members(scope.atomic->states);
        if (type == sysparams_type) return variable_members(scope.atomic->sysparams);
        if (type == inputs_type) return port_members(scope.atomic->inputs, "Bag", scope.function->sees_inputs);
        if (type == outputs_type) return port_members(scope.atomic->outputs, "Output", scope.function->sees_outputs);
        if (type == rates_type) return rate_members(*scope.atomic);
        if (type == crossed_type) return event_members(*scope.atomic);
    }
    if (type == random_type) return random_members();
    if (const Message* message = find_message(scope.workspace, type)) return variable_members(message->fields);
    if (type == "Timer") return timer_members();
    if (type == "TimeAverage") return time_average_members();
    if (type == "Tally") return tally_members();
    return container_members(type);
}

std::string item_type(const std::string& type) {
    std::vector<std::string> arguments;
    int depth = 0;
    for (const char letter : type) {
        depth -= letter == '>';
        if (depth == 1 && letter == ',')
            arguments.emplace_back();
        else if (depth > 0)
            arguments.back() += letter;
        if (letter == '<' && depth++ == 0) arguments.emplace_back();
        if (depth < 0) return {};
    }
    const std::size_t index = template_name(type).ends_with("map") ? 1 : 0;
    return index < arguments.size() ? std::string(trimmed(arguments[index])) : "";
}

}  // namespace studio
