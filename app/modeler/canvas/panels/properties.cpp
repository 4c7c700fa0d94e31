#include "app/modeler/canvas/panels/properties.hpp"

#include <QFileDialog>

#include "app/common/text.hpp"
#include "app/modeler/canvas/canvas.hpp"
#include "app/modeler/canvas/edits/contents.hpp"
#include "app/modeler/canvas/edits/wiring.hpp"
#include "app/modeler/document/choices.hpp"
#include "app/modeler/document/lookup.hpp"
#include "codegen/edit/file_paths.hpp"
#include "codegen/project/endpoint.hpp"
#include "codegen/project/hybrid.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

using ClassChange = std::function<void(CoupledClass&, const std::string& text)>;

// Typing in one field is one undo step.
Property::Setter setter(Canvas& canvas, const QString& what, ClassChange change) {
    return [&canvas, what, change = std::move(change)](const std::string& text) {
        canvas.edit_class(
            Canvas::tr("Change %1").arg(what), [&](CoupledClass& coupled) { change(coupled, text); },
            "property " + what);
        return QString();
    };
}

Property name_property(Canvas& canvas, const Node& node) {
    const auto rename = [&canvas, symbol = symbol_of(canvas.class_name(), node)](const std::string& name) {
        std::optional<std::string> problem;
        canvas.edit(Canvas::tr("Rename %1").arg(qstr(symbol.name)),
                    [&](Workspace& workspace) { problem = rename_symbol(workspace, symbol, name); });
        return qstr(problem.value_or(""));
    };
    return {.field = "name",
            .label = Canvas::tr("Name"),
            .value = node.name,
            .set = rename,
            .tooltip = Canvas::tr("Couplings and observations follow a new name.")};
}

QString ask_for_data_file(Canvas& canvas) {
    const QString chosen =
        QFileDialog::getOpenFileName(&canvas, Canvas::tr("Data File"), qstr(canvas.workspace().data_folder().string()),
                                     Canvas::tr("Tables (*.csv *.tsv *.txt);;All files (*)"));
    return chosen.isEmpty() ? chosen : qstr(path_literal(canvas.workspace(), chosen.toStdString()));
}

// One field for each variable of the class, and for each override that names none.
void add_overrides(Canvas& canvas, int item, const QString& section, const std::string& key,
                   std::vector<Variable> variables, std::vector<Assignment> Component::*list,
                   std::vector<Property>& properties) {
    const std::vector<Assignment>& overrides = canvas.coupled()->components[item].*list;
    for (const Assignment& given : overrides) {
        if (!find_named(variables, given.name))
            variables.push_back({.name = given.name, .doc = "The class has none of this name."});
    }
    for (const Variable& variable : variables) {
        const Assignment* given = find_named(overrides, variable.name);
        const auto change = [item, list, name = variable.name](CoupledClass& coupled, const std::string& text) {
            set_override(coupled.components[item].*list, name, text);
        };
        properties.push_back({.section = section,
                              .field = key + "." + variable.name,
                              .label = qstr(variable.name),
                              .value = given ? given->value : "",
                              .set = setter(canvas, qstr(variable.name), change),
                              .placeholder = variable.value.empty() ? Canvas::tr("default") : qstr(variable.value),
                              .tooltip = qstr(variable.type + "\n" + variable.doc).trimmed(),
                              .choices = value_choices(canvas.workspace(), variable.type),
                              .live = true});
        if (list == &Component::sysparams && variable.type == "std::string" &&
            names_data_file(canvas.workspace(), canvas.coupled()->components[item].class_name, variable.name))
            properties.back().browse = [&canvas] { return ask_for_data_file(canvas); };
    }
}

// The states of a built-in block are its own business, unless the file sets one.
std::vector<Variable> states_to_offer(const ClassRef& model, const Component& component) {
    std::vector<Variable> states = model.atomic ? model.atomic->states : std::vector<Variable>();
    std::erase_if(states, [&](const Variable& state) {
        return model.file->built_in && !model.atomic->generic.empty() && !find_named(component.states, state.name);
    });
    return states;
}

QStringList class_names(const Workspace& workspace) {
    QStringList names;
    for (const LibraryEntry& entry : search_library(workspace, {})) {
        if (entry.kind == LibraryEntry::Kind::model_class) names << entry.label;
    }
    return names;
}

// Two quotes stand for a stream that is set and empty.
constexpr std::string_view empty_stream = "\"\"";

}  // namespace

std::vector<Property> component_properties(Canvas& canvas, const Node& node) {
    const int item = node.item;
    const Component& component = canvas.coupled()->components[item];
    const ClassRef model = canvas.workspace().find_class(component.class_name);
    const auto sets = [&](const QString& what, std::string Component::*member) {
        return setter(canvas, what, [item, member](CoupledClass& coupled, const std::string& text) {
            coupled.components[item].*member = text;
        });
    };
    std::vector<Property> properties{
        name_property(canvas, node),
        {.field = "class",
         .label = Canvas::tr("Class"),
         .value = component.class_name,
         .set = sets("class", &Component::class_name),
         .tooltip = Canvas::tr("Another class takes over the wires whose ports it has."),
         .choices = class_names(canvas.workspace())},
        {.field = "count",
         .label = Canvas::tr("Count"),
         .value = component.count,
         .set = setter(canvas, "count",
                       [item](CoupledClass& coupled, const std::string& text) { set_count(coupled, item, text); }),
         .placeholder = Canvas::tr("just one"),
         .tooltip = Canvas::tr("Makes an array, such as 4 or p.n. The values below may then use the index i.")}};
    add_overrides(canvas, item, Canvas::tr("Sysparams"), "sysparams",
                  model ? model->sysparams : std::vector<Variable>(), &Component::sysparams, properties);
    add_overrides(canvas, item, Canvas::tr("Initial states"), "states", states_to_offer(model, component),
                  &Component::states, properties);
    if (!model.coupled || !component.elapsed.empty()) {
        properties.push_back({.section = Canvas::tr("More"),
                              .field = "elapsed",
                              .label = Canvas::tr("Elapsed"),
                              .value = component.elapsed,
                              .set = sets("elapsed", &Component::elapsed),
                              .placeholder = "0",
                              .tooltip = Canvas::tr("How long it has been in its initial state when the run starts."),
                              .live = true});
    }
    const auto set_stream = [item](CoupledClass& coupled, const std::string& text) {
        coupled.components[item].stream = text.empty() ? std::nullopt : std::optional(text == empty_stream ? "" : text);
    };
    properties.push_back(
        {.section = Canvas::tr("More"),
         .field = "stream",
         .label = Canvas::tr("Stream"),
         .value = component.stream == "" ? std::string(empty_stream) : component.stream.value_or(""),
         .set = setter(canvas, "stream", set_stream),
         .placeholder = qstr(component.name),
         .tooltip =
             Canvas::tr("Stands for the name in the path that seeds random numbers; \"\" adds nothing to the path.\n"
                        "Renaming and grouping set it, so that results stay the same.")});
    return properties;
}

std::vector<Property> port_properties(Canvas& canvas, const Node& node) {
    const auto list = node.kind == NodeKind::input ? &CoupledClass::inputs : &CoupledClass::outputs;
    const auto property = [&](const char* field, const QString& label, std::string Port::*member,
                              const QString& placeholder) {
        const auto change = [list, member, item = node.item](CoupledClass& coupled, const std::string& text) {
            (coupled.*list)[item].*member = text;
        };
        return Property{.field = field,
                        .label = label,
                        .value = (canvas.coupled()->*list)[node.item].*member,
                        .set = setter(canvas, field, change),
                        .placeholder = placeholder,
                        .live = true};
    };
    Property type = property("type", Canvas::tr("Type"), &Port::type, {});
    type.value = shown_type((canvas.coupled()->*list)[node.item]);
    const MemberList ports = list == &CoupledClass::inputs ? MemberList::inputs : MemberList::outputs;
    const Property::Setter set_type =
        setter(canvas, "type", [list, item = node.item](CoupledClass& coupled, const std::string& text) {
            set_shown_type((coupled.*list)[item], text);
        });
    type.set = [ports, set_type, name = node.name](const std::string& text) {
        const QString problem = type_problem(ports, name, text);
        return problem.isEmpty() ? set_type(text) : problem;
    };
    type.choices = type_choices(canvas.workspace(), ports, canvas.class_name());
    return {name_property(canvas, node), type,
            property("count", Canvas::tr("Count"), &Port::count, Canvas::tr("just one")),
            property("doc", Canvas::tr("Doc"), &Port::doc, {})};
}

std::vector<Property> coupling_properties(Canvas& canvas, int coupling) {
    const Coupling& shown = canvas.coupled()->couplings[coupling];
    const auto end = [&](const char* field, const QString& label, Endpoint Coupling::*member) {
        const auto change = [coupling, member](CoupledClass& coupled, const std::string& text) {
            coupled.couplings[coupling].*member = parse_endpoint(text);
        };
        return Property{
            .field = field,
            .label = label,
            .value = to_string(shown.*member),
            .set = setter(canvas, "coupling", change),
            .tooltip = Canvas::tr("component.port or parent.port, with an index after each array: station[i + 1].in")};
    };
    const auto count = [coupling](CoupledClass& coupled, const std::string& text) {
        coupled.couplings[coupling].count = text;
    };
    return {end("from", Canvas::tr("From"), &Coupling::from),
            end("to", Canvas::tr("To"), &Coupling::to),
            {.field = "count",
             .label = Canvas::tr("Count"),
             .value = shown.count,
             .set = setter(canvas, "count", count),
             .placeholder = Canvas::tr("just one"),
             .tooltip = Canvas::tr("Makes this many couplings, for i from 0."),
             .live = true}};
}

}  // namespace studio
