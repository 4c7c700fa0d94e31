// Every name is valid and declared once, and every port and variable has a type.
#include <fmt/core.h>

#include <unordered_set>

#include "codegen/check/icon_names.hpp"
#include "codegen/check/names.hpp"
#include "codegen/check/report.hpp"
#include "codegen/check/values.hpp"
#include "codegen/project/cpp_code.hpp"
#include "codegen/project/rooms.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

std::optional<std::string> type_problem(std::string_view type) {
    if (trimmed(type).empty()) return "A type is missing, such as int, double or a message.";
    if (trimmed(type).ends_with(']')) return "Write an array as std::array<int, 3> or std::vector<int>.";
    return std::nullopt;
}

template <class Entry>
void check_entries(Report& report, const Place& owner, std::string_view key, std::string_view what,
                   const std::vector<Entry>& entries, const std::vector<Variable>& visible = {}) {
    std::unordered_set<std::string_view> seen;
    for (int k = 0; k < std::ssize(entries); ++k) {
        const Entry& entry = entries[k];
        const auto refuse = [&](std::string_view field, const std::optional<std::string>& problem) {
            if (problem) report.error(place_in(owner, key, k, field), *problem);
        };
        refuse("name", name_problem(entry.name));
        if (!entry.name.empty() && !seen.insert(entry.name).second)
            refuse("name", fmt::format("There is already {} '{}'. Rename one of them.", what, entry.name));
        if constexpr (requires { entry.type; }) refuse("type", type_problem(entry.type));
        if constexpr (requires { entry.value; }) refuse("value", value_problem(entry.type, entry.value, visible));
        if constexpr (requires { entry.count; }) refuse("count", value_problem("int", entry.count));
    }
}

void check_members(Report& report, const Place& place, const Enum& enumeration) {
    if (enumeration.values.empty()) report.error(place_in(place, "values"), "An enum needs at least one value.");
    std::unordered_set<std::string_view> seen;
    for (int k = 0; k < std::ssize(enumeration.values); ++k) {
        const std::string& value = enumeration.values[k];
        if (const auto problem = name_problem(value)) {
            report.error(place_in(place, "values", k), *problem);
        } else if (!seen.insert(value).second) {
            report.error(place_in(place, "values", k),
                         fmt::format("There is already a value '{}'. Rename one of them.", value));
        }
    }
}

void check_members(Report& report, const Place& place, const Message& message) {
    check_entries(report, place, "fields", "a field", message.fields);
}

void check_icon(Report& report, const Place& place, const std::string& icon) {
    const std::vector<std::string_view>& icons = block_icon_names();
    if (!icon.empty() && std::ranges::find(icons, icon) == icons.end())
        report.warning(place, fmt::format("There is no icon '{}'.{}", icon, suggestion(icon, icons)));
}

void check_interface(Report& report, const Place& place, const ModelClass& model) {
    check_icon(report, place_in(place, "icon"), model.icon);
    check_entries(report, place, "inputs", "an input", model.inputs);
    check_entries(report, place, "outputs", "an output", model.outputs, model.sysparams);
    check_entries(report, place, "sysparams", "a sysparam", model.sysparams, model.sysparams);
    check_continuous_ports(report, place, model);
}

void check_members(Report& report, const Place& place, const AtomicClass& atomic) {
    check_interface(report, place, atomic);
    check_entries(report, place, "states", "a state", atomic.states, atomic.sysparams);
    const bool can_fire = !trimmed(atomic.ta).empty() || find_named(atomic.states, "sigma");
    if (!can_fire && !(trimmed(atomic.lambda).empty() && trimmed(atomic.delta_int).empty())) {
        report.warning(place_in(place, trimmed(atomic.lambda).empty() ? "delta_int" : "lambda"),
                       "lambda and delta_int never run: without ta or a state called sigma, this class stays passive.");
    }
    check_entries(report, place, "events", "a state event", atomic.events);
    check_equations(report, place, atomic);
    for (int k = 0; k < std::ssize(atomic.generic); ++k) {
        const std::string& name = atomic.generic[k];
        if (const auto problem = name_problem(name)) {
            report.error(place_in(place, "generic", k), *problem);
        } else if (name == atomic.name || std::ranges::count(atomic.generic, name) > 1) {
            report.error(place_in(place, "generic", k), fmt::format("The name '{}' is taken. Choose another.", name));
        }
    }
    for (const bool is_output : {false, true}) {
        for (int k = 0; const Port& port : is_output ? atomic.outputs : atomic.inputs) {
            const Port* partner = room_partner(atomic, port.name, is_output);
            if (partner && Code(partner->count).normal_text() != Code(port.count).normal_text()) {
                report.error(place_in(place, is_output ? "outputs" : "inputs", k, "count"),
                             fmt::format("'{}' and '{}' must have the same count.", port.name, partner->name));
            }
            ++k;
        }
    }
}

void check_members(Report& report, const Place& place, const CoupledClass& coupled) {
    check_interface(report, place, coupled);
    check_entries(report, place, "components", "a component", coupled.components);
}

}  // namespace

void check_declarations(Report& report) {
    struct Declared {
        std::string_view what;
        const ModelFile* file;
    };
    std::unordered_map<std::string_view, Declared> types;
    for (const ModelFile* file : report.workspace().files()) {
        if (file->built_in) continue;
        report.enter(*file);
        const auto check_types = [&](Section section, std::string_view what, const auto& list) {
            for (const auto& type : list) {
                const Place place{.section = section, .owner = type.name};
                if (const auto problem = name_problem(type.name)) {
                    report.error(place, *problem);
                } else if (const auto [first, is_new] = types.emplace(type.name, Declared{what, file}); !is_new) {
                    const ModelFile* other = first->second.file;
                    report.error(place,
                                 fmt::format("There is already {} '{}'{}. Rename one of them.", first->second.what,
                                             type.name, other == file ? "" : " in " + other->path.filename().string()));
                }
                check_members(report, place, type);
            }
        };
        check_types(Section::enumeration, "an enum", file->project.enums);
        check_types(Section::message, "a message", file->project.messages);
        check_types(Section::atomic, "a class", file->project.atomics);
        check_types(Section::coupled, "a class", file->project.coupleds);
    }
    std::unordered_set<std::string_view> experiments;
    for (const Experiment& experiment : report.workspace().main.project.experiments) {
        const Place place{.section = Section::experiment, .owner = experiment.name};
        if (trimmed(experiment.name).empty()) {
            report.error(place, "A name is missing.");
        } else if (!experiments.insert(experiment.name).second) {
            report.error(place, "There is already an experiment of this name. Rename one of them.");
        }
    }
}

}  // namespace studio
