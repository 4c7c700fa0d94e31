// The code that builds a coupled class's components and couplings.
#include <fmt/format.h>

#include <map>

#include "codegen/generate/component_fields.hpp"
#include "codegen/project/port_types.hpp"

namespace studio {
namespace {

class StructureFields {
public:
    StructureFields(Generation& generation, const CoupledClass& coupled)
        : generation_(generation),
          coupled_(coupled),
          types_(generation.workspace, coupled),
          taken_(generation.names.taken(generation.file)) {
        taken_.insert({generation.own_name("setup"), generation.own_name("builder")});
        for (const Component& component : coupled.components) {
            if (const ClassInstance type = instance(component)) taken_.insert(generation.names.class_name(type));
        }
        for (const Coupling& coupling : coupled.couplings) {
            for (const Endpoint* end : {&coupling.from, &coupling.to}) {
                if (!end->is_parent() && !variables_.contains(end->component))
                    variables_[end->component] = claim(end->component);
            }
        }
        from_element_ = claim("from");
        to_element_ = claim("to");
    }

    Fields component(const Component& component, int item, NameSet& headers) {
        const auto at = [&](const std::string& field) { return generation_.at("components", item, field); };
        ComponentFields fields(generation_, component.class_name, instance(component), at(""), headers);
        for (const auto& [name, value] : component.sysparams) fields.set("p." + name, value, at("sysparams." + name));
        for (const auto& [name, value] : component.states) fields.set("s." + name, value, at("states." + name));
        fields.set("elapsed", component.elapsed, at("elapsed"));

        std::string label = string_literal(component.name);
        if (component.stream) label = fmt::format("{{{}, {}}}", label, string_literal(*component.stream));
        return fields.done(variables_[component.name], label, expression(component.count, at("count")));
    }

    Fields coupling(const Coupling& coupling, int item) {
        const auto at = [&](const char* field) { return generation_.at("couplings", item, field); };
        const auto& [from, to] = std::tie(coupling.from, coupling.to);
        const bool within_array = from.component == to.component && is_given(from.component_index);
        Fields fields("anchor", generation_.writer.anchor(at("")));
        set_optional(fields, "count", expression(coupling.count, at("count")));
        fields.set("within_array", within_array);
        fields.set("in_block", within_array || is_given(coupling.count));
        if (is_given(coupling.count)) {
            fields.set("uses_i", uses_name(fmt::format("{}\n,{}\n,{}\n,{}", from.component_index, from.port_index,
                                                       to.component_index, to.port_index),
                                           "i"));
        }
        if (within_array) {
            fields.set("array", variables_[from.component]);
            fields.set("from_element", from_element_);
            fields.set("to_element", to_element_);
            fields.set("from_index", expression(from.component_index, at("from")));
            fields.set("to_index", expression(to.component_index, at("to")));
        }
        const std::string sender = within_array ? from_element_ : "";
        const std::string receiver = within_array ? to_element_ : "";
        fields.set("from", port(from, from.port, sender, true, at("from")));
        fields.set("to", port(to, to.port, receiver, false, at("to")));

        const std::string& sender_room = generation_.rooms.partner(coupled_, from, true);
        const std::string& receiver_room = generation_.rooms.partner(coupled_, to, false);
        if (!sender_room.empty() && !receiver_room.empty()) {
            fields.set("room_from", port(to, receiver_room, receiver, true, at("to")));
            fields.set("room_to", port(from, sender_room, sender, false, at("from")));
        }
        return fields;
    }

private:
    ClassInstance instance(const Component& component) const {
        return {generation_.workspace.find_class(component.class_name), types_.arguments(component.name)};
    }

    std::string claim(const std::string& name) { return *taken_.insert(unused_name(name, taken_)).first; }

    std::string expression(const std::string& text, const Place& place) {
        return is_given(text) ? generation_.writer.piece(text, place) : "";
    }

    std::string element(const std::string& index, const Place& place) {
        return is_given(index) ? ".at(" + expression(index, place) + ")" : "";
    }

    std::string port(const Endpoint& end, const std::string& name, std::string owner, bool is_source,
                     const Place& place) {
        if (owner.empty() && !end.is_parent()) owner = variables_[end.component] + element(end.component_index, place);
        return fmt::format("{}{}{}.{}{}", owner, owner.empty() ? "" : ".", is_source == end.is_parent() ? "x" : "y",
                           name, element(end.port_index, place));
    }

    Generation& generation_;
    const CoupledClass& coupled_;
    const PortTypes types_;
    NameSet taken_;
    std::map<std::string, std::string> variables_;  // by component; only those that are coupled have one
    std::string from_element_;
    std::string to_element_;
};

}  // namespace

std::vector<std::string> add_coupled_fields(Generation& generation, const CoupledClass& coupled, Fields& fields) {
    StructureFields structure(generation, coupled);
    NameSet headers;
    FieldList components;
    for (int item = 0; const Component& component : coupled.components) {
        components.push_back(structure.component(component, item++, headers));
    }
    FieldList couplings;
    for (int item = 0; const Coupling& coupling : coupled.couplings) {
        couplings.push_back(structure.coupling(coupling, item++));
    }
    std::vector<std::string> select;
    for (const std::string& name : coupled.select) select.push_back(string_literal(name));

    headers.erase(fields["header"].string_value());
    set_list(fields, "includes", include_fields(headers));
    set_list(fields, "components", components);
    set_list(fields, "couplings", couplings);
    set_optional(fields, "select", select.empty() ? "" : fmt::format("{{{}}}", fmt::join(select, ", ")));
    return {headers.begin(), headers.end()};
}

}  // namespace studio
