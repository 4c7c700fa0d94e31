#pragma once

#include "app/modeler/document/choices.hpp"
#include "app/modeler/tables/owner_table.hpp"

namespace studio {

struct Symbol;

// A class's ports, sysparams or states, or a message's fields. Renaming and removing follow through.
class MemberTable : public OwnerTable {
    Q_OBJECT

public:
    MemberTable(Document& document, MemberList list, QWidget* parent = nullptr);

    void show_owner(const std::string& name);

private:
    std::vector<QStringList> rows() const override;
    QStringList choices(int row, int column) const override;
    bool shows_column(int column) const override;
    QString set_cell(int row, int column, const std::string& text) override;
    void add_row() override;
    void remove_row(int row) override;
    void swap_rows(int upper) override;

    bool is_formula(int column) const;
    Symbol symbol_at(int row) const;
    template <class Edit>
    void edit_list(const QString& label, const Edit& edit);

    MemberList list_;
};

}  // namespace studio
