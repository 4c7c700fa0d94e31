#include "app/modeler/canvas/edits/wiring.hpp"

#include "app/modeler/canvas/edits/contents.hpp"
#include "codegen/check/couplings.hpp"
#include "codegen/project/cpp_code.hpp"
#include "codegen/project/hybrid.hpp"
#include "codegen/project/text.hpp"
#include "codegen/project/workspace.hpp"

namespace studio {
namespace {

// In brackets, unless it is one name, number or `p.name`.
std::string as_operand(const std::string& expression) {
    const bool simple = std::ranges::all_of(tokenize(expression), [](const Token& token) {
        return token.kind != Token::Kind::punctuation || token.text == ".";
    });
    return simple ? expression : "(" + expression + ")";
}

// An expression of a component's class, in the terms of the class that holds the component. A sysparam sees only those
// declared before it, which are the first `visible`.
std::string seen_from_outside(const std::string& expression, const ModelClass& model, const Component& component,
                              std::size_t visible) {
    const std::vector<Token> tokens = tokenize(expression);
    std::string result;
    std::size_t copied = 0;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        if (tokens[i].text != "p" || tokens[i + 1].text != ".") continue;
        const Variable* sysparam = find_named(model.sysparams, tokens[i + 2].text);
        if (!sysparam || sysparam >= model.sysparams.data() + visible) continue;
        const Assignment* given = find_named(component.sysparams, sysparam->name);
        std::string value =
            given ? given->value
                  : seen_from_outside(sysparam->value, model, component, sysparam - model.sysparams.data());
        if (value.empty()) value = "0";
        if (tokens.size() == 3) return value;
        result += expression.substr(copied, tokens[i].text.data() - expression.data() - copied) + as_operand(value);
        copied = tokens[i + 2].text.data() + tokens[i + 2].text.size() - expression.data();
        i += 2;
    }
    return result + expression.substr(copied);
}

struct ArrayEnd {
    Endpoint endpoint;
    std::string count;  // of what `i` runs over; empty for a single port
};

// Where the elements of a port array are single pins, one of them stands for all if `may_be_whole` and none is wired.
ArrayEnd end_at(const Workspace& workspace, const CoupledClass& coupled, const Diagram& diagram, PinRef ref,
                bool may_be_whole = false) {
    const Node& node = diagram.nodes[ref.node];
    const Pin& pin = diagram.pin(ref);
    ArrayEnd end{
        {.component = node.is_block() ? node.name : "parent", .port = pin.port, .port_index = pin.array ? "i" : ""}};
    if (!node.is_block()) {
        end.count = (pin.source ? coupled.inputs : coupled.outputs)[node.item].count;
        return end;
    }
    const Component& component = coupled.components[node.item];
    const auto is_wired = [&](const Pin& each) {
        return each.port == pin.port && each.source == pin.source && each.connected;
    };
    if (!pin.element.empty() && (!may_be_whole || std::ranges::any_of(node.pins, is_wired))) {
        end.endpoint.port_index = pin.element;
    } else if (!component.count.empty()) {
        end.endpoint.component_index = "i";
        if (pin.array) end.endpoint.port_index = "0";
        end.count = component.count;
    } else if (pin.array) {
        const ModelClass& model = *workspace.find_class(component.class_name).operator->();
        const Port& port = *find_named(pin.source ? model.outputs : model.inputs, pin.port);
        end.count = seen_from_outside(port.count, model, component, model.sysparams.size());
    }
    return end;
}

std::optional<int> whole_number(const std::string& text) {
    bool is_number = false;
    const int number = QString::fromStdString(text).toInt(&is_number);
    return is_number ? std::optional(number) : std::nullopt;
}

std::string smaller_count(const std::string& a, const std::string& b) {
    if (a.empty() || b.empty() || a == b) return a.empty() ? b : a;
    const auto first = whole_number(a);
    const auto second = whole_number(b);
    return first && second ? std::to_string(std::min(*first, *second)) : "std::min<int>(" + a + ", " + b + ")";
}

std::string one_less(const std::string& count) {
    const auto number = whole_number(count);
    return number ? std::to_string(std::max(*number, 1) - 1) : as_operand(count) + " - 1";
}

bool runs_over_i(const Endpoint& end) {
    return !Code(end.component_index + " + " + end.port_index).outer_uses("i").empty();
}

}  // namespace

Coupling propose_coupling(const Workspace& workspace, const CoupledClass& coupled, const Diagram& diagram, PinRef a,
                          PinRef b) {
    if (!diagram.pin(a).source) std::swap(a, b);
    const ArrayEnd from = end_at(workspace, coupled, diagram, a, diagram.nodes[b.node].stacked);
    const ArrayEnd to = end_at(workspace, coupled, diagram, b, diagram.nodes[a.node].stacked);
    Coupling coupling{.from = from.endpoint, .to = to.endpoint, .count = smaller_count(from.count, to.count)};
    if (a.node == b.node && diagram.nodes[a.node].stacked) {
        coupling.to.component_index = "i + 1";
        coupling.count = one_less(from.count);
    }
    return coupling;
}

std::optional<std::string> wiring_problem(WireRules& rules, const Diagram& diagram, PinRef a, PinRef b) {
    if (const bool source = diagram.pin(a).source; source == diagram.pin(b).source) {
        return source ? "Both ports send. A wire runs from a port that sends to one that receives."
                      : "Both ports receive. A wire runs from a port that sends to one that receives.";
    }
    const Coupling coupling = propose_coupling(rules.workspace(), rules.coupled(), diagram, a, b);
    return rules.new_wire_problem(coupling.from, coupling.to);
}

void rewire(Coupling& coupling, const Coupling& proposed, bool keeps_from) {
    const Endpoint& kept = keeps_from ? coupling.from : coupling.to;
    Endpoint& moved = keeps_from ? coupling.to : coupling.from;
    moved = keeps_from ? proposed.to : proposed.from;
    if (!runs_over_i(kept)) {
        coupling.count = runs_over_i(moved) ? proposed.count : "";
    } else if (runs_over_i(moved)) {
        coupling.count = smaller_count(coupling.count, proposed.count);
    }
    coupling.route.clear();
}

void expose_pin(const Workspace& workspace, CoupledClass& coupled, const Diagram& diagram, PinRef pin, int y) {
    const bool output = diagram.pin(pin).source;
    const ArrayEnd inner = end_at(workspace, coupled, diagram, pin);
    Port& port = add_port(coupled, diagram, output ? NodeKind::output : NodeKind::input, inner.endpoint.port, y);
    set_shown_type(port, diagram.pin(pin).type.toStdString());
    Endpoint own{.component = "parent", .port = port.name};
    if (inner.endpoint.port_index == "i") {
        port.count = inner.count;
        own.port_index = "i";
    }
    coupled.couplings.push_back(
        {.from = output ? inner.endpoint : own, .to = output ? own : inner.endpoint, .count = inner.count});
}

void expose_open_pins(const Workspace& workspace, CoupledClass& coupled, const Diagram& diagram,
                      const Selection& selection) {
    for (const int node : selection.nodes) {
        for (PinRef pin{node, 0}; diagram.nodes[node].is_block() && pin.pin < std::ssize(diagram.nodes[node].pins);
             ++pin.pin) {
            if (diagram.pin(pin).connected || diagram.pin(pin).optional) continue;
            expose_pin(workspace, coupled, diagram, pin, 0);
            (diagram.pin(pin).source ? coupled.outputs : coupled.inputs).back().position.reset();
        }
    }
}

void set_count(CoupledClass& coupled, int component, const std::string& count) {
    const std::string& name = coupled.components[component].name;
    const std::string before = std::exchange(coupled.components[component].count, count);
    if (before == count) return;
    for (Coupling& coupling : coupled.couplings) {
        for (Endpoint* end : {&coupling.from, &coupling.to}) {
            if (end->component != name) continue;
            if (before.empty() && end->component_index.empty()) {
                if (coupling.count.empty()) coupling.count = count;
                end->component_index = coupling.count == count ? "i" : "0";
            } else if (count.empty()) {
                const bool was_running = runs_over_i(*end);
                end->component_index.clear();
                if (was_running && !runs_over_i(coupling.from) && !runs_over_i(coupling.to)) coupling.count.clear();
            } else if (end->component_index == "i" && coupling.count == before) {
                coupling.count = count;
                break;
            } else if (end->component_index == "i + 1" && coupling.count == one_less(before)) {
                coupling.count = one_less(count);
            }
        }
    }
}

const char* coupling_kind(const Coupling& coupling) {
    return coupling.from.is_parent() ? "EIC" : coupling.to.is_parent() ? "EOC" : "IC";
}

}  // namespace studio
