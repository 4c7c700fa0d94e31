#include "app/modeler/tables/member_table.hpp"

#include <array>

#include "app/common/text.hpp"
#include "app/modeler/dialogs/refactoring.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"
#include "codegen/edit/unique_names.hpp"
#include "codegen/project/hybrid.hpp"

namespace studio {
namespace {

// The doc comes last. Only outputs have a formula before it.
enum MemberColumn { name_column, type_column, value_column, formula_column };

struct MemberKind {
    const char* key;
    Symbol::Kind symbol;
    const char* title;
    const char* entry;
    const char* hint;
    const char* first_name;
};

const MemberKind& kind_of(MemberList list) {
    using enum Symbol::Kind;
    static constexpr std::array<MemberKind, 5> kinds{{
        {"inputs", input, "Input ports (x)", "input port", "Where messages arrive. Add one with +.", "in"},
        {"outputs", output, "Output ports (y)", "output port", "Where messages leave. Add one with +.", "out"},
        {"sysparams", sysparam, "Sysparams (p)", "sysparam", "Constants that each component can set for itself.",
         "parameter"},
        {"states", state, "States (s)", "state", "What the model remembers between events.", "state"},
        {"fields", field, "Fields", "field", "What the message carries. Add a field with +.", "field"},
    }};
    return kinds[static_cast<std::size_t>(list)];
}

std::vector<ListTable::Column> member_columns(MemberList list) {
    const ListTable::Column count{QObject::tr("Count"), "count", 2,
                                  QObject::tr("Makes an array of ports, such as 3 or p.n. Empty for a single port.")};
    const ListTable::Column value{list == MemberList::states ? QObject::tr("Initial") : QObject::tr("Default"), "value",
                                  2, QObject::tr("A C++ expression. Empty means zero, false or an empty container.")};
    std::vector<ListTable::Column> columns{
        {QObject::tr("Name"), "name", 2, QObject::tr("Renaming follows through to code, couplings and experiments.")},
        {QObject::tr("Type"), "type", 2, QObject::tr("Any copyable C++ type.")},
        holds_ports(list) ? count : value,
        {QObject::tr("Doc"), "doc", 3, QObject::tr("Shown in tooltips and in the generated C++."), false}};
    if (list == MemberList::outputs) {
        columns.insert(columns.begin() + formula_column,
                       {QObject::tr("Value"), "value", 3,
                        QObject::tr("Of a continuous output: a C++ expression of s, p, now and continuous inputs.")});
    }
    return columns;
}

// Calls `visit` with the owner's vector of ports or variables, if it has that list.
template <class SomeProject, class Visit>
void visit_members(SomeProject& project, const std::string& owner, MemberList list, const Visit& visit) {
    const auto of_class = [&](auto& model) {
        if (list == MemberList::inputs) visit(model.inputs);
        if (list == MemberList::outputs) visit(model.outputs);
        if (list == MemberList::sysparams) visit(model.sysparams);
    };
    if (list == MemberList::fields) {
        if (auto* message = find_named(project.messages, owner)) visit(message->fields);
    } else if (auto* atomic = find_named(project.atomics, owner)) {
        of_class(*atomic);
        if (list == MemberList::states) visit(atomic->states);
    } else if (auto* coupled = find_named(project.coupleds, owner)) {
        of_class(*coupled);
    }
}

template <class Member>
auto& count_or_value(Member& member) {
    if constexpr (std::is_same_v<std::remove_const_t<Member>, Port>)
        return member.count;
    else
        return member.value;
}

// A new port most likely carries what the class's other ports do.
std::string likely_port_type(const ModelClass& model) {
    if (!model.inputs.empty()) return shown_type(model.inputs.back());
    return model.outputs.empty() ? "int" : shown_type(model.outputs.back());
}

}  // namespace

MemberTable::MemberTable(Document& document, MemberList list, QWidget* parent)
    : OwnerTable(document, kind_of(list).key, kind_of(list).title, kind_of(list).entry, kind_of(list).hint,
                 member_columns(list), parent),
      list_(list) {
    refresh();
}

void MemberTable::show_owner(const std::string& name) {
    OwnerTable::show_owner(list_ == MemberList::fields ? Owner{Section::message, name}
                                                       : class_owner(document().workspace(), name));
}

std::vector<QStringList> MemberTable::rows() const {
    std::vector<QStringList> rows;
    if (const ModelFile* file = file_of(document().workspace(), owner()))
        visit_members(file->project, owner().name, list_, [&](const auto& members) {
            for (const auto& member : members) {
                rows.push_back(
                    {qstr(member.name), qstr(shown_type(member)), qstr(count_or_value(member)), qstr(member.doc)});
                if (is_formula(formula_column)) rows.back().insert(formula_column, qstr(member.value));
            }
        });
    return rows;
}

bool MemberTable::is_formula(int column) const { return list_ == MemberList::outputs && column == formula_column; }

bool MemberTable::shows_column(int column) const {
    if (!is_formula(column)) return true;
    const ClassRef model = document().workspace().find_class(owner().name);
    return model && std::ranges::any_of(model->outputs, [&](const Port& port) {
               return (model.atomic && port.continuous) || !port.value.empty();
           });
}

QStringList MemberTable::choices(int row, int column) const {
    if (column == value_column && !holds_ports(list_))
        return value_choices(document().workspace(), rows()[row][type_column].toStdString());
    return column == type_column ? type_choices(document().workspace(), list_, owner().name) : QStringList();
}

Symbol MemberTable::symbol_at(int row) const {
    return {kind_of(list_).symbol, owner().name, rows()[row][name_column].toStdString()};
}

template <class Edit>
void MemberTable::edit_list(const QString& label, const Edit& edit) {
    document().edit(label, [&](Project& project) { visit_members(project, owner().name, list_, edit); });
}

QString MemberTable::set_cell(int row, int column, const std::string& text) {
    const Symbol symbol = symbol_at(row);
    if (column == name_column) return rename_everywhere(document(), symbol, text);
    if (QString problem = type_problem(list_, symbol.name, text); column == type_column && !problem.isEmpty())
        return problem;
    edit_list(tr("Change %1").arg(qstr(symbol.name)), [&](auto& members) {
        auto& member = members[row];
        if (column != type_column) {
            (column == value_column ? count_or_value(member) : is_formula(column) ? member.value : member.doc) = text;
            return;
        }
        set_shown_type(member, text);
        if (holds_ports(list_) && !member.continuous) member.value.clear();
    });
    return {};
}

void MemberTable::add_row() {
    const ClassRef model = document().workspace().find_class(owner().name);
    const std::string type = holds_ports(list_) ? likely_port_type(*model.operator->()) : "double";
    edit_list(tr("Add %1").arg(kind_of(list_).entry), [&](auto& members) {
        members.push_back({.name = unique_name(kind_of(list_).first_name, names_of(members))});
        set_shown_type(members.back(), type);
    });
}

void MemberTable::remove_row(int row) { remove_after_asking(document(), symbol_at(row), this); }

void MemberTable::swap_rows(int upper) {
    if (list_ == MemberList::fields && !may_reorder_fields(document(), owner().name, this)) return;
    edit_list(tr("Move %1").arg(kind_of(list_).entry),
              [&](auto& members) { std::swap(members[upper], members[upper + 1]); });
}

}  // namespace studio
