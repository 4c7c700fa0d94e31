#include "codegen/file/reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "codegen/file/table_reader.hpp"
#include "codegen/project/functions.hpp"

namespace studio {
namespace {

void read_variable(TableReader& table, Variable& variable) {
    table.read("name", variable.name);
    table.read("type", variable.type);
    table.read_expression("value", variable.value);
    table.read("doc", variable.doc);
}

void read_state(TableReader& table, Variable& state) {
    read_variable(table, state);
    table.read("continuous", state.continuous);
}

void read_event(TableReader& table, StateEvent& event) {
    table.read("name", event.name);
    table.read_expression("crossing", event.crossing);
    table.read("direction", event.direction);
    table.read("doc", event.doc);
}

void read_port(TableReader& table, Port& port) {
    table.read("name", port.name);
    table.read("type", port.type);
    table.read_expression("count", port.count);
    table.read("doc", port.doc);
    table.read("position", port.position);
    table.read("optional", port.optional);
    table.read("continuous", port.continuous);
    table.read_expression("value", port.value);
}

void read_enum(TableReader& table, Enum& enumeration) {
    table.read("name", enumeration.name);
    table.read("doc", enumeration.doc);
    table.read("values", enumeration.values);
}

void read_message(TableReader& table, Message& message) {
    table.read("name", message.name);
    table.read("doc", message.doc);
    table.read_list("fields", message.fields, read_variable);
}

void read_interface(TableReader& table, ModelClass& model) {
    table.read("name", model.name);
    table.read("doc", model.doc);
    table.read("icon", model.icon);
    table.read_list("inputs", model.inputs, read_port);
    table.read_list("outputs", model.outputs, read_port);
    table.read_list("sysparams", model.sysparams, read_variable);
}

void read_atomic(TableReader& table, AtomicClass& atomic) {
    read_interface(table, atomic);
    table.read("generic", atomic.generic);
    table.read_list("states", atomic.states, read_state);
    table.read_list("events", atomic.events, read_event);
    for (const AtomicFunction& function : atomic_functions) table.read_code(function.key, atomic.*function.code);
}

void read_component(TableReader& table, Component& component) {
    table.read("name", component.name);
    table.read("class", component.class_name);
    table.read("position", component.position);
    table.read_expression("count", component.count);
    table.read("sysparams", component.sysparams);
    table.read("states", component.states);
    table.read_expression("elapsed", component.elapsed);
    table.read("stream", component.stream);
    table.read("flipped", component.flipped);
}

void read_coupling(TableReader& table, Coupling& coupling) {
    table.read("from", coupling.from);
    table.read("to", coupling.to);
    table.read_expression("count", coupling.count);
    table.read("route", coupling.route);
}

void read_sweep(TableReader& table, Sweep& sweep) {
    table.read("vary", sweep.vary);
    table.read("finals", sweep.finals);
    table.read("means", sweep.means);
    table.read("replications", sweep.replications);
    table.read("precision", sweep.precision);
    table.read("max_replications", sweep.max_replications);
    table.read("confidence", sweep.confidence);
    table.read("independent", sweep.independent);
}

void read_note(TableReader& table, Note& note) {
    table.read("text", note.text);
    std::optional<Point> position;
    table.read("position", position);
    note.position = position.value_or(Point());
}

void read_coupled(TableReader& table, CoupledClass& coupled) {
    read_interface(table, coupled);
    table.read_list("components", coupled.components, read_component);
    table.read_list("couplings", coupled.couplings, read_coupling);
    table.read("select", coupled.select);
    table.read_list("notes", coupled.notes, read_note);
}

void read_plot(TableReader& table, Plot& plot) {
    table.read("kind", plot.kind);
    table.read("variables", plot.variables);
}

void read_breakpoint(TableReader& table, SavedBreakpoint& breakpoint) {
    table.read("when", breakpoint.when);
    table.read("disabled", breakpoint.disabled);
}

void read_experiment(TableReader& table, Experiment& experiment) {
    table.read("name", experiment.name);
    table.read("doc", experiment.doc);
    table.read("model", experiment.model);
    table.read("start", experiment.start);
    table.read("until", experiment.until);
    table.read("warmup", experiment.warmup);
    table.read("seed", experiment.seed);
    table.read("formalism", experiment.formalism);
    table.read("solver", experiment.solver.kind);
    table.read("relative_tolerance", experiment.solver.relative_tolerance);
    table.read("absolute_tolerance", experiment.solver.absolute_tolerance);
    table.read("crossing_width", experiment.solver.crossing_width);
    table.read("sysparams", experiment.sysparams);
    read_sweep(table, experiment.sweep);
    table.read("observe", experiment.observe);
    table.read("debug", experiment.debug);
    table.read_list("plots", experiment.plots, read_plot);
    table.read_list("breakpoints", experiment.breakpoints, read_breakpoint);
}

void read_file_table(TableReader& table, Project& project) {
    std::uint64_t format = 0;
    table.read("format", format);
    table.read("imports", project.imports);
    table.read_code("prelude", project.prelude);
    table.read_code("helpers", project.helpers);
    table.read_list("enum", project.enums, read_enum, Section::enumeration);
    table.read_list("message", project.messages, read_message, Section::message);
    table.read_list("atomic", project.atomics, read_atomic, Section::atomic);
    table.read_list("coupled", project.coupleds, read_coupled, Section::coupled);
    table.read_list("experiment", project.experiments, read_experiment, Section::experiment);
    table.refuse_other_keys();
}

std::optional<Diagnostic> format_problem(const toml::table& root) {
    const toml::node* node = root.get("format");
    if (!node)
        return Diagnostic{.message = fmt::format("A model file must start with 'format = {}'.", file_format),
                          .file_line = 1};
    const std::int64_t format = node->value_or(std::int64_t{0});
    if (format >= 1 && format <= file_format) return std::nullopt;
    return Diagnostic{.message = format < 1 ? fmt::format("'format' must be the number {}.", file_format)
                                            : fmt::format("This file has format {}, and this DEVS Studio reads format "
                                                          "{}. Open it with a newer version.",
                                                          format, file_format),
                      .file_line = static_cast<int>(node->source().begin.line)};
}

const char* syntax_advice(std::string_view description, std::string_view line) {
    const auto has_any = [&](std::initializer_list<const char*> marks) {
        return std::ranges::any_of(marks, [&](const char* mark) { return line.find(mark) != std::string_view::npos; });
    };
    if (description.find("cannot redefine") != std::string_view::npos)
        return " Remove one of the two, or add the [[header]] of a new table between them.";
    const std::size_t comma = line.find(',');
    if (description.find("saw ','") != std::string_view::npos && comma > 0 && comma < line.size() - 1 &&
        std::isdigit(static_cast<unsigned char>(line[comma - 1])) &&
        std::isdigit(static_cast<unsigned char>(line[comma + 1])))
        return " Write the number with a decimal point.";
    // These come with text that is pasted from a document or a web page.
    if (has_any({"“", "”", "‘", "’"})) return " Text needs straight quotes around it, not curly ones.";
    if (has_any({"\u00a0", "\u202f", "\u200b"}))
        return " The line has a no-break or zero-width space; type a plain one.";
    return has_any({"\r"}) ? " Save the file with the line ends LF or CRLF." : "";
}

Diagnostic syntax_problem(const toml::parse_error& error, const SourceText& source) {
    if (const int line = source.line_that_is_not_utf8())
        return {.message = "The file is not UTF-8 text. Save it with the encoding UTF-8.", .file_line = line};
    constexpr std::size_t longest_quote = 200;
    const int line = std::max(1, static_cast<int>(error.source().begin.line));
    const std::string_view quote = source.line_text(line);
    const bool can_show = !quote.empty() && quote.size() <= longest_quote &&
                          std::ranges::none_of(quote, [](unsigned char c) { return c < ' ' && c != '\t'; });
    return {.message = fmt::format("This is not valid TOML. {}.{}", error.description(),
                                   syntax_advice(error.description(), quote)),
            .detail = can_show ? "    " + std::string(quote) : "",
            .file_line = line};
}

}  // namespace

ReadResult read_project(std::string_view text) {
    ReadResult result;
    Reading reading{SourceText(text), result};
    // The parser recurses for each part of a dotted key, without a limit of its own.
    constexpr int most_key_parts = 16;
    if (const int line = reading.source.line_with_key_longer_than(most_key_parts))
        return {.diagnostics = {{.message = "This is not a valid key: it has too many dots.", .file_line = line}}};
    toml::table root;
    try {
        root = toml::parse(text);
    } catch (const toml::parse_error& error) {
        return {.diagnostics = {syntax_problem(error, reading.source)}};
    }
    if (const auto problem = format_problem(root)) return {.diagnostics = {*problem}};

    const std::vector<SourceComment> comments = reading.source.comments();
    reading.has_comments = !comments.empty();
    TableReader table(reading, root, {}, result.project.comments);
    read_file_table(table, result.project);
    attach_comments(comments, std::move(reading.anchors), result.project.comments);
    std::ranges::stable_sort(result.diagnostics, {}, &Diagnostic::file_line);
    return result;
}

}  // namespace studio
