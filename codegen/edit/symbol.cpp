#include "codegen/edit/symbol.hpp"

#include <fmt/core.h>

#include "codegen/check/names.hpp"
#include "codegen/edit/references.hpp"
#include "codegen/file/comments.hpp"
#include "codegen/project/cpp_code.hpp"
#include "codegen/project/rooms.hpp"
#include "codegen/project/snippets.hpp"
#include "codegen/project/streams.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

using Kind = Symbol::Kind;

template <class Item>
auto& declared_name(Item& item) {
    if constexpr (requires { item.name; }) {
        return item.name;
    } else {
        return item;
    }
}

// Calls visit(list) for each list that could declare the symbol.
template <class AnyProject, class Visit>
void for_each_list(AnyProject& project, const Symbol& symbol, const Visit& visit) {
    const auto in_owner = [&](auto& owners, auto list) {
        if (auto* owner = find_named(owners, symbol.owner)) visit(owner->*list);
    };
    const auto in_class = [&](auto list) {
        in_owner(project.atomics, list);
        in_owner(project.coupleds, list);
    };
    switch (symbol.kind) {
    case Kind::model_class: visit(project.atomics); return visit(project.coupleds);
    case Kind::message: return visit(project.messages);
    case Kind::enumeration: return visit(project.enums);
    case Kind::input: return in_class(&ModelClass::inputs);
    case Kind::output: return in_class(&ModelClass::outputs);
    case Kind::sysparam: return in_class(&ModelClass::sysparams);
    case Kind::state: return in_owner(project.atomics, &AtomicClass::states);
    case Kind::event: return in_owner(project.atomics, &AtomicClass::events);
    case Kind::component: return in_owner(project.coupleds, &CoupledClass::components);
    case Kind::field: return in_owner(project.messages, &Message::fields);
    case Kind::enum_value: return in_owner(project.enums, &Enum::values);
    }
}

int declarations_of(const Project& project, const Symbol& symbol) {
    int count = 0;
    for_each_list(project, symbol, [&](const auto& list) {
        for (const auto& item : list) count += declared_name(item) == symbol.name ? 1 : 0;
    });
    return count;
}

// Of two declarations with one name, the later is the one reported as a duplicate, and so the one that is meant.
template <class Change>
void change_declaration(Project& project, const Symbol& symbol, const Change& change) {
    int left = declarations_of(project, symbol);
    for_each_list(project, symbol, [&](auto& list) {
        for (auto item = list.begin(); item != list.end(); ++item)
            if (declared_name(*item) == symbol.name && --left == 0) return change(list, item);
    });
}

bool is_type(Kind kind) { return kind == Kind::model_class || kind == Kind::message || kind == Kind::enumeration; }

std::vector<Place> uses_in(const Workspace& workspace, const ModelFile& file, const Symbol& symbol) {
    if (file.built_in) return {};
    Project copy = file.project;
    std::vector<Place> places = redirect_references(workspace, copy, symbol, "?");
    for (Place& place : places) place.file = workspace.place_file(file);
    return places;
}

std::optional<std::string> clash_problem(const Workspace& workspace, const Symbol& renamed) {
    const std::string taken = fmt::format("The name '{}' is taken.", renamed.name);
    if (!is_type(renamed.kind))
        return declarations_of(workspace.main.project, renamed) > 0 ? std::optional(taken) : std::nullopt;
    for (const ModelFile* file : workspace.files())
        for (const Kind kind : {Kind::model_class, Kind::message, Kind::enumeration})
            if (!file->built_in && declarations_of(file->project, {kind, "", renamed.name}) > 0) return taken;
    if (renamed.kind == Kind::model_class && workspace.find_class(renamed.name) && !uses_of(workspace, renamed).empty())
        return fmt::format("This would hide the model base's {}, which the project uses.", renamed.name);
    return std::nullopt;
}

// Also where nothing draws numbers, because a run's fingerprint knows components by their streams.
void keep_stream(Component& component, const std::string& name) {
    component.stream = stream_of(component);
    if (component.stream == name) component.stream.reset();
}

void move_word_comment(Comments& comments, std::string_view list, const std::string& from, const std::string& to) {
    if (auto comment = comments.extract(list_word_key(list, from))) {
        comment.key() = list_word_key(list, to);
        comments.insert(std::move(comment));
    }
}

void remove_references(const Symbol& symbol, CoupledClass& coupled) {
    const EndMatcher matcher(symbol, coupled);
    std::erase_if(coupled.couplings, [&](const Coupling& coupling) {
        return matcher.matches(coupling.from, true) || matcher.matches(coupling.to, false);
    });
    if (symbol.kind == Kind::component && symbol.owner == coupled.name) std::erase(coupled.select, symbol.name);
    if (symbol.kind != Kind::sysparam && symbol.kind != Kind::state) return;
    for (Component& component : coupled.components)
        if (component.class_name == symbol.owner)
            std::erase_if(symbol.kind == Kind::state ? component.states : component.sysparams,
                          [&](const Assignment& assignment) { return assignment.name == symbol.name; });
}

void remove_references(Workspace& workspace, const Symbol& symbol) {
    Project& project = workspace.main.project;
    if (symbol.kind == Kind::model_class) {
        std::erase_if(project.experiments, [&](const Experiment& item) { return item.model == symbol.name; });
        for (CoupledClass& coupled : project.coupleds) {
            const auto is_instance = [&](const Component& component) { return component.class_name == symbol.name; };
            std::set<std::string> names;
            for (const Component& component : coupled.components)
                if (is_instance(component)) names.insert(component.name);
            if (!names.empty()) remove_references_to_components(workspace, coupled, names);
            std::erase_if(coupled.components, is_instance);
        }
        return;
    }
    for (Experiment& experiment : project.experiments) {
        follow_globs(workspace, experiment, rule_for(symbol, {PathChange::Kind::removed}));
        if (symbol.kind == Kind::sysparam && experiment.model == symbol.owner)
            std::erase_if(experiment.sysparams, [&](const Assignment& item) { return item.name == symbol.name; });
    }
    for (CoupledClass& coupled : project.coupleds) remove_references(symbol, coupled);
}

// The hidden port of the blocking protocol that goes by this port's name.
std::optional<Symbol> partner_of(const Workspace& workspace, const Symbol& symbol) {
    const AtomicClass* atomic = find_named(workspace.main.project.atomics, symbol.owner);
    const bool is_output = symbol.kind == Kind::output;
    if (!atomic || (!is_output && symbol.kind != Kind::input)) return std::nullopt;
    const Port* partner = room_partner(*atomic, symbol.name, is_output);
    return partner ? std::optional(Symbol{is_output ? Kind::input : Kind::output, symbol.owner, partner->name})
                   : std::nullopt;
}

}  // namespace

void remove_references_to_components(Workspace& workspace, CoupledClass& coupled, const std::set<std::string>& names) {
    for (Experiment& experiment : workspace.main.project.experiments)
        follow_globs(workspace, experiment, removal_rule(coupled.name, names));
    std::erase_if(coupled.couplings, [&](const Coupling& coupling) {
        return names.contains(coupling.from.component) || names.contains(coupling.to.component);
    });
    std::erase_if(coupled.select, [&](const std::string& name) { return names.contains(name); });
}

std::vector<Place> positional_uses(const Workspace& workspace, const std::string& message) {
    std::vector<Place> places;
    for_each_snippet(workspace.main.project, [&](SnippetKind kind, Place place, const std::string& text) {
        const Code code(text);
        const AtomicClass* owner = find_named(workspace.main.project.atomics, place.owner);
        for (int k = 0; k < code.size(); ++k) {
            if (code[k] != "{" || code.is_any(k + 1, {".", "}"})) continue;
            const bool is_sent =
                owner && code[k - 2] == "send" &&
                std::ranges::any_of(owner->outputs, [&](const Port& port) { return port.type == message; });
            const bool is_named =
                code[k - 1] == message || code[k - 2] == message || (code[k - 1] == "=" && code[k - 3] == message);
            place.line = kind == SnippetKind::code ? code.token(k).line : 0;
            if (is_sent || is_named) places.push_back(place);
        }
    });
    return places;
}

std::vector<Place> uses_of(const Workspace& workspace, const Symbol& symbol) {
    std::vector<Place> places;
    if (declarations_of(workspace.main.project, symbol) > 1) return places;
    for (const ModelFile* file : workspace.files())
        for (Place& place : uses_in(workspace, *file, symbol)) places.push_back(std::move(place));
    return places;
}

std::optional<std::string> rename_problem(const Workspace& workspace, const Symbol& symbol, const std::string& name) {
    if (declarations_of(workspace.main.project, symbol) == 0)
        return fmt::format("'{}' is not defined in this file, so it cannot be renamed here.", symbol.name);
    if (name == symbol.name) return std::nullopt;
    if (auto problem = name_problem(name)) return problem;
    if (auto problem = clash_problem(workspace, {symbol.kind, symbol.owner, name})) return problem;
    // What an import defines itself is what it means by that name, and its `.id` may be any struct's.
    const bool is_imported_too = std::ranges::any_of(
        workspace.libraries, [&](const ModelFile& file) { return declarations_of(file.project, symbol) > 0; });
    if (is_imported_too || symbol.kind == Kind::field) return std::nullopt;
    for (const ModelFile& file : workspace.libraries)
        if (!uses_in(workspace, file, symbol).empty())
            return fmt::format("{} uses '{}', and would be left behind.", file.path.filename().string(), symbol.name);
    return std::nullopt;
}

std::optional<std::string> rename_symbol(Workspace& workspace, const Symbol& symbol, const std::string& name) {
    if (auto problem = rename_problem(workspace, symbol, name); problem || name == symbol.name) return problem;
    if (const std::optional<Symbol> partner = partner_of(workspace, symbol)) {
        if (auto problem = rename_symbol(workspace, *partner, name + partner->name.substr(symbol.name.size())))
            return problem;
    }
    Project project = workspace.main.project;
    const bool is_duplicate = declarations_of(project, symbol) > 1;
    if (!is_duplicate) redirect_references(workspace, project, symbol, name);
    change_declaration(project, symbol, [&](auto&, auto item) {
        if constexpr (requires { item->stream; })
            if (!is_duplicate) keep_stream(*item, name);
        declared_name(*item) = name;
    });
    if (symbol.kind == Kind::enum_value)
        move_word_comment(find_named(project.enums, symbol.owner)->comments, "values", symbol.name, name);
    if (symbol.kind == Kind::component)
        move_word_comment(find_named(project.coupleds, symbol.owner)->comments, "select", symbol.name, name);
    workspace.main.project = std::move(project);
    return std::nullopt;
}

void remove_symbol(Workspace& workspace, const Symbol& symbol) {
    if (const std::optional<Symbol> partner = partner_of(workspace, symbol)) remove_symbol(workspace, *partner);
    if (declarations_of(workspace.main.project, symbol) == 1) remove_references(workspace, symbol);
    change_declaration(workspace.main.project, symbol, [](auto& list, auto item) { list.erase(item); });
}

}  // namespace studio
