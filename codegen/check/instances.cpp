// Components and experiments: what they instantiate exists, and so does what they override.
#include <fmt/core.h>

#include <cmath>
#include <unordered_set>

#include "codegen/check/report.hpp"
#include "codegen/check/values.hpp"
#include "codegen/project/cpp_code.hpp"
#include "codegen/project/port_types.hpp"
#include "codegen/project/streams.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

ClassRef require_class(Report& report, const Place& place, const std::string& name) {
    const ClassRef found = report.find_class(name);
    if (!found && name.empty()) {
        report.error(place, "The name of a class is missing.");
    } else if (!found) {
        const std::string hint = report.wants_suggestions() ? suggestion(name, report.class_names()) : "";
        report.error(place, fmt::format("There is no class '{}'.{}", name, hint));
    }
    return found;
}

// The field of the place is the prefix for the names.
void check_overrides(Report& report, const Place& place, const std::vector<Assignment>& overrides,
                     const std::string& class_name, std::string_view what, const std::vector<Variable>& variables,
                     const std::vector<Variable>& visible = {}) {
    for (const Assignment& assignment : overrides) {
        const Variable* variable = find_named(variables, assignment.name);
        std::optional<std::string> problem;
        if (!variable) {
            problem = fmt::format("{} has no {} '{}'.{}", class_name, what, assignment.name,
                                  suggestion(assignment.name, names_of(variables)));
        } else if (find_named(overrides, assignment.name) != &assignment) {
            problem = fmt::format("'{}' is set twice.", assignment.name);
        } else if (trimmed(assignment.value).empty()) {
            problem = fmt::format("A value for '{}' is missing.", assignment.name);
        } else {
            problem = value_problem(variable->type, assignment.value, visible);
        }
        if (problem) report.error(place_in(place, place.key, place.item, place.field + assignment.name), *problem);
    }
}

// A file's or a field's name is easily typed bare into a block's sysparam, and the compiler's answer would not help.
void check_quotes(Report& report, const Place& place, const Component& component, const ModelClass& model) {
    for (const auto& [name, value] : component.sysparams) {
        const Variable* sysparam = find_named(model.sysparams, name);
        if (!sysparam || sysparam->type != "std::string" || value.find_first_of("\"({[?") != std::string::npos)
            continue;
        const Code code(value);
        if (code.size() == 0 || code[0] == "p" || code[1] == "::" || declares_name(report.workspace(), code[0]))
            continue;
        if (report.workspace().main.project.prelude.find('#') != std::string::npos) continue;
        report.error(place_in(place, place.key, place.item, "sysparams." + name),
                     fmt::format("Text needs quotes. Write \"{}\".", trimmed(value)));
    }
}

void check_component(Report& report, const Place& owner, int index, const CoupledClass& coupled) {
    const Component& component = coupled.components[index];
    const auto at = [&](std::string_view field) { return place_in(owner, "components", index, field); };
    const ClassRef model = require_class(report, at("class"), component.class_name);
    if (!model) return;
    check_overrides(report, at("sysparams."), component.sysparams, model->name, "sysparam", model->sysparams,
                    coupled.sysparams);
    if (model.file->built_in) check_quotes(report, at(""), component, *model.operator->());
    if (model.atomic) {
        check_overrides(report, at("states."), component.states, model->name, "state", model.atomic->states,
                        coupled.sysparams);
        if (const auto problem = value_problem("double", component.elapsed, coupled.sysparams))
            report.error(at("elapsed"), *problem);
        return;
    }
    if (!component.states.empty())
        report.error(at("states"), model->name + " is a coupled class and has no states. Pass a sysparam instead.");
    if (!component.elapsed.empty())
        report.error(at("elapsed"), model->name + " is a coupled class. Only atomic components have an elapsed time.");
}

void check_streams(Report& report, const Place& owner, const CoupledClass& coupled) {
    if (std::ranges::none_of(coupled.components, [](const Component& c) { return c.stream.has_value(); })) return;
    const Workspace& workspace = report.workspace();
    std::unordered_map<std::string, std::pair<const Component*, std::string>> users;  // with the class that draws
    for (int k = 0; k < std::ssize(coupled.components); ++k) {
        const Component& component = coupled.components[k];
        for (const StreamUse& use : streams_of(workspace, component)) {
            const auto& [first, class_name] = users.try_emplace(use.stream, &component, use.class_name).first->second;
            if (first->name != component.name && may_draw(workspace, class_name) && may_draw(workspace, use.class_name))
                report.warning(place_in(owner, "components", k, "stream"),
                               fmt::format("'{}' and '{}' share the stream '{}', so they draw the same random numbers.",
                                           first->name, component.name, use.stream));
        }
    }
}

}  // namespace

void check_components(Report& report, const CoupledClass& coupled) {
    const Place owner{.section = Section::coupled, .owner = coupled.name};
    for (int k = 0; k < std::ssize(coupled.components); ++k) check_component(report, owner, k, coupled);
    check_streams(report, owner, coupled);
    if (coupled.select.empty()) return;

    const std::vector<std::string_view> names = names_of(coupled.components);
    const std::unordered_set<std::string_view> known(names.begin(), names.end());
    std::unordered_set<std::string_view> selected;
    for (int k = 0; k < std::ssize(coupled.select); ++k) {
        const std::string& name = coupled.select[k];
        if (!known.contains(name)) {
            const std::string hint = report.wants_suggestions() ? suggestion(name, names) : "";
            report.error(place_in(owner, "select", k), fmt::format("There is no component '{}'.{}", name, hint));
        } else if (!selected.insert(name).second) {
            report.error(place_in(owner, "select", k), fmt::format("'{}' is named twice.", name));
        }
    }
}

void check_experiment(Report& report, const Experiment& experiment) {
    const Place owner{.section = Section::experiment, .owner = experiment.name};
    if (const ClassRef model = require_class(report, place_in(owner, "model"), experiment.model))
        check_overrides(report, place_in(owner, "sysparams"), experiment.sysparams, model->name, "sysparam",
                        model->sysparams);
    if (!std::isfinite(experiment.start)) {
        report.error(place_in(owner, "start"), "The start must be a finite time.");
    } else if (std::isnan(experiment.until)) {
        report.error(place_in(owner, "until"), "The end must be a time, or inf.");
    } else if (experiment.until < experiment.start) {
        report.error(place_in(owner, "until"),
                     fmt::format("The end, {}, is before the start, {}.", experiment.until, experiment.start));
    }
    if (!std::isfinite(experiment.warmup) || experiment.warmup < 0)
        report.error(place_in(owner, "warmup"), "The warm-up must be a finite duration, 0 or more.");
    check_solver(report, owner, experiment.solver);
    for (const DebugRule& rule : experiment.debug)
        if (rule.level < 0 || rule.level > 3)
            report.error(place_in(owner, "debug", -1, rule.glob), "A debug level is 0, 1, 2 or 3.");
}

}  // namespace studio
