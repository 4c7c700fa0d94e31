#pragma once

#include "app/modeler/document/change.hpp"
#include "app/modeler/tables/list_table.hpp"

namespace studio {

class Document;
struct Symbol;

enum class MemberList { inputs, outputs, sysparams, states, fields };

// A class's ports, sysparams or states, or a message's fields. Renaming and removing follow through.
class MemberTable : public ListTable {
    Q_OBJECT

public:
    MemberTable(Document& document, MemberList list, QWidget* parent = nullptr);

    void show_owner(const std::string& name);
    void set_diagnostics(const Diagnostics& diagnostics) { mark(diagnostics); }
    bool is_about(const Place& place) const override;

private:
    std::vector<QStringList> rows() const override;
    bool is_editable() const override;
    QStringList choices(int row, int column) const override;
    QString set_cell(int row, int column, const std::string& text) override;
    void add_row() override;
    void remove_row(int row) override;
    void swap_rows(int upper) override;

    Owner owner() const;
    Symbol symbol_at(int row) const;
    template <class Edit>
    void edit_list(const QString& label, const Edit& edit);

    Document& document_;
    MemberList list_;
    std::string owner_;
};

// The values that a variable of this type is likely to be given.
QStringList value_choices(const Document& document, const std::string& type);

}  // namespace studio
