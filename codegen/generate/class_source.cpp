// What atomic and coupled classes have in common: their structs, defaults and ports.
#include "codegen/generate/generators.hpp"
#include "codegen/project/port_types.hpp"
#include "codegen/project/snippets.hpp"
#include "codegen/project/streams.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

bool needs_types(const ClassInstance& type) { return !type.file->built_in || !type.is_standard(); }

// A macro or a pragma would reach the classes after it, and a static member's initialiser would still run when its
// class has been replaced.
bool suits_batch(const AtomicClass& atomic) {
    bool suits = atomic.methods.find("static ") == std::string::npos;
    for_each_snippet_of(atomic, [&](SnippetKind, const Place&, const std::string& text) {
        suits &= text.find('#') == std::string::npos && text.find("_Pragma") == std::string::npos;
    });
    return suits;
}

class ClassFields {
public:
    ClassFields(Generation& generation, const ClassInstance& type) : generation_(generation), type_(type) {}

    Fields common() {
        const ModelClass& model = *type_.operator->();
        const bool is_atomic = type_.atomic != nullptr;
        add_ports(false);
        add_ports(true);
        add_variables("Sysparams", "p", "sysparams", model.sysparams);
        if (is_atomic) add_variables("State", "s", "states", type_.atomic->states);
        // What every event touches comes first, to share cache lines.
        if (is_atomic) std::swap(variables_[2], variables_[3]);
        // Only then does each instance pay for a stream.
        if (is_atomic && may_draw(generation_.workspace, *type_.atomic))
            variables_.emplace_back("declaration", "devs::Rng rng");

        fields_.set("built_in", type_.file->built_in);
        fields_.set("needs_types", needs_types(type_));
        add_type_arguments();
        fields_.set("namespace", generation_.names.name_space(*type_.file));
        fields_.set("header", CppNames::file_name(type_, ".hpp"));
        fields_.set("comment", comment_lines(model.doc));
        fields_.set("class", generation_.names.class_name(type_));
        fields_.set("class_name", model.name);
        fields_.set("class_anchor", generation_.writer.anchor(generation_.owner));
        fields_.set("atomic", is_atomic);
        fields_.set("setup", generation_.own_name("setup"));
        fields_.set("builder", generation_.own_name("builder"));
        fields_.set("structs", structs_);
        fields_.set("variables", variables_);
        fields_.set("defaults_use_p", defaults_use_p_);
        set_list(fields_, "defaults", defaults_);
        set_list(fields_, "port_arrays", port_arrays_);
        return fields_;
    }

private:
    template <class Entry>
    static NameSet member_names(const std::vector<Entry>& entries) {
        const std::vector<std::string_view> names = names_of(entries);
        return {names.begin(), names.end()};
    }

    void add_struct(const std::string& role, const std::string& object, const std::vector<StructMember>& members) {
        NameSet taken = generation_.names.taken(*type_.file);
        taken.merge(member_names(members));
        taken.insert(generation_.names.class_name(type_));
        if (type_.atomic) taken.insert(type_.atomic->generic.begin(), type_.atomic->generic.end());
        // A component's class would be hidden too.
        if (type_.coupled) {
            for (const Component& component : type_.coupled->components) taken.insert(component.class_name);
        }
        const std::string name = unused_name(role, taken);
        fields_.set(role, name);
        structs_.push_back(struct_fields(name, members, "    "));
        variables_.emplace_back("declaration", std::string(members.empty() ? "[[no_unique_address]] " : "") +
                                                   (object == "p" ? "const " : "") + name + " " + object);
    }

    // A type is named outside the class first, where none of the class's names can hide the user's.
    void add_type_arguments() {
        FieldList arguments;
        for (std::size_t k = 0; k < type_.arguments.size(); ++k) {
            const std::string& parameter = type_.atomic->generic[k];
            const bool is_standard = type_.arguments[k] == standard_entity;
            Fields& entry = arguments.emplace_back("parameter", parameter);
            entry.set("argument", type_.arguments[k]);
            set_optional(entry, "alias", is_standard ? "" : generation_.own_name(type_.name() + "_" + parameter));
        }
        set_list(fields_, "arguments", arguments);
    }

    void add_ports(bool are_outputs) {
        const std::string object = are_outputs ? "y" : "x";
        const std::string port_template = !type_.atomic ? "devs::CoupledPort<"
                                          : are_outputs ? "devs::Output<"
                                                        : "devs::Input<";
        const std::vector<Port>& ports = are_outputs ? type_->outputs : type_->inputs;
        const NameSet names = member_names(ports);
        std::vector<StructMember> members;
        const auto add = [&](const Port& port, const char* key, int item) {
            std::string type =
                port_template + member_type(generation_, port.type, generation_.at(key, item, "type"), names) + ">";
            if (port.continuous) type = "double";
            if (!trimmed(port.count).empty()) {
                type.insert(0, "devs::PortArray<").push_back('>');
                Fields& array = port_arrays_.emplace_back("port", object + "." + port.name);
                array.set("count", generation_.writer.piece(port.count, generation_.at(key, item, "count")));
            }
            members.push_back({port.name, type, port.continuous ? "{}" : "", port.doc, !port.continuous});
        };
        for (int item = 0; const Port& port : ports) add(port, are_outputs ? "outputs" : "inputs", item++);
        if (type_.coupled) {
            for (int item = 0; const Port& port : are_outputs ? type_->inputs : type_->outputs) {
                const std::string& partner = generation_.rooms.partner(type_, port.name, !are_outputs);
                if (!partner.empty()) add({partner, room_type, port.count}, are_outputs ? "inputs" : "outputs", item);
                ++item;
            }
        }
        add_struct(are_outputs ? "Outputs" : "Inputs", object, members);
    }

    void add_variables(const std::string& role, const std::string& object, const std::string& key,
                       const std::vector<Variable>& variables) {
        const NameSet names = member_names(variables);
        std::vector<StructMember> members;
        for (int item = 0; const Variable& variable : variables) {
            const std::string type = member_type(generation_, variable.type, generation_.at(key, item, "type"), names);
            members.push_back({variable.name, type, "{}", variable.doc});
            if (!trimmed(variable.value).empty()) {
                Fields& entry = defaults_.emplace_back("variable", object + "." + variable.name);
                entry.set("value", generation_.writer.piece(variable.value, generation_.at(key, item, "value")));
                defaults_use_p_ |= uses_name(variable.value, "p");
            }
            ++item;
        }
        add_struct(role, object, members);
    }

    Generation& generation_;
    const ClassInstance& type_;
    Fields fields_;
    FieldList structs_;
    FieldList variables_;
    FieldList defaults_;
    FieldList port_arrays_;
    bool defaults_use_p_ = false;
};

}  // namespace

std::vector<SourceFile> generate_class(const Workspace& workspace, const CppNames& names, const ClassInstance& type) {
    const Place owner{workspace.place_file(*type.file), type.atomic ? Section::atomic : Section::coupled, type->name};
    Generation generation{workspace, names, *type.file, owner};
    Fields fields = ClassFields(generation, type).common();
    std::vector<std::string> includes;
    if (type.atomic) {
        add_atomic_fields(generation, *type.atomic, fields);
    } else {
        includes = add_coupled_fields(generation, *type.coupled, fields);
    }

    SourceFile header = generation.writer.render(CppNames::file_name(type, ".hpp"), "class.hpp", fields, owner);
    SourceFile unit = generation.writer.render(CppNames::file_name(type, ".cpp"),
                                               type.atomic ? "atomic.cpp" : "coupled.cpp", std::move(fields), owner);
    if (needs_types(type)) header.includes = {types_header};
    unit.includes = std::move(includes);
    unit.includes.push_back(header.name);
    unit.is_in_worker = type.atomic && !needs_types(type);
    if (type.atomic && suits_batch(*type.atomic))
        unit.batch_class = {names.name_space(*type.file), names.class_name(type)};
    return {std::move(header), std::move(unit)};
}

}  // namespace studio
