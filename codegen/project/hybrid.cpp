#include "codegen/project/hybrid.hpp"

#include <algorithm>
#include <cmath>

#include "codegen/project/cpp_code.hpp"
#include "codegen/project/hidden_code.hpp"

namespace studio {
namespace {

bool has_token(const Code& code, std::initializer_list<std::string_view> words) {
    for (int k = 0; k < code.size(); ++k)
        if (code.is_any(k, words)) return true;
    return false;
}

// Adds `shared` to the code if that may call into it.
void add_if_called(std::string& text, const std::string& shared) {
    const Code code(text);
    const Code called(shared);
    for (int k = 0; k < code.size(); ++k) {
        const bool is_own_call = (code.is_free_name(k) || code[k - 2] == "this") && code.is_any(k + 1, {"(", "<"});
        if (is_own_call && has_token(called, {code[k]})) {
            text += '\n' + shared;
            return;
        }
    }
}

// A macro may call a method, and a method may use a macro.
void add_class_code(std::string& text, const AtomicClass& atomic, const HiddenCode& hidden) {
    hidden.add_macros_if_used(text);
    add_if_called(text, atomic.methods);
    hidden.add_macros_if_used(text);
}

// Whether it calls something that cannot be looked up by a plain name: a member, an element, or a name in a namespace.
bool has_opaque_call(const Code& code) {
    for (int k = 0; k < code.size(); ++k) {
        if (code[k + 1] != "(") continue;
        if (code.is_any(k, {"]", ")"})) return true;
        const bool is_standard =
            code[k - 2] == "std" || code.is_any(k, {"size", "empty", "at", "front", "back", "count", "contains"});
        if (code.is_name(k) && !code.is_free_name(k) && !is_standard) return true;
    }
    return false;
}

}  // namespace

bool is_hybrid(const AtomicClass& atomic) {
    return std::ranges::any_of(atomic.states, &Variable::continuous) ||
           std::ranges::any_of(atomic.inputs, &Port::continuous) ||
           std::ranges::any_of(atomic.outputs, &Port::continuous) || !atomic.events.empty();
}

std::vector<std::string> inputs_read_by(const Workspace& workspace, const AtomicClass& atomic, const Port& output) {
    std::string text = output.value;
    add_class_code(text, atomic, HiddenCode(workspace, atomic));
    const Code code(text);
    const std::vector<int> members = code.members_of("x");
    // Passed on whole, or reached through `this`, any of them may be read.
    const bool reads_all = code.outer_uses("x").size() > members.size() || has_token(code, {"this"});
    std::vector<std::string> names;
    for (const Port& input : atomic.inputs) {
        const bool is_read = reads_all || std::ranges::any_of(members, [&](int k) { return code[k] == input.name; });
        if (input.continuous && is_read) names.push_back(input.name);
    }
    return names;
}

bool reads_time(const Workspace& workspace, const AtomicClass& atomic) {
    const HiddenCode hidden(workspace, atomic);
    if (hidden.has_own_headers()) return true;
    std::string text = atomic.derivative;
    for (const Port& output : atomic.outputs) text += '\n' + output.value;
    for (const StateEvent& event : atomic.events) text += '\n' + event.crossing;
    add_class_code(text, atomic, hidden);
    std::string shared;
    for (const ModelFile* file : workspace.files())
        shared += file->project.helpers + '\n' + file->project.prelude + '\n';
    add_if_called(text, shared);
    hidden.add_macros_if_used(text);

    const Code code(text);
    const auto is_named_function = [&](const Variable& variable) {
        return has_token(code, {variable.name}) && has_token(Code(variable.type), {"function", "("});
    };
    if (std::ranges::any_of(atomic.sysparams, is_named_function) ||
        std::ranges::any_of(atomic.states, is_named_function) || has_opaque_call(code) ||
        has_token(code, {"function", "invoke"}))
        return true;
    // The last are the members of Timer and TimeAverage.
    return has_token(code, {"now", "context", "warmed_up", "measured_time", "remaining", "due", "mean", "deviation",
                            "minimum", "maximum"});
}

double crossing_width_of(const Experiment& experiment) {
    if (experiment.solver.crossing_width != 0) return experiment.solver.crossing_width;
    const double length = experiment.until - experiment.start;
    return length > 0 && std::isfinite(length) ? length / 1000 : 0.01;
}

}  // namespace studio
