#include "codegen/file/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "codegen/file/comments.hpp"
#include "codegen/file/toml_values.hpp"
#include "codegen/project/endpoint.hpp"
#include "codegen/project/functions.hpp"

namespace studio {
namespace {

using Words = std::vector<std::string>;
using Pairs = std::vector<std::pair<std::string, std::string>>;  // names with values as TOML

std::string inline_list(const Words& items) { return fmt::format("[{}]", fmt::join(items, ", ")); }

// A TOML table cannot hold a name twice, so such a mistake is saved as a list of pairs.
std::string inline_table(const Pairs& pairs) {
    std::set<std::string_view> names;
    const bool unique = std::ranges::all_of(pairs, [&](const auto& pair) { return names.insert(pair.first).second; });
    Words items;
    for (const auto& [name, value] : pairs)
        items.push_back(unique ? toml_key(name) + " = " + value : inline_list({toml_string(name), value}));
    if (!unique) return inline_list(items);
    return items.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(items, ", "));
}

std::string spelled(const std::string& text) { return toml_string(text); }
std::string spelled(const Point& point) { return fmt::format("[{}, {}]", point.x, point.y); }

// TOML's integers end at 2^63.
std::string spelled(std::uint64_t number) {
    const std::string digits = std::to_string(number);
    return number <= std::numeric_limits<std::int64_t>::max() ? digits : spelled(digits);
}

std::string spelled(const std::vector<Point>& points) {
    Words items;
    for (const Point& point : points) items.push_back(spelled(point));
    return inline_list(items);
}

std::string spelled(const std::vector<Assignment>& assignments) {
    Pairs pairs;
    for (const Assignment& assignment : assignments) pairs.emplace_back(assignment.name, spelled(assignment.value));
    return inline_table(pairs);
}

// Parts that would not read back from one text, such as a name with a dot, are saved one by one.
std::string spelled(const Endpoint& end) {
    const std::string text = to_string(end);
    if (parse_endpoint(text) == end) return spelled(text);
    return inline_list(
        {spelled(end.component), spelled(end.component_index), spelled(end.port), spelled(end.port_index)});
}

// One entry of a list: `{ name = "in", type = "Job" }`.
class Entry {
public:
    Entry& put(std::string_view key, const std::string& toml) {
        text_.append(text_.empty() ? "{ " : ", ").append(key).append(" = ").append(toml);
        return *this;
    }
    template <class Value>
    Entry& optional(std::string_view key, const Value& value) {
        return value.empty() ? *this : put(key, spelled(value));
    }
    template <class Value>
    Entry& optional(std::string_view key, const std::optional<Value>& value) {
        return value ? put(key, spelled(*value)) : *this;
    }
    std::string text() const { return text_ + " }"; }

private:
    std::string text_;
};

std::string spelled(const Variable& variable) {
    Entry entry;
    entry.put("name", spelled(variable.name)).put("type", spelled(variable.type));
    if (variable.continuous) entry.put("continuous", "true");
    return entry.optional("value", variable.value).optional("doc", variable.doc).text();
}

std::string spelled(const Port& port) {
    Entry entry;
    entry.put("name", spelled(port.name)).put("type", spelled(port.type)).optional("count", port.count);
    if (port.continuous) entry.put("continuous", "true");
    entry.optional("value", port.value);
    if (port.optional) entry.put("optional", "true");
    return entry.optional("doc", port.doc).optional("position", port.position).text();
}

std::string spelled(const StateEvent& event) {
    Entry entry;
    entry.put("name", spelled(event.name)).put("crossing", spelled(event.crossing));
    entry.put("direction", toml_string(direction_names[static_cast<std::size_t>(event.direction)]));
    return entry.optional("doc", event.doc).text();
}

std::string spelled(const Component& component) {
    Entry entry;
    entry.put("name", spelled(component.name)).put("class", spelled(component.class_name));
    entry.optional("count", component.count).optional("sysparams", component.sysparams);
    entry.optional("states", component.states).optional("elapsed", component.elapsed);
    entry.optional("stream", component.stream).optional("position", component.position);
    if (component.flipped) entry.put("flipped", "true");
    return entry.text();
}

std::string spelled(const Coupling& coupling) {
    Entry entry;
    entry.put("from", spelled(coupling.from)).put("to", spelled(coupling.to));
    return entry.optional("count", coupling.count).optional("route", coupling.route).text();
}

std::string spelled(const Note& note) {
    return Entry().put("text", spelled(note.text)).put("position", spelled(note.position)).text();
}

std::string spelled(const Plot& plot) {
    Entry entry;
    if (plot.kind != PlotKind::time) entry.put("kind", toml_string(plot.kind == PlotKind::xy ? "xy" : "histogram"));
    Words variables;
    for (const std::string& variable : plot.variables) variables.push_back(spelled(variable));
    return entry.put("variables", inline_list(variables)).text();
}

std::string spelled(const SavedBreakpoint& breakpoint) {
    Entry entry;
    entry.put("when", spelled(breakpoint.when));
    if (breakpoint.disabled) entry.put("disabled", "true");
    return entry.text();
}

// Writes the keys of one table. A key at its default is left out, unless it carries a comment.
class TableWriter {
public:
    TableWriter(std::string& out, const Comments& comments) : out_(out), comments_(comments) {}

    void header(std::string_view table, const std::string& name, const std::string& doc) {
        out_ += '\n';
        line(comments_, "", "", fmt::format("[[{}]]", table));
        value("name", spelled(name));
        text("doc", doc);
    }

    void value(const std::string& key, const std::string& toml, bool needed = true) {
        if (needed || comments_.contains(key)) line(comments_, key, "", key + " = " + toml);
    }

    void text(const std::string& key, const std::string& text) { value(key, toml_text(text), !text.empty()); }

    template <class Item>
    void list(const std::string& key, const std::vector<Item>& items) {
        if (items.empty() && !comments_.contains(list_end_key(key))) return value(key, "[]", false);
        value(key, "[");
        for (const Item& item : items) line(item.comments, "", "  ", spelled(item) + ",");
        close_list(key);
    }

    void words(const std::string& key, const Words& words) {
        std::set<std::string> commented;
        for (const auto& [name, comment] : comments_)
            if (name.starts_with(list_word_key(key, ""))) commented.insert(name);
        Words items;
        for (const std::string& word : words) items.push_back(spelled(word));
        constexpr std::size_t longest_line = 100;
        const std::string one_line = inline_list(items);
        if (commented.empty() && !comments_.contains(list_end_key(key)) && one_line.size() <= longest_line)
            return value(key, one_line, !words.empty());
        value(key, "[");
        for (std::size_t k = 0; k < words.size(); ++k) {
            const std::string name = list_word_key(key, words[k]);
            line(commented.erase(name) > 0 ? comments_ : no_comments_, name, "  ", items[k] + ",");
        }
        // The comments of words that are gone stay in the list.
        for (const std::string& name : commented) {
            above(comments_, name, "  ");
            if (const std::string& beside = comments_.at(name).beside; !beside.empty()) out_ += "  " + beside + '\n';
        }
        close_list(key);
    }

    void end() { above(comments_, table_end_key, ""); }

private:
    void close_list(const std::string& key) {
        above(comments_, list_end_key(key), "  ");
        out_ += ']';
        end_line(comments_, list_end_key(key));
    }

    void above(const Comments& comments, const std::string& key, const std::string& indent) {
        if (const auto found = comments.find(key); found != comments.end())
            for (const std::string& comment : found->second.above)
                out_ += (comment.empty() ? "" : indent + comment) + '\n';
    }

    void end_line(const Comments& comments, const std::string& key) {
        if (const auto found = comments.find(key); found != comments.end() && !found->second.beside.empty())
            out_ += "  " + found->second.beside;
        out_ += '\n';
    }

    void line(const Comments& comments, const std::string& key, const std::string& indent, const std::string& text) {
        above(comments, key, indent);
        out_.append(indent).append(text);
        end_line(comments, key);
    }

    std::string& out_;
    const Comments& comments_;
    const Comments no_comments_;
};

void write_keys(TableWriter& table, const Enum& enumeration) { table.words("values", enumeration.values); }
void write_keys(TableWriter& table, const Message& message) { table.list("fields", message.fields); }

void write_interface(TableWriter& table, const ModelClass& model) {
    table.text("icon", model.icon);
    table.list("inputs", model.inputs);
    table.list("outputs", model.outputs);
    table.list("sysparams", model.sysparams);
}

void write_keys(TableWriter& table, const AtomicClass& atomic) {
    table.words("generic", atomic.generic);
    write_interface(table, atomic);
    table.list("states", atomic.states);
    table.list("events", atomic.events);
    for (const AtomicFunction& function : atomic_functions)
        table.text(std::string(function.key), atomic.*function.code);
}

void write_keys(TableWriter& table, const CoupledClass& coupled) {
    write_interface(table, coupled);
    table.list("components", coupled.components);
    table.list("couplings", coupled.couplings);
    table.words("select", coupled.select);
    table.list("notes", coupled.notes);
}

void write_keys(TableWriter& table, const Sweep& sweep) {
    const Sweep defaults;
    table.value("vary", spelled(sweep.vary), !sweep.vary.empty());
    table.words("finals", sweep.finals);
    table.words("means", sweep.means);
    table.value("replications", spelled(sweep.replications), sweep.replications != defaults.replications);
    table.value("precision", toml_number(sweep.precision), sweep.precision != defaults.precision);
    table.value("max_replications", spelled(sweep.max_replications),
                sweep.max_replications != defaults.max_replications);
    table.value("confidence", toml_number(sweep.confidence), sweep.confidence != defaults.confidence);
    table.value("independent", sweep.independent ? "true" : "false", sweep.independent);
}

void write_keys(TableWriter& table, const SolverSettings& solver) {
    const bool is_stiff = solver.kind == SolverKind::stiff;
    table.value("solver", toml_string(is_stiff ? "stiff" : "explicit"), is_stiff);
    const auto number = [&](const char* key, double SolverSettings::*member) {
        table.value(key, toml_number(solver.*member), solver.*member != SolverSettings().*member);
    };
    number("relative_tolerance", &SolverSettings::relative_tolerance);
    number("absolute_tolerance", &SolverSettings::absolute_tolerance);
    number("crossing_width", &SolverSettings::crossing_width);
}

void write_keys(TableWriter& table, const Experiment& experiment) {
    const Experiment defaults;
    table.value("model", spelled(experiment.model));
    table.value("start", toml_number(experiment.start), experiment.start != defaults.start);
    table.value("until", toml_number(experiment.until), experiment.until != defaults.until);
    table.value("warmup", toml_number(experiment.warmup), experiment.warmup != defaults.warmup);
    table.value("seed", spelled(experiment.seed), experiment.seed != defaults.seed);
    const bool classic = experiment.formalism == Formalism::classic;
    table.value("formalism", toml_string(classic ? "classic" : "parallel"), classic);
    write_keys(table, experiment.solver);
    table.value("sysparams", spelled(experiment.sysparams), !experiment.sysparams.empty());
    write_keys(table, experiment.sweep);
    table.words("observe", experiment.observe);
    Pairs levels;
    for (const DebugRule& rule : experiment.debug) levels.emplace_back(rule.glob, std::to_string(rule.level));
    table.value("debug", inline_table(levels), !levels.empty());
    table.list("plots", experiment.plots);
    table.list("breakpoints", experiment.breakpoints);
}

template <class Table>
void write_tables(std::string& out, std::string_view key, const std::vector<Table>& tables) {
    for (const Table& item : tables) {
        TableWriter table(out, item.comments);
        table.header(key, item.name, item.doc);
        write_keys(table, item);
        table.end();
    }
}

}  // namespace

std::string write_project(const Project& project) {
    std::string out;
    TableWriter file(out, project.comments);
    file.value("format", std::to_string(file_format));
    file.words("imports", project.imports);
    file.text("prelude", project.prelude);
    file.text("helpers", project.helpers);
    write_tables(out, "enum", project.enums);
    write_tables(out, "message", project.messages);
    write_tables(out, "atomic", project.atomics);
    write_tables(out, "coupled", project.coupleds);
    write_tables(out, "experiment", project.experiments);
    if (project.comments.contains(table_end_key)) out += '\n';
    file.end();
    return out;
}

}  // namespace studio
