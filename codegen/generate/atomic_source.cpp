// The characteristic functions of an atomic class.
#include "codegen/generate/generators.hpp"
#include "codegen/project/cpp_tokens.hpp"
#include "codegen/project/functions.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

constexpr int body_indent = 4;

Fields function_fields(const std::string& name, const std::string& code) {
    const bool takes_e = name == "delta_ext" || name == "delta_conf" || name == "delta_state" || name == "finish";
    const bool uses_e = uses_name(code, "e");
    Fields fields("name", name);
    fields.set("result", name == "ta" ? "double" : "void");
    fields.set("parameters", takes_e ? "double e" : "");
    fields.set("defined_parameters", !takes_e ? "" : uses_e ? "const double e" : "[[maybe_unused]] const double e");
    fields.set("qualifier", name == "ta" || name == "lambda" ? " const" : "");
    fields.set("uses_now", name != "ta" && uses_name(code, "now"));
    fields.set("uses_last_ta", name == "delta_int" && uses_e);
    if (name == "derivative") {
        fields.set("parameters", "DevsRates& der");
        fields.set("defined_parameters", uses_name(code, "der") ? "DevsRates& der" : "DevsRates&");
        fields.set("qualifier", " const");
    }
    return fields;
}

}  // namespace

void add_atomic_fields(Generation& generation, const AtomicClass& atomic, Fields& fields) {
    FieldList functions;
    for (const AtomicFunction& function : atomic_functions) {
        const std::string name(function.key);
        const std::string& code = atomic.*function.code;
        // A function with only comments counts as left out.
        const bool is_written = !tokenize(code).empty();
        Fields entry = function_fields(name, code);
        entry.set("by_user", is_written);
        if (is_written) {
            entry.set("code", generation.writer.code(code, generation.at(name), body_indent));
        } else if (const Variable* sigma = find_named(atomic.states, "sigma"); sigma && name == "ta") {
            const Place place = generation.at("states", static_cast<int>(sigma - atomic.states.data()), "type");
            fields.set("ta_is_sigma", true);
            entry.set("code", "    return " + generation.writer.piece("s.sigma", place) + ";");
        } else {
            continue;
        }
        if (name == "methods") {
            fields.set("methods", entry);
        } else {
            functions.push_back(std::move(entry));
        }
    }
    add_hybrid_fields(generation, atomic, functions, fields);
    set_list(fields, "functions", functions);
}

}  // namespace studio
