#include "app/modeler/document/choices.hpp"

#include <QObject>

#include "app/common/text.hpp"
#include "app/modeler/document/lookup.hpp"
#include "codegen/project/hybrid.hpp"
#include "codegen/project/port_types.hpp"

namespace studio {
namespace {

bool may_be_continuous(MemberList list) { return holds_ports(list) || list == MemberList::states; }

}  // namespace

QStringList type_choices(const Workspace& workspace, MemberList list, const std::string& owner) {
    QStringList types{"double", "int", "bool", "std::int64_t", "std::string"};
    if (!declares_name(workspace, "Entity")) types << "Entity";
    if (list == MemberList::sysparams) types << "Distribution";
    if (may_be_continuous(list)) types << continuous_type;
    for (const std::string& name : enum_and_message_names(workspace))
        if (name != owner) types << qstr(name);
    types << "std::vector<double>"
          << "std::vector<int>";
    if (list != MemberList::states) return types;
    for (const char* name : engine_state_types) types << name;
    types << "std::deque<int>"
          << "std::deque<double>";
    for (const Message& message : workspace.main.project.messages) types << qstr("std::deque<" + message.name + ">");
    return types;
}

QString type_problem(MemberList list, const std::string& member, const std::string& type) {
    if (type.empty()) return QObject::tr("%1 needs a type, such as int or double.").arg(qstr(member));
    if (type == continuous_type && !may_be_continuous(list))
        return QObject::tr("Only states and ports can be continuous.");
    return {};
}

QStringList value_choices(const Workspace& workspace, const std::string& type) {
    if (type == "bool") return {"false", "true"};
    if (type == "Discipline" || type == "devs::Discipline")
        return {"Discipline::fifo", "Discipline::lifo", "Discipline::priority"};
    if (type == "Distribution" || type == "devs::Distribution") {
        return {"1",
                "exponential(1)",
                "uniform(0, 1)",
                "uniform_int(1, 6)",
                "triangular(0, 1, 3)",
                "normal(1, 0.1)",
                "lognormal(0, 1)",
                "erlang(2, 1)",
                "gamma(2, 1)",
                "weibull(2, 1)",
                "poisson(1)",
                "discrete({1, 2}, {0.9, 0.1})",
                "empirical({1, 2, 5}, {0, 0.8, 1})"};
    }
    QStringList values;
    if (const Enum* enumeration = find_enum(workspace, type))
        for (const std::string& value : enumeration->values) values << qstr(type) + "::" + qstr(value);
    return values;
}

}  // namespace studio
