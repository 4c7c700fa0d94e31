// Visits every piece of C++ text in a project or in a part of it, whether const or not. Empty texts are skipped.
#pragma once

#include <iterator>
#include <type_traits>

#include "codegen/project/diagnostic.hpp"
#include "codegen/project/functions.hpp"

namespace studio {

enum class SnippetKind { code, type, expression };

// Calls visit(field, text) for a component or a coupling.
template <class Entry, class Visit>
void for_each_expression(Entry& entry, const Visit& visit) {
    const auto offer = [&](const std::string& field, auto& text) {
        if (!text.empty()) visit(field, text);
    };
    offer("count", entry.count);
    if constexpr (std::is_same_v<const Entry, const Component>) {
        for (auto& assignment : entry.sysparams) offer("sysparams." + assignment.name, assignment.value);
        for (auto& assignment : entry.states) offer("states." + assignment.name, assignment.value);
        offer("elapsed", entry.elapsed);
    } else {
        offer("from", entry.from.component_index);
        offer("from", entry.from.port_index);
        offer("to", entry.to.component_index);
        offer("to", entry.to.port_index);
    }
}

// Calls visit(kind, place, text) for a message, a class or an experiment. The places name no file.
template <class Owner, class Visit>
void for_each_snippet_of(Owner& owner, const Visit& visit) {
    Place place{.owner = owner.name};
    const auto offer = [&](SnippetKind kind, const std::string& field, auto& text) {
        if (text.empty()) return;
        place.field = field;
        visit(kind, place, text);
    };
    const auto entries = [&](const char* key, auto& list) {
        place.key = key;
        for (place.item = 0; place.item < std::ssize(list); ++place.item) {
            auto& entry = list[place.item];
            if constexpr (requires { entry.type; }) {
                offer(SnippetKind::type, "type", entry.type);
                if constexpr (requires { entry.value; }) offer(SnippetKind::expression, "value", entry.value);
                if constexpr (requires { entry.count; }) offer(SnippetKind::expression, "count", entry.count);
            } else if constexpr (requires { entry.crossing; }) {
                offer(SnippetKind::expression, "crossing", entry.crossing);
            } else {
                for_each_expression(
                    entry, [&](const std::string& field, auto& text) { offer(SnippetKind::expression, field, text); });
            }
        }
        place.item = -1;
    };
    if constexpr (std::is_same_v<const Owner, const Message>) {
        place.section = Section::message;
        entries("fields", owner.fields);
    } else if constexpr (std::is_same_v<const Owner, const Experiment>) {
        place.section = Section::experiment;
        place.key = "sysparams";
        for (auto& assignment : owner.sysparams) offer(SnippetKind::expression, assignment.name, assignment.value);
    } else {
        constexpr bool atomic = std::is_same_v<const Owner, const AtomicClass>;
        place.section = atomic ? Section::atomic : Section::coupled;
        entries("inputs", owner.inputs);
        entries("outputs", owner.outputs);
        entries("sysparams", owner.sysparams);
        if constexpr (atomic) {
            entries("states", owner.states);
            entries("events", owner.events);
            for (const AtomicFunction& function : atomic_functions) {
                place.key = function.key;
                offer(SnippetKind::code, "", owner.*function.code);
            }
        } else {
            entries("components", owner.components);
            entries("couplings", owner.couplings);
        }
    }
}

template <class AnyProject, class Visit>
void for_each_snippet(AnyProject& project, const Visit& visit) {
    if (!project.prelude.empty()) visit(SnippetKind::code, Place{.key = "prelude"}, project.prelude);
    if (!project.helpers.empty()) visit(SnippetKind::code, Place{.key = "helpers"}, project.helpers);
    for (auto& message : project.messages) for_each_snippet_of(message, visit);
    for (auto& atomic : project.atomics) for_each_snippet_of(atomic, visit);
    for (auto& coupled : project.coupleds) for_each_snippet_of(coupled, visit);
    for (auto& experiment : project.experiments) for_each_snippet_of(experiment, visit);
}

}  // namespace studio
