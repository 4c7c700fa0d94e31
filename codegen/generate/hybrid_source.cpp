// The continuous part of an atomic class: its expressions as functions, and its declaration to the engine.
#include <fmt/format.h>

#include "codegen/generate/generators.hpp"
#include "codegen/project/cpp_code.hpp"
#include "codegen/project/hybrid.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

Fields expression_function(const std::string& name, const std::string& expression, const std::string& statement,
                           bool has_index) {
    Fields fields("name", name);
    fields.set("result", "double");
    fields.set("parameters", has_index ? "int i" : "int");
    fields.set("defined_parameters", has_index && uses_name(expression, "i") ? "const int i" : "int");
    fields.set("qualifier", " const");
    fields.set("uses_now", uses_name(expression, "now"));
    fields.set("code", "    " + statement);
    return fields;
}

// The continuous state that an output's value is, or nothing.
std::string copied_state(const AtomicClass& atomic, const Port& output) {
    const Code code(output.value);
    const Variable* state = code.size() == 3 && code[0] == "s" ? find_named(atomic.states, code[2]) : nullptr;
    return state && state->continuous && output.count.empty() ? state->name : "";
}

}  // namespace

void add_hybrid_fields(Generation& generation, const AtomicClass& atomic, FieldList& functions, Fields& fields) {
    if (!is_hybrid(atomic)) return;
    FieldList states;
    for (const Variable& state : atomic.states) {
        if (state.continuous) states.emplace_back("name", state.name);
    }
    FieldList inputs;
    for (const Port& input : atomic.inputs) {
        if (input.continuous) inputs.emplace_back("name", input.name);
    }
    FieldList outputs;
    for (int item = 0; item < std::ssize(atomic.outputs); ++item) {
        const Port& output = atomic.outputs[item];
        if (!output.continuous) continue;
        const std::string value = generation.writer.piece(output.value, generation.at("outputs", item, "value"));
        functions.push_back(expression_function("devs_value_" + output.name, output.value, "return " + value + ";",
                                                !output.count.empty()));
        std::vector<std::string> reads = inputs_read_by(generation.workspace, atomic, output);
        for (std::string& name : reads) name = string_literal(name);
        Fields& entry = outputs.emplace_back("name", output.name);
        set_optional(entry, "copied_state", copied_state(atomic, output));
        entry.set("reads", fmt::format("{{{}}}", fmt::join(reads, ", ")));
    }
    FieldList events;
    for (int item = 0; const StateEvent& event : atomic.events) {
        const std::string crossing =
            generation.writer.piece(event.crossing, generation.at("events", item++, "crossing"));
        functions.push_back(expression_function("devs_crossing_" + event.name, event.crossing,
                                                "return devs::crossing(" + crossing + ");", false));
        Fields& entry = events.emplace_back("name", event.name);
        entry.set("direction", std::string(direction_names[static_cast<std::size_t>(event.direction)]));
        entry.set("comment", comment_lines(event.doc, "        "));
    }

    Fields hybrid;
    set_list(hybrid, "continuous_states", states);
    set_list(hybrid, "events", events);
    hybrid.set("continuous_inputs", inputs);
    hybrid.set("continuous_outputs", outputs);
    hybrid.set("has_derivative", !tokenize(atomic.derivative).empty());
    hybrid.set("reads_time", reads_time(generation.workspace, atomic));
    fields.set("hybrid", hybrid);
}

}  // namespace studio
