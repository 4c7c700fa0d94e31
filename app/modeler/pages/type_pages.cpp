#include "app/modeler/pages/type_pages.hpp"

#include "app/common/text.hpp"
#include "app/common/widgets.hpp"
#include "app/modeler/dialogs/refactoring.hpp"
#include "app/modeler/document/document.hpp"
#include "app/modeler/document/lookup.hpp"
#include "app/modeler/tables/doc_field.hpp"
#include "app/modeler/tables/member_table.hpp"
#include "app/modeler/tables/owner_table.hpp"
#include "codegen/edit/unique_names.hpp"

namespace studio {
namespace {

class MessagePage : public EditorPage {
public:
    explicit MessagePage(Document& document)
        : doc_(new DocField(document)), fields_(new MemberTable(document, MemberList::fields)) {
        lay_out_column(*this, {doc_, fields_});
    }

    void show_owner(const Owner& owner) override {
        doc_->show_owner(owner);
        fields_->show_owner(owner.name);
    }
    void reveal(const Place& place) override { fields_->reveal(place); }
    void set_diagnostics(const Diagnostics& diagnostics) override { fields_->set_diagnostics(diagnostics); }

private:
    DocField* doc_;
    MemberTable* fields_;
};

class EnumValueTable : public OwnerTable {
public:
    explicit EnumValueTable(Document& document)
        : OwnerTable(document, "values", tr("Values"), tr("value"),
                     tr("Code writes Name::value; tables and plots show the value's name. Add one with +."),
                     {{tr("Value")}}) {}

private:
    std::vector<QStringList> rows() const override {
        std::vector<QStringList> rows;
        if (const Enum* enumeration = find_enum(document().workspace(), owner().name))
            for (const std::string& value : enumeration->values) rows.push_back({qstr(value)});
        return rows;
    }

    Symbol symbol_at(int row) const { return {Symbol::Kind::enum_value, owner().name, rows()[row][0].toStdString()}; }

    void edit_values(const QString& label, const std::function<void(std::vector<std::string>&)>& edit) {
        document().edit(label, [&](Project& project) { edit(find_named(project.enums, owner().name)->values); });
    }

    QString set_cell(int row, int /*column*/, const std::string& text) override {
        return rename_everywhere(document(), symbol_at(row), text);
    }
    void remove_row(int row) override { remove_after_asking(document(), symbol_at(row), this); }

    void add_row() override {
        edit_values(tr("Add Value"), [](std::vector<std::string>& values) {
            values.push_back(unique_name("value", std::vector<std::string_view>(values.begin(), values.end())));
        });
    }

    void swap_rows(int upper) override {
        edit_values(tr("Move Value"), [&](std::vector<std::string>& values) { values[upper].swap(values[upper + 1]); });
    }
};

class EnumPage : public EditorPage {
public:
    explicit EnumPage(Document& document) : doc_(new DocField(document)), values_(new EnumValueTable(document)) {
        lay_out_column(*this, {doc_, values_});
    }

    void show_owner(const Owner& owner) override {
        doc_->show_owner(owner);
        values_->show_owner(owner);
    }
    void reveal(const Place& place) override { values_->reveal(place); }
    void set_diagnostics(const Diagnostics& diagnostics) override { values_->set_diagnostics(diagnostics); }

private:
    DocField* doc_;
    EnumValueTable* values_;
};

}  // namespace

EditorPage* make_message_page(Document& document) { return new MessagePage(document); }
EditorPage* make_enum_page(Document& document) { return new EnumPage(document); }

}  // namespace studio
