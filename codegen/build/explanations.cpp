#include "codegen/build/explanations.hpp"

#include <fmt/format.h>

#include <QRegularExpression>

#include "codegen/project/cpp_code.hpp"
#include "codegen/project/endpoint.hpp"
#include "codegen/project/functions.hpp"
#include "codegen/project/text.hpp"

namespace studio {
namespace {

using Explanation = std::optional<std::string>;

QRegularExpressionMatch search(const std::string& message, const char* pattern) {
    return QRegularExpression(pattern).match(QString::fromStdString(message));
}

bool says(const std::string& message, const char* pattern) { return search(message, pattern).hasMatch(); }

// Whether the line that a place is on uses an outer object such as `s` or `p`.
bool line_uses(const ClassRef& type, const Place& place, std::string_view object) {
    for (const AtomicFunction& function : atomic_functions) {
        if (!type.atomic || function.key != place.key) continue;
        const Code code(type.atomic->*function.code);
        for (const int k : code.outer_uses(object)) {
            if (code.token(k).line == place.line) return true;
        }
    }
    return false;
}

std::string port_with_type(const Workspace& workspace, const ClassRef& owner, const Endpoint& end, bool is_source) {
    const Component* component = find_named(owner.coupled->components, end.component);
    const ClassRef type = component ? workspace.find_class(component->class_name) : owner;
    const Port* port = find_named(is_source == end.is_parent() ? type->inputs : type->outputs, end.port);
    return fmt::format("{} ({})", to_string(end), port ? port->type : "?");
}

Explanation mismatched_ports(const std::string& message, const Place& place, const Workspace& workspace) {
    const ClassRef owner = workspace.find_class(place.owner);
    if (!owner.coupled || place.key != "couplings" || !says(message, "ports carry different types")) return {};
    const Coupling& coupling = owner.coupled->couplings.at(static_cast<std::size_t>(place.item));
    return fmt::format("the types do not match: {} cannot be coupled to {}",
                       port_with_type(workspace, owner, coupling.from, true),
                       port_with_type(workspace, owner, coupling.to, false));
}

// Mistakes that the compiler's words alone identify.
Explanation common_mistake(const std::string& message) {
    static constexpr std::pair<const char*, const char*> mistakes[] = {
        {R"(no matching function for call to 'devs::Output<(.*)>::send\()",
         "this port carries \\1; send takes one value of that type"},
        {R"('operator='.*'const devs::Output<|overloaded '='.*Output<|'devs::Output<.*operator=)",
         "an output is sent, not assigned: y.out.send(value)"},
        {R"('operator\[\]'.*'const devs::Output<|Output<.*does not provide a subscript)",
         "this port is no array, so it takes no index"},
        {R"(devs::Input<.*has no member named '(\w+)')",
         "an input is a bag of messages; loop over it, or write x.in.front().\\1"},
        {R"(convert .* from '(?:const )?devs::Input<.*' to 'bool'|Input<.*convertible to 'bool')",
         "an input is a bag of messages; ask !x.in.empty()"},
        {R"(no match for 'operator<' .*\(operand types are '(?:const )?(\w+)' and '(?:const )?\1'\))",
         "\\1 has no order; define bool operator<(const \\1& a, const \\1& b) in the helpers"},
        {R"(^(?:unknown type name )?'(string|vector|deque|map|set|array|pair|queue)'(?: does not name a type| was not declared|$|;))",
         "write std::\\1"},
        {R"(invalid use of member '.*::s' in static)", "a value cannot read s; set it in init"},
    };
    for (const auto& [pattern, advice] : mistakes) {
        if (const auto found = search(message, pattern); found.hasMatch()) {
            return without_generated_names(QString(advice).replace("\\1", found.captured(1)).toStdString());
        }
    }
    if (says(
            message,
            R"(is not a member of 'std'|no (member|type|template) named '\w+' in namespace 'std'|in namespace 'std' does not name|'std::.*incomplete type)")) {
        return without_generated_names(message) + " (or add its #include to the prelude)";
    }
    return {};
}

Explanation hidden_type(const std::string& message, const Workspace& workspace) {
    const std::string name =
        search(message, R"((?|^'(\w+)' does not name a type|tag to refer to type '(\w+)'))").captured(1).toStdString();
    for (const ModelFile* file : workspace.files()) {
        if (find_named(file->project.messages, name) || find_named(file->project.enums, name)) {
            return fmt::format("a function called {} hides this type; rename the type, with a capital for instance",
                               name);
        }
    }
    return {};
}

Explanation unknown_member(const std::string& message, const ClassRef& type) {
    auto found =
        search(message, R"(::(?<role>State|Sysparams|Inputs|Outputs)_*'.* has no member named '(?<name>\w+)')");
    if (!found.hasMatch()) {
        found = search(message, R"(no member named '(?<name>\w+)' in '.*::(?<role>State|Sysparams|Inputs|Outputs)_*')");
    }
    if (!found.hasMatch() || !type) return {};
    const std::string name = found.captured("name").toStdString();
    const auto lacks = [&](const char* what, const auto& members) {
        return fmt::format("{} has no {} '{}'.{}", type->name, what, name, suggestion(name, names_of(members)));
    };
    const QString role = found.captured("role");
    if (role == "Inputs") return lacks("input port", type->inputs);
    if (role == "Outputs") return lacks("output port", type->outputs);
    return role == "State" && type.atomic ? lacks("state", type.atomic->states) : lacks("sysparam", type->sysparams);
}

Explanation forbidden_change(const std::string& message, const Place& place, const ClassRef& type) {
    if (!says(message,
              "read-only|discards qualifiers|const-qualified|within const member|not marked const|"
              "no viable overloaded '=|no match for 'operator.*operand types are 'const |"
              "no matching function for call to .*\\) const'|drops 'const'")) {
        return {};
    }
    if (says(message, "'const std::(unordered_)?map<.*' as 'this'")) {
        return "this map is read-only here, and even [] would change it; read it with .at(key)";
    }
    const bool reads_only = place.key == "ta" || place.key == "lambda";
    if (says(message, "::Sysparams") || (!line_uses(type, place, "s") && line_uses(type, place, "p"))) {
        return "sysparams (p) are constant during a run; use a state for what changes";
    }
    if (reads_only && says(message, R"(passing 'const \w+::\w+' as 'this'|member function .* not marked const)") &&
        !line_uses(type, place, "s")) {
        return fmt::format("{} may not change the state, so it can only call methods that are declared const",
                           place.key);
    }
    if (!reads_only || !(says(message, "::State") || line_uses(type, place, "s"))) return {};
    return fmt::format("{} may not change the state: s is read-only (const) here, and only transitions change it ({})",
                       place.key, without_generated_names(message));
}

Explanation unknown_name(const std::string& message, const Place& place, const ClassRef& type) {
    const auto found =
        search(message, R"((?|'(\w+)' was not declared in this scope|use of undeclared identifier '(\w+)'))");
    if (!found.hasMatch()) return {};
    const std::string name = found.captured(1).toStdString();
    if (type.atomic && find_named(type.atomic->states, name))
        return fmt::format("write s.{0} for the state '{0}'", name);
    if (type && find_named(type->sysparams, name)) return fmt::format("write p.{0} for the sysparam '{0}'", name);
    if (type.atomic && find_named(type->inputs, name)) return fmt::format("write x.{0} for the input port '{0}'", name);
    if (type.atomic && find_named(type->outputs, name))
        return fmt::format("write y.{0} for the output port '{0}'", name);
    if (name == "e")
        return fmt::format("e, the elapsed time, is known in transitions and finish, but not in {}", place.key);
    if (name == "now" && place.key == "ta")
        return "ta depends on s and p alone and cannot read now; keep a Timer in the state";
    if (name == "i" && place.line == 0) return "the index i exists only where there is a count";
    if (name == "rng" && place.line == 0) return "a value cannot draw random numbers; draw in init";
    if (name == "Inf") return "infinity is written inf";
    return {};
}

}  // namespace

std::optional<std::string> explain(const std::string& message, const Place& place, const Workspace& workspace) {
    const bool in_class = place.section == Section::atomic || place.section == Section::coupled;
    const ClassRef type = in_class ? workspace.find_class(place.owner) : ClassRef{};
    if (place.key == "ta" && says(message, "no return statement|control reaches end|does not return a value")) {
        return "ta can end without returning a time; every path needs a return (return inf; to stay passive), also "
               "after a switch that has every case";
    }
    if (says(message,
             R"('(const )?(class )?devs::PortArray<.*has no member named|no member named .* in 'devs::PortArray)")) {
        return "this port is an array; choose one with an index, as in y.out[k].send(value)";
    }
    if (Explanation found = mismatched_ports(message, place, workspace)) return found;
    if (place.field == "type" && says(message, "brace-enclosed initializer list|no matching constructor")) {
        return "this type needs a default constructor; give it one, or wrap it in std::optional";
    }
    if (Explanation found = hidden_type(message, workspace)) return found;
    if (Explanation found = common_mistake(message)) return found;
    if (Explanation found = unknown_member(message, type)) return found;
    if (Explanation found = forbidden_change(message, place, type)) return found;
    return unknown_name(message, place, type);
}

std::string without_generated_names(const std::string& message) {
    static const QRegularExpression string_type(
        R"(std::(__cxx11::)?basic_string<char(, std::char_traits<char>, std::allocator<char> )?>)");
    static const QRegularExpression noise(
        R"(\b(model_*|modelbase|devs|__cxx11)::| \{aka '[^']*'\}|, std::allocator<[^<>]*> ?)");
    return QString::fromStdString(message).replace(string_type, "std::string").remove(noise).toStdString();
}

}  // namespace studio
